"""What an open page has missed, as htmx's out-of-band swaps. A click's answer, `/live/` and the stream all send it."""

import re
from typing import Any

from django.utils.html import format_html

from tables import log
from tables.models import Entry, Role, Seat, Table
from tables.pages.lines import recent_lines, render_lines
from tables.pages.live import ALL_NEW, WAITED_ON, News, Page, Reader
from tables.switches import PUBLIC_ROLLS
from tables.undo import ENTRIES

# Past this many entries it is cheaper to render everything again.
MAX_MISSED = 30
SEAT = Seat._meta.label_lower
# These change what anyone may see or do.
EVERYTHING = {Table._meta.label_lower, SEAT}
RECOUNT = '<i id="recount" hx-swap-oob="true" data-due hidden></i>'


def out_of_band(part: str) -> str:
    """Has htmx morph the page's element of the same id into this one, so that focus, scroll and open dialogs stay."""
    return re.sub(r"<\w+", r'\g<0> hx-swap-oob="morph"', part.strip(), count=1)


def render_update(page: Page, reader: Reader, subject: Any, missed: list[Entry] | None) -> str:
    """`missed` is None if they are too many to read."""
    table = subject.table
    if missed is None or _switches_copying(missed) or _changes_role(missed, table, reader.user.id):
        news = ALL_NEW
    else:
        missed = [entry for entry in missed if table.role == Role.GM or not entry.for_gms]
        news = News(missed, any(changed["model"] in EVERYTHING for entry in missed for changed in entry.changes))
    parts = page.parts(reader, subject, news) if news.everything or news.entries else ()
    return "".join(map(out_of_band, parts)) + render_news(page, reader, table, news)


def render_news(page: Page, reader: Reader, table: Table, news: News) -> str:
    """What any page of the table is told, whatever its subject."""
    own = News([entry for entry in news.entries if entry.visible_to(reader.user.id, table.role)])
    recount = table.shared and (news.everything or (own.about(*own.ids) | news.about(table.id)) & WAITED_ON)
    return _render_log(page, reader, table, news) + (RECOUNT if recount else "")


def _render_log(page: Page, reader: Reader, table: Table, news: News) -> str:
    """The new lines, and the old ones that they undid."""
    user = reader.user
    if not page.has_log:
        return ""
    if news is ALL_NEW:
        return format_html('<ol hx-swap-oob="innerHTML:#log" data-all>{}</ol>', recent_lines(user=user, table=table))
    shown = [entry for entry in reversed(news.entries) if entry.visible_to(user.id, table.role)]
    if undone := {entry.outcome["entry"] for entry in shown if entry.kind == ENTRIES.name}:
        shown += log.visible(user, table).filter(id__in=undone - {entry.id for entry in shown})
    lines = render_lines(shown, user=user, table=table)
    return format_html('<ol hx-swap-oob="afterbegin:#log">{}</ol>', lines) if lines else ""


def _switches_copying(entries: list[Entry]) -> bool:
    """The log's old lines have a button for it."""
    changes = (changed for entry in entries for changed in entry.changes if changed["before"] and changed["after"])
    return any(
        changed["before"]["switches"].get(PUBLIC_ROLLS.key) != changed["after"]["switches"].get(PUBLIC_ROLLS.key)
        for changed in changes
        if "switches" in changed["after"]
    )


def _changes_role(entries: list[Entry], table: Table, user_id: str) -> bool:
    """A role decides which of the log's old lines its holder sees, and may undo."""
    seat_ids = {changed["id"] for entry in entries for changed in entry.changes if changed["model"] == SEAT}
    return bool(seat_ids) and Seat.objects.filter(id__in=seat_ids, table=table, user=user_id).exists()
