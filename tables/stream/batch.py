"""One read of a table's news, shared by everyone who is waiting for it."""

import json
from dataclasses import dataclass

from django.db import close_old_connections
from django.utils import translation

from accounts.models import Token, User
from tables.log import entry_document
from tables.models import Audience, Entry, Seat, Table
from tables.pages.lines import render_line
from tables.pages.live import News
from tables.registry import Data
from tables.undo import ENTRIES

BATCH_SIZE = 200
MAX_LINES = 5


@dataclass(frozen=True)
class Subscription:
    table_id: str
    user_id: str
    token_id: str | None
    language: str
    after: int
    # A page gets events that a program does not.
    page: bool = False
    # The character whose sheet the reader has open, if any.
    sheet_id: str = ""


@dataclass(frozen=True)
class Batch:
    # The last sequence that was read, seen or not, and whether the log may hold more.
    last: int
    more: bool
    # The events of each reader who still has the right to them.
    texts: dict[Subscription, bytes]


def read_batch(table_id: str, after: int, readers: list[Subscription]) -> Batch:
    try:
        entries = list(Entry.objects.filter(table=table_id, sequence__gt=after).order_by("sequence")[:BATCH_SIZE])
        # Rights are read after the entries, so nothing written after a removal can reach the removed.
        roles = dict(Seat.objects.filter(table=table_id).values_list("user", "role"))
        used = {reader.token_id for reader in readers if reader.token_id}
        token_ids = set(Token.objects.filter(id__in=used).values_list("id", flat=True)) if used else set()
    finally:
        close_old_connections()
    admitted = [each for each in readers if each.user_id in roles and each.token_id in (None, *token_ids)]
    documents = {code: _documents(entries, code) for code in {reader.language for reader in admitted}}
    texts = {reader: _text(reader, roles[reader.user_id], documents[reader.language]) for reader in admitted}
    return Batch(entries[-1].sequence if entries else after, len(entries) == BATCH_SIZE, texts)


def _documents(entries: list[Entry], language: str) -> list[tuple[Entry, Data]]:
    with translation.override(language):
        return [(entry, entry_document(entry)) for entry in entries]


def _text(reader: Subscription, role: str, documents: list[tuple[Entry, Data]]) -> bytes:
    events = []
    for entry, document in documents:
        if entry.visible_to(reader.user_id, role):
            # A page that is far behind fetches everything at once instead.
            extra = _line(entry, reader, role) if reader.sheet_id and len(documents) <= MAX_LINES else {}
            events.append(f"id: {entry.sequence}\ndata: {json.dumps(document | extra)}\n\n")
        elif reader.page and entry.audience == Audience.SECRET and entry.changes:
            # What a secret move did to a Challenge or a sheet is public, so the page must ask what changed.
            events.append(f"id: {entry.sequence}\nevent: changed\ndata:\n\n")
    return "".join(events).encode()


def _line(entry: Entry, reader: Subscription, role: str) -> Data:
    """To a sheet that it does not touch, an entry is only a line of the log. Sending that spares the page a request."""
    if entry.kind == ENTRIES.name or News([entry]).about(reader.sheet_id, reader.table_id):
        return {}
    table = Table(id=reader.table_id)
    table.role = role
    with translation.override(reader.language):
        return {"line": render_line(entry, user=User(id=reader.user_id), table=table)}
