"""A page's event carries its update, rendered for its reader. One with no `html` tells it to ask `/live/`."""

import json
import logging

from django.db import Error

from dice.services import Refusal
from tables.models import Audience, Entry, Seat
from tables.pages.live import PAGES, News, Reader
from tables.pages.updates import MAX_MISSED, render_news, render_update
from tables.registry import TABLES
from tables.stream.subscriptions import OpenPage

logger = logging.getLogger(__name__)


def page_event(page: OpenPage, seat: Seat, entries: list[Entry], *, must_ask: bool) -> str:
    # What a secret move did to a Challenge or a sheet is public.
    if not any(
        entry.visible_to(seat.user_id, seat.role)
        or (entry.audience == Audience.SECRET and entry.changes and not entry.for_gms)
        for entry in entries
    ):
        return ""
    signed_in = page.session_hash == seat.user.get_session_auth_hash()
    html = None
    # A page that is far behind fetches everything at once.
    if page.name and signed_in and not must_ask and len(entries) <= MAX_MISSED:
        try:
            html = _update(page, seat, entries)
        except Error:
            raise
        except Exception:
            # One page that cannot be rendered must not end the streams of its table.
            logger.exception("A page's update could not be rendered.")
    if html == "":
        return ""
    return f"id: {entries[-1].sequence}\ndata: {json.dumps({'html': html}, ensure_ascii=False)}\n\n"


def _update(open_page: OpenPage, seat: Seat, entries: list[Entry]) -> str | None:
    page, reader, news = PAGES[open_page.name], Reader(seat.user, open_page.address), News(entries)
    if page.kind is TABLES:
        return render_update(page, reader, seat.table, entries) if open_page.subject_id == seat.table_id else None
    if not news.about(open_page.subject_id, seat.table_id):
        # To a sheet that they do not touch, entries are only lines of the log.
        return render_news(page, reader, seat.table, news)
    try:
        subject = page.kind.find(seat.user, open_page.subject_id)
    except Refusal:
        return None
    return render_update(page, reader, subject, entries) if subject.table.id == seat.table_id else None
