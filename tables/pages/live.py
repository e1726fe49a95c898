"""Brings an open page up to date, whether after its own click, an event or a night asleep.

The page says which it is and how far in the log it has seen. It gets back the parts that changed since, each under
its element's id, and the new lines of the log.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts.models import User
from accounts.sessions import user_of
from core.rendering import render_html
from dice.services import Refusal
from tables import log
from tables.models import Entry, Seat, Table
from tables.pages.lines import line_of, recent_lines, render_lines
from tables.registry import Kind
from tables.undo import ENTRIES
from tables.write import Done, entry_with_key

# Past this many entries it is cheaper to draw everything again.
MAX_MISSED = 30
MAX_UNANSWERED = 5
SEAT = Seat._meta.label_lower
# These change what anyone may see or do.
EVERYTHING = {Table._meta.label_lower, SEAT}
POSITION = re.compile(r"([a-z-]+) ([a-z0-9]+) ([a-z0-9]+) ([0-9]{1,15})")


@dataclass(frozen=True)
class News:
    """What a page has missed. `entries` may be secret from its viewer: use them only to choose what to draw."""

    entries: list[Entry]
    everything: bool = False

    def about(self, *holder_ids: str) -> set[str]:
        """The labels of the models whose rows changed in these holders, and the actions done to them."""
        news = set()
        for entry in self.entries:
            news |= {changed["model"] for changed in entry.changes if changed["holder"] in holder_ids}
            if entry.character_id in holder_ids:
                news.add(entry.outcome["undid"]["action"] if entry.kind == ENTRIES.name else entry.action)
        return news

    def changed(self, row_id: str) -> bool:
        return any(changed["id"] == row_id for entry in self.entries for changed in entry.changes)


ALL_NEW = News([], everything=True)


@dataclass(frozen=True)
class Page:
    name: str
    kind: Kind
    # The parts that the news changed, as elements with ids.
    parts: Callable[[HttpRequest, Any, News], str]


PAGES: dict[str, Page] = {}


def live_page(name: str, kind: Kind) -> Callable[[Callable[[HttpRequest, Any, News], str]], Page]:
    def register(parts: Callable[[HttpRequest, Any, News], str]) -> Page:
        PAGES[name] = Page(name, kind, parts)
        return PAGES[name]

    return register


def catch_up(request: HttpRequest, done: Done | None = None) -> HttpResponse:
    user = user_of(request)
    toast, headers = "", {}
    if done:
        toast = _toast(done.entry, user=user, table=done.subject.table, repeat=not done.entries)
        headers = {} if done.entries else {"Stepdice-Repeat": "true"}
    position = POSITION.fullmatch(request.headers.get("Stepdice-Page", ""))
    if not position or position[1] not in PAGES:
        return HttpResponse(toast, headers=headers | {"Stepdice-Sequence": "0"})
    page, subject_id, table_id, seen = PAGES[position[1]], position[2], position[3], int(position[4])

    # An action on the page's own subject leaves it current, unless it changed the seats or moved it.
    current = done and done.subject.id == subject_id and not _reseats(done)
    try:
        subject = done.subject if done and current else page.kind.find(user, subject_id)
    except Refusal:
        return HttpResponseClientRedirect("/")
    table = subject.table
    if table.id != table_id or seen > table.sequence:
        return HttpResponseClientRefresh()

    missed = _missed(table, seen, done)
    if missed is None or _changes_role(missed, table, user.id):
        parts = page.parts(request, subject, ALL_NEW)
        lines = format_html('<template data-log="all">{}</template>', recent_lines(user=user, table=table))
    else:
        everything = any(changed["model"] in EVERYTHING for entry in missed for changed in entry.changes)
        parts = page.parts(request, subject, News(missed, everything)) if missed else ""
        shown = [entry for entry in missed if entry.visible_to(user.id, table.role)]
        if undone := [entry.outcome["entry"] for entry in shown if entry.kind == ENTRIES.name]:
            shown += log.visible(user, table).filter(id__in=undone)
        lines = format_html('<template data-log="new">{}</template>', render_lines(shown, user=user, table=table))
    if counted := _counted(request, table):
        headers["Stepdice-Counted"] = " ".join(counted)
        toast = _toast([*counted.values()][-1], user=user, table=table, repeat=True)
    return HttpResponse(f"{parts}{lines}{toast}", headers=headers | {"Stepdice-Sequence": str(table.sequence)})


def _toast(entry: Entry, *, user: User, table: Table, repeat: bool) -> str:
    return render_html("tables/toast.html", {"line": line_of(entry, user=user, table=table), "repeat": repeat})


def _counted(request: HttpRequest, table: Table) -> dict[str, Entry]:
    """The entries, by their keys, of the page's requests whose answers were lost."""
    user, keys = user_of(request), request.headers.get("Stepdice-Unanswered", "").split()[:MAX_UNANSWERED]
    entries = {key: entry_with_key(user, key) for key in keys}
    return {
        key: entry
        for key, entry in entries.items()
        if entry and entry.table_id == table.id and entry.visible_to(user.id, table.role)
    }


def _reseats(done: Done) -> bool:
    moved = any(entry.table_id != done.entry.table_id for entry in done.entries)
    return moved or any(changed["model"] == SEAT for changed in done.entry.changes)


def _changes_role(entries: list[Entry], table: Table, user_id: str) -> bool:
    """A role decides which of the log's old lines its holder sees, and may undo."""
    seat_ids = {changed["id"] for entry in entries for changed in entry.changes if changed["model"] == SEAT}
    return bool(seat_ids) and Seat.objects.filter(id__in=seat_ids, table=table, user=user_id).exists()


def _missed(table: Table, seen: int, done: Done | None) -> list[Entry] | None:
    count = table.sequence - seen
    if count > MAX_MISSED:
        return None
    in_hand = [entry for entry in done.entries if entry.table_id == table.id and entry.sequence > seen] if done else []
    if len(in_hand) == count:
        return in_hand
    return list(table.entries.filter(sequence__gt=seen, sequence__lte=table.sequence).order_by("sequence"))
