"""A character's whole history, across every table where it has sat and its reader still does."""

from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from core.ids import could_be_id
from core.rendering import joined
from sheets.models import Character
from sheets.selectors import find_character
from sheets.subjects import CHARACTERS
from tables import log
from tables.models import Entry
from tables.pages.lines import render_line
from tables.pages.live import News, Reader, live_page
from tables.rights import tables_of

PAGE_SIZE = 50


@live_page("history", CHARACTERS)
def history_page(reader: Reader, character: Character, news: News) -> list[str]:
    """It has only log lines, which every live page keeps current."""
    return []


@require_safe
@login_required
def history(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    character = find_character(user, id)
    tables = tables_of(user).filter(Exists(Entry.objects.filter(character_id=id, table=OuterRef("id"))))
    before = request.GET.get("before", "")
    last = Entry.objects.filter(id=before).first() if could_be_id(before) else None
    earlier = Q()
    if last:
        earlier = Q(table=last.table_id, sequence__lt=last.sequence) | ~Q(table=last.table_id) & Q(
            created__lt=last.created
        )
    found = [
        (entry, table)
        for table in tables
        for entry in log.concerning(log.visible(user, table), id).filter(earlier).order_by("-sequence")[: PAGE_SIZE + 1]
    ]
    found.sort(key=lambda pair: (pair[0].created, pair[0].sequence), reverse=True)
    lines = [render_line(entry, user=user, table=table) for entry, table in found[:PAGE_SIZE]]
    context = {
        "character": character,
        "lines": joined(lines),
        "older": found[PAGE_SIZE - 1][0].id if len(found) > PAGE_SIZE else "",
    }
    return render(request, "sheets/history.html", context)
