"""Searching a log by its words, alike on both databases."""

from collections.abc import Iterator

from django.conf import settings
from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from core.inputs import Reference
from tables import indexing, log
from tables.models import Entry, LogBlock, Table

MAX_BLOCKS_AT_ONCE = 64
# More candidates than this are so dense that their whole range is soon searched.
MAX_LISTED = 300


class Query(Reference):
    def __init__(self) -> None:
        about = "Only entries whose `text`, in the caller's language, has all these words or parts of words."
        super().__init__(required=False, allow_blank=True, label=_("Search"), help_text=about)


def _having(column: str, terms: list[str]) -> Q:
    return Q(*((f"{column}__contains", term) for term in terms))


def _candidates(blocks: QuerySet[LogBlock], terms: list[str], numbers: range) -> Iterator[list[int]]:
    """The sequences that may match, a few blocks' at first, since most searches end early."""
    size, count = indexing.BLOCK, 2
    having = blocks.values_list("number", ExpressionWrapper(_having("words", terms), BooleanField()))
    indexed = dict(having)
    left = [number for number in numbers if indexed.get(number, True)]
    while left:
        some, left, count = left[:count], left[count:], min(4 * count, MAX_BLOCKS_AT_ONCE)
        stored = blocks.filter(number__in=some).values_list("number", "words", "masks")
        places = {number: indexing.places_in(words, bytes(masks), terms) for number, words, masks in stored}
        yield [number * size + place for number in some for place in places.get(number, range(1, size + 1))]


def first_of(
    entries: QuerySet[Entry], table: Table, count: int, *, query: str, after: int, before: int, newest_first: bool
) -> list[Entry]:
    """The first of a table's `entries`, between two sequences, that match the query. It may be blank."""
    entries = log.for_reading(entries.filter(sequence__gt=after, sequence__lt=before))
    entries = entries.order_by("-sequence" if newest_first else "sequence")
    if not (terms := indexing.terms_of(query)):
        return list(entries[:count])
    language, found = get_language() or settings.LANGUAGE_CODE, list[Entry]()
    numbers = range(after // indexing.BLOCK, min(before, table.sequence) // indexing.BLOCK + 1)
    blocks = LogBlock.objects.filter(table=table.id, language=language)
    for sequences in filter(None, _candidates(blocks, terms, numbers[::-1] if newest_first else numbers)):
        among = (
            Q(sequence__in=sequences)
            if len(sequences) <= MAX_LISTED
            else Q(sequence__range=(min(sequences), max(sequences)))
        )
        found += entries.filter(among, _having(log.WORD_COLUMNS[language], terms))[: count - len(found)]
        if len(found) == count:
            break
    return found
