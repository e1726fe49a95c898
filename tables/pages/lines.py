"""The log as a page shows it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from accounts.models import User
from core.rendering import joined, render_html
from tables import log
from tables.models import Entry, Role, Table
from tables.registry import Action, Data, action_of
from tables.rolls import is_on_record, is_roll
from tables.switches import PUBLIC_ROLLS
from tables.undo import offers_undo

RECENT = 12
FIELDS = tuple(field.attname for field in Entry._meta.concrete_fields if field.name not in log.UNREAD)


@dataclass(frozen=True)
class Line:
    entry: Entry
    words: str
    action: Action
    prose: str
    continued: Data
    offers_undo: bool
    copied_by: str


def copied_by(entry: Entry, *, user: User, table: Table) -> str:
    """Who gets a button to copy the line: this `reader`, its character's `player`, or nobody."""
    if entry.secret or not (is_roll(entry) and is_on_record(entry) and PUBLIC_ROLLS.on(table)):
        return ""
    return "reader" if table.role == Role.GM or entry.actor_id == user.id else "player" if entry.character_id else ""


def _offers(entry: Entry, user: User, table: Table) -> tuple[bool, str]:
    return offers_undo(entry, user=user, role=table.role), copied_by(entry, user=user, table=table)


def line_of(entry: Entry, *, user: User, table: Table) -> Line:
    offers = _offers(entry, user, table)
    return Line(entry, log.item_words(entry), action_of(entry), log.prose(entry), log.continued(entry), *offers)


def render_lines(entries: Iterable[Entry], *, user: User, table: Table) -> SafeString:
    return joined(render_line(entry, user=user, table=table) for entry in entries)


def render_line(entry: Entry, *, user: User, table: Table) -> SafeString:
    """Every reader of a table wants the same few lines, so each is cached under all that it is rendered from."""
    values = [getattr(entry, name) for name in FIELDS], _offers(entry, user, table), get_language()
    key = hashlib.sha256(repr(values).encode()).hexdigest()
    if (markup := cache.get(key)) is None:
        markup = render_html("tables/lines.html", {"lines": [line_of(entry, user=user, table=table)]})
        cache.set(key, markup)
    return markup


def recent(user: User, table: Table, count: int = RECENT) -> list[Entry]:
    """Up to the sequence at which the table was read, since the page catches up from there."""
    entries = log.visible(user, table).filter(sequence__lte=table.sequence)
    return list(log.for_reading(entries).order_by("-sequence")[:count])


def recent_lines(*, user: User, table: Table) -> SafeString:
    return render_lines(recent(user, table), user=user, table=table)
