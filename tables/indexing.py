"""Keeping the words by which a log is searched."""

import logging
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation

from dice.services import fold
from tables import log
from tables.models import Entry, LogBlock, Table

logger = logging.getLogger(__name__)

# Stored blocks depend on both.
BLOCK = 512
MASK_BYTES = BLOCK // 8
# People leave the accent off é, but й is a letter of its own.
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_PUNCTUATION = ".,:;!?…\"'()[]*_"


def terms_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text))))
    return list(dict.fromkeys(word.strip(_PUNCTUATION) or word for word in plain.split()))


def set_words(entry: Entry) -> None:
    for language, column in log.WORD_COLUMNS.items():
        with translation.override(language):
            setattr(entry, column, " ".join(terms_of(log.words(entry))))


def blocks_of(entries: list[Entry]) -> Iterator[LogBlock]:
    """One for each language, of the entries of one run."""
    for language, column in log.WORD_COLUMNS.items():
        masks: dict[str, int] = defaultdict(int)
        for entry in entries:
            for word in getattr(entry, column).split():
                masks[word] |= 1 << (entry.sequence - 1) % BLOCK
        yield LogBlock(
            table_id=entries[0].table_id,
            language=language,
            number=(entries[0].sequence - 1) // BLOCK,
            words=" ".join(masks),
            masks=b"".join(mask.to_bytes(MASK_BYTES) for mask in masks.values()),
        )


def places_in(words: str, masks: bytes, terms: Iterable[str]) -> list[int]:
    """Where in a block, counting from 1, the entries are that have all the terms."""
    found = -1
    for term in terms:
        mask = number = start = 0
        while (at := words.find(term, start)) >= 0:
            number += words.count(" ", start, at)
            mask |= int.from_bytes(masks[number * MASK_BYTES : (number + 1) * MASK_BYTES])
            start = at + len(term)
        found &= mask
    return [place + 1 for place in range(found.bit_length()) if found >> place & 1]


def _run(table_id: str, number: int) -> list[Entry]:
    entries = Entry.objects.filter(table=table_id, sequence__range=(number * BLOCK + 1, (number + 1) * BLOCK))
    return list(entries.exclude(words_en=None).only("table", "sequence", *log.WORD_COLUMNS.values()))


def close_block(entry: Entry) -> None:
    """Call it for each new entry. A run that is not all here, as in an import's rehearsal, gets no block."""
    if entry.sequence % BLOCK == 0 and len(run := _run(entry.table_id, entry.sequence // BLOCK - 1)) == BLOCK:
        LogBlock.objects.bulk_create(blocks_of(run))


def remake_blocks(table_id: str) -> None:
    last = Table.objects.values_list("sequence", flat=True).get(id=table_id)
    LogBlock.objects.filter(table=table_id).delete()
    for number in range(last // BLOCK):
        if run := _run(table_id, number):
            LogBlock.objects.bulk_create(blocks_of(run))


def unindexed() -> QuerySet[Entry]:
    return Entry.objects.filter(words_en=None)


def _set_old_words(entry: Entry) -> None:
    try:
        set_words(entry)
    except Exception:
        # It came from somebody's file, and must not keep the server from starting.
        logger.warning("The entry %s cannot be worded, so no search will find it.", entry.id)
        for column in log.WORD_COLUMNS.values():
            setattr(entry, column, "")


def index_old_entries() -> None:
    """Words the entries of an earlier version. It is no migration, since only today's code can word them."""
    while first := unindexed().values("table").order_by("table").first():
        with transaction.atomic():
            while entries := list(unindexed().filter(table=first["table"]).defer("changes")[:BLOCK]):
                for entry in entries:
                    _set_old_words(entry)
                    entry.save(update_fields=log.WORD_COLUMNS.values())
            remake_blocks(first["table"])
