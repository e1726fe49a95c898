"""Searching a log by its words, alike on both databases."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from core.inputs import Reference
from dice.services import fold
from tables import log
from tables.models import Entry, LogBlock, Table

# Stored blocks depend on it.
BLOCK = 500
COLUMNS = {language: f"words_{language}" for language, _name in settings.LANGUAGES}
# People leave the accent off é, but й is a letter of its own.
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_PUNCTUATION = ".,:;!?…\"'()[]*_"


class Query(Reference):
    def __init__(self) -> None:
        about = "Only entries whose `text`, in the caller's language, has all these words or parts of words."
        super().__init__(required=False, allow_blank=True, label=_("Search"), help_text=about)


def terms_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text))))
    return list(dict.fromkeys(word.strip(_PUNCTUATION) or word for word in plain.split()))


def set_words(entry: Entry) -> None:
    for language, column in COLUMNS.items():
        with translation.override(language):
            setattr(entry, column, " ".join(terms_of(log.words(entry))))


def block_of(table_id: str, number: int, rows: Iterable[Sequence[Any]]) -> LogBlock:
    """Each row is an entry's `COLUMNS`."""
    texts = (" ".join(sorted({word for text in column for word in text.split()})) for column in zip(*rows, strict=True))
    return LogBlock(table_id=table_id, number=number, **dict(zip(COLUMNS.values(), texts, strict=True)))


def _rows(table_id: str, number: int) -> list[tuple[str, ...]]:
    entries = Entry.objects.filter(table=table_id, sequence__range=(number * BLOCK + 1, (number + 1) * BLOCK))
    return list(entries.exclude(words_en=None).values_list(*COLUMNS.values()))


def close_block(entry: Entry) -> None:
    """Call it for each new entry. A run that is not all here, as in an import's rehearsal, gets no block."""
    number = entry.sequence // BLOCK - 1
    if entry.sequence % BLOCK == 0 and len(rows := _rows(entry.table_id, number)) == BLOCK:
        block_of(entry.table_id, number, rows).save(force_insert=True)


def remake_blocks(table_id: str) -> None:
    last = Table.objects.values_list("sequence", flat=True).get(id=table_id)
    LogBlock.objects.filter(table=table_id).delete()
    for number in range(last // BLOCK):
        if rows := _rows(table_id, number):
            block_of(table_id, number, rows).save(force_insert=True)


def unindexed() -> QuerySet[Entry]:
    return Entry.objects.filter(words_en=None)


def index_old_entries() -> None:
    """Words the entries of an earlier version. It is no migration, since only today's code can word them."""
    while first := unindexed().values("table").order_by("table").first():
        with transaction.atomic():
            while entries := list(unindexed().filter(table=first["table"]).defer("changes")[:BLOCK]):
                for entry in entries:
                    set_words(entry)
                    entry.save(update_fields=COLUMNS.values())
            remake_blocks(first["table"])


def _ranges(table: Table, wanted: Q) -> Iterator[tuple[int, int]]:
    """The runs of sequences that may hold a match, oldest first."""
    lacking = set(LogBlock.objects.filter(~wanted, table=table.id).values_list("number", flat=True))
    for skipped, run in groupby(range(table.sequence // BLOCK + 1), lacking.__contains__):
        if not skipped:
            numbers = list(run)
            yield numbers[0] * BLOCK + 1, (numbers[-1] + 1) * BLOCK


def first_of(entries: QuerySet[Entry], table: Table, count: int, *, query: str, newest_first: bool) -> list[Entry]:
    """The first of a table's `entries` that match the query, which may be blank."""
    entries = log.for_reading(entries).order_by("-sequence" if newest_first else "sequence")
    if not (terms := terms_of(query)):
        return list(entries[:count])
    column = COLUMNS[translation.get_language() or settings.LANGUAGE_CODE]
    wanted, found = Q(*((f"{column}__contains", term) for term in terms)), list[Entry]()
    for run in sorted(_ranges(table, wanted), reverse=newest_first):
        found += entries.filter(wanted, sequence__range=run)[: count - len(found)]
        if len(found) == count:
            break
    return found
