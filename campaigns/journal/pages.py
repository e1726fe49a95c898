"""The journal's pages, and the last session's greeting on the table page and on a sheet."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from rest_framework import serializers

from accounts.sessions import user_of
from campaigns.journal.actions.sessions import only_settles
from campaigns.journal.models import Note, Session
from campaigns.journal.selectors import SESSIONS, running_and_last, sessions_of
from campaigns.journal.summary import worded
from campaigns.selectors import find_campaign
from core.inputs import validated
from core.refusals import not_found
from sheets.games import GAMES, Panel
from sheets.models import Character
from sheets.panels import ABOVE_SHEET, render_part
from sheets.viewer import Viewer, viewer_at
from tables import log
from tables.models import Table
from tables.pages.lines import render_lines
from tables.pages.live import News, Reader, live_page
from tables.registry import Data

SESSIONS_A_PAGE = 20
LINES_A_PAGE = 200
SESSION, NOTE = Session._meta.label_lower, Note._meta.label_lower


def _at_table(table: Table, viewer: Viewer) -> Data:
    running, last = running_and_last(table)
    return {"running": running, "last": last, "summary": worded(last.summary) if last and not last.recap else []}


def _on_sheet(character: Character, viewer: Viewer) -> Data:
    context, game = _at_table(character.table, viewer), GAMES[character.system]
    prompts = context["last"] and not context["running"] and viewer.can_act and character.owner_id == viewer.user_id
    if prompts and game.advancement and (due := game.advancement_due(character)):
        context["advancement"] = render_part(game.advancement.template, {"due": due}, character, viewer)
        context["only_settles"] = only_settles(due)
    return context


AT_TABLE = Panel("journal/at_table.html", _at_table, frozenset({SESSION}))
_ADVANCEMENT = (game.advancement.watches for game in GAMES.values() if game.advancement)
ABOVE_SHEET.append(Panel("journal/last_time.html", _on_sheet, frozenset({SESSION}).union(*_ADVANCEMENT)))


class Place(serializers.Serializer):
    before = serializers.IntegerField(min_value=0, max_value=2**31 - 1, required=False)
    after = serializers.IntegerField(min_value=0, max_value=2**53, default=0)


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def journal_page(request: HttpRequest, id: str) -> HttpResponse:
    table, place = find_campaign(user_of(request), id), validated(Place, request.GET.dict())
    sessions = sessions_of(table).filter(**({"number__lt": place["before"]} if "before" in place else {}))
    found = list(sessions.reverse()[: SESSIONS_A_PAGE + 1])
    shown = [(each, [] if each.recap else worded(each.summary)) for each in found[:SESSIONS_A_PAGE]]
    context = {"table": table, "sessions": shown, "more": len(found) > SESSIONS_A_PAGE}
    return render(request, "journal/journal.html", context)


def _body(reader: Reader, session: Session) -> SafeString:
    beside = sessions_of(session.table).filter(number__in=(session.number - 1, session.number + 1))
    context = {
        "session": session,
        "summary": worded(session.summary),
        "notes": session.notes.order_by("created", "id"),
        "beside": beside.only("table", "number", "title"),
    }
    return render_part("journal/session_body.html", context, session, viewer_at(session.table, reader.user))


@live_page("session", SESSIONS)
def live_session(reader: Reader, session: Session, news: News) -> list[SafeString]:
    return [_body(reader, session)] if news.everything or news.about(session.table_id) & {SESSION, NOTE} else []


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def session_page(request: HttpRequest, id: str, number: int) -> HttpResponse:
    user, after = user_of(request), validated(Place, request.GET.dict())["after"]
    table = find_campaign(user, id)
    if not (session := sessions_of(table).filter(number=number).first()):
        raise not_found()
    entries = log.visible(user, table).filter(
        sequence__range=(max(session.first, after + 1), session.last or table.sequence)
    )
    found = list(log.for_reading(entries).order_by("sequence")[: LINES_A_PAGE + 1])
    context = {
        "table": table,
        "session": session,
        "body": _body(Reader.of(request), session),
        "lines": render_lines(found[:LINES_A_PAGE], user=user, table=table),
        "later": found[LINES_A_PAGE - 1].sequence if len(found) > LINES_A_PAGE else 0,
    }
    return render(request, "journal/session.html", context)
