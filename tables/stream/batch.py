"""One read of a table's news, shared by everyone who is waiting for it."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.sessions.models import Session
from django.db import close_old_connections
from django.utils import timezone, translation

from accounts.models import Token
from tables.log import entry_document
from tables.models import Entry, Seat
from tables.rights import seats_with_tables
from tables.stream.pages import page_event
from tables.stream.subscriptions import Subscription

BATCH_SIZE = 200


@dataclass(frozen=True)
class Batch:
    # The last sequence that was read, seen or not, and whether the log may hold more.
    last: int
    more: bool
    # The events of each reader who still has the right to them.
    texts: dict[Subscription, bytes]


def read_batch(
    table_id: str, after: int, readers: list[Subscription], answered: Collection[Subscription] = ()
) -> Batch:
    """The `answered` are pages whose own clicks made all this news."""
    try:
        entries = list(Entry.objects.filter(table=table_id, sequence__gt=after).order_by("sequence")[:BATCH_SIZE])
        # Rights are read after the entries, so nothing written after a removal can reach the removed.
        seats = {seat.user_id: seat for seat in seats_with_tables(table_id)}
        tokens = {each.token_id for each in readers if each.token_id}
        tokens = set(Token.objects.filter(id__in=tokens).values_list("pk", flat=True)) if tokens else tokens
        keys = {each.page.session_key for each in readers if each.page}
        sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
        keys = set(sessions.values_list("pk", flat=True))
        texts = {}
        for reader in readers:
            if reader.page and reader.page.session_key not in keys:
                continue
            if (seat := seats.get(reader.user_id)) and reader.token_id in (None, *tokens):
                with translation.override(reader.language):
                    if reader.page:
                        texts[reader] = page_event(reader.page, seat, entries, must_ask=reader in answered).encode()
                    else:
                        texts[reader] = _entry_events(seat, entries).encode()
    finally:
        close_old_connections()
    return Batch(entries[-1].sequence if entries else after, len(entries) == BATCH_SIZE, texts)


def _entry_events(seat: Seat, entries: list[Entry]) -> str:
    visible = [entry for entry in entries if entry.visible_to(seat.user_id, seat.role)]
    return "".join(f"id: {entry.sequence}\ndata: {json.dumps(entry_document(entry))}\n\n" for entry in visible)
