"""Answers a page's request with what it has missed. The page says which it is, and how far in the log it has seen."""

import re
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts.models import User
from accounts.sessions import user_of
from core.refusals import not_found
from core.rendering import render_html
from dice.services import Refusal
from tables import log
from tables.models import Entry, Table
from tables.pages.live import ALL_NEW, PAGES, Page, Reader
from tables.pages.updates import MAX_MISSED, SEAT, render_update
from tables.registry import action_of
from tables.undo import offers_undo
from tables.write import Done, entry_with_key

MAX_UNANSWERED = 5
MAX_TOAST_LENGTH = 240
POSITION = re.compile(r"([a-z-]+) ([a-z0-9]+) ([a-z0-9]+) ([0-9]{1,15})")


class Position(NamedTuple):
    page: Page
    subject_id: str
    table_id: str
    seen: int


def position_of(request: HttpRequest) -> Position | None:
    found = POSITION.fullmatch(request.headers.get("Stepdice-Page", ""))
    return Position(PAGES[found[1]], found[2], found[3], int(found[4])) if found and found[1] in PAGES else None


def catch_up(request: HttpRequest, done: Done | None = None) -> HttpResponse:
    user = user_of(request)
    toast, headers = "", {}
    if done:
        toast = _toast(done.entry, user=user, table=done.subject.table, repeat=not done.entries)
        headers = {} if done.entries else {"Stepdice-Repeat": "true"}
    if not (position := position_of(request)):
        return HttpResponse(toast, headers=headers | {"Stepdice-Sequence": "0"})
    page, subject_id, table_id, seen = position

    # An action on the page's own subject leaves it current, unless it changed the seats or moved it.
    current = done and done.subject.id == subject_id and not _reseats(done)
    try:
        subject = done.subject if done and current else page.kind.find(user, subject_id)
    except Refusal:
        return HttpResponseClientRedirect("/")
    table = subject.table
    # A page that has been open since 1.0.0 names no tab, and its scripts could not apply an update.
    if table.id != table_id or seen > table.sequence or "Stepdice-Tab" not in request.headers:
        return HttpResponseClientRefresh()

    update = render_update(page, Reader.of(request), subject, _missed(table, seen, done))
    if counted := _counted(request, table):
        headers["Stepdice-Counted"] = " ".join(counted)
        toast = _toast([*counted.values()][-1], user=user, table=table, repeat=True)
    return HttpResponse(f"{update}{toast}", headers=headers | {"Stepdice-Sequence": str(table.sequence)})


def _toast(entry: Entry, *, user: User, table: Table, repeat: bool) -> str:
    # What stands under a heading is on the page by now.
    told = log.item_words(entry) if action_of(entry).heading else log.words(entry)
    words, undo = Truncator(told).chars(MAX_TOAST_LENGTH), offers_undo(entry, user=user, role=table.role)
    return render_html("tables/toast.html", {"entry": entry, "words": words, "offers_undo": undo, "repeat": repeat})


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


def _missed(table: Table, seen: int, done: Done | None) -> list[Entry] | None:
    count = table.sequence - seen
    if count > MAX_MISSED:
        return None
    in_hand = [entry for entry in done.entries if entry.table_id == table.id and entry.sequence > seen] if done else []
    if len(in_hand) == count:
        return in_hand
    return list(table.entries.filter(sequence__gt=seen, sequence__lte=table.sequence).order_by("sequence"))


def with_dialog(request: HttpRequest, id: str) -> HttpResponse:
    """The part of the page that holds this lazy dialog, with the dialog's body rendered."""
    if position := position_of(request):
        reader = replace(Reader.of(request), dialog=id)
        for part in position.page.parts(reader, position.page.kind.find(reader.user, position.subject_id), ALL_NEW):
            if f'<dialog id="{id}"' in part:
                return HttpResponse(part)
    raise not_found()
