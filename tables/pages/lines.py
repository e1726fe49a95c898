"""The log as a page shows it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from accounts.models import User
from core.rendering import render_html
from tables import log
from tables.fragments import fragments
from tables.models import Entry, Table
from tables.registry import action_of
from tables.undo import offers_undo

RECENT = 12
# All that a line may be drawn from.
SHOWN = tuple(field.attname for field in Entry._meta.concrete_fields if field.name != "changes")


@dataclass(frozen=True)
class Line:
    entry: Entry
    words: str
    shows: str
    offers_undo: bool


def line_of(entry: Entry, *, user: User, table: Table) -> Line:
    return Line(entry, log.words(entry), action_of(entry).shows, offers_undo(entry, user=user, role=table.role))


def render_lines(entries: Iterable[Entry], *, user: User, table: Table) -> SafeString:
    return SafeString("".join(render_line(entry, user=user, table=table) for entry in entries))


def render_line(entry: Entry, *, user: User, table: Table) -> SafeString:
    return fragments.recall(
        ("line", [getattr(entry, name) for name in SHOWN], offers_undo(entry, user=user, role=table.role)),
        lambda: render_html("tables/lines.html", {"lines": [line_of(entry, user=user, table=table)]}),
    )


def latest(entries: QuerySet[Entry], count: int) -> QuerySet[Entry]:
    return entries.defer("changes").order_by("-sequence")[:count]


def recent(user: User, table: Table, count: int = RECENT) -> list[Entry]:
    """Up to the sequence at which the table was read, since the page catches up from there."""
    return list(latest(log.visible(user, table).filter(sequence__lte=table.sequence), count))


def recent_lines(*, user: User, table: Table) -> SafeString:
    return render_lines(recent(user, table), user=user, table=table)
