"""A campaign's settings. A player sees only its members, and the way out."""

from collections.abc import Iterable
from itertools import chain

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.sessions import user_of
from campaigns.actions.closing import delete_campaign
from campaigns.actions.members import last_gm_refusal
from campaigns.actions.starting_sheets import starting_sheet
from campaigns.pages.news import is_stale, recast
from campaigns.pages.table import own_game_first
from campaigns.selectors import campaign_of, find_campaign, members_of
from core.rendering import joined
from sheets.games import GAMES, Panel
from sheets.panels import render_panel
from sheets.selectors import seen_at
from sheets.viewer import Viewer, viewer_at
from tables.models import Table
from tables.pages.live import ALL_NEW, News, Reader, live_page
from tables.pages.views import signed_in
from tables.registry import TABLES, Data
from tables.switches import TABLE_SWITCHES


def _general(table: Table, viewer: Viewer) -> Data:
    groups = [(None, TABLE_SWITCHES), *((game, game.switches) for game in own_game_first(table))]
    switches = [{"game": game, "switches": [(each, each.on(table)) for each in own]} for game, own in groups if own]
    return {"games": GAMES.values(), "languages": settings.LANGUAGES, "switches": switches}


def _members(table: Table, viewer: Viewer) -> Data:
    characters = seen_at(table, viewer.user_id)
    rows = [
        {
            "member": member,
            "characters": [each for each in characters if each.owner_id == member.user.id],
            "last_gm": last_gm_refusal(table, member),
        }
        for member in members_of(table)
    ]
    return {"rows": rows}


def _templates(table: Table, viewer: Viewer) -> Data:
    characters = seen_at(table, viewer.user_id)
    rows = [
        {"game": game, "own": own, "characters": [each for each in characters if each.system == game.key]}
        for game in GAMES.values()
        if (own := starting_sheet(table, game.key))
        or game.key == table.game
        or any(each.system == game.key for each in characters)
    ]
    return {"rows": rows}


GENERAL = Panel("campaigns/settings/general.html", _general, frozenset({"tables.table"}))
MEMBERS = Panel("campaigns/settings/members.html", _members, frozenset({"tables.seat"}))
TEMPLATES = Panel("campaigns/settings/templates.html", _templates, frozenset({"sheets.startingsheet"}))
CLOSING = Panel(
    "campaigns/settings/closing.html",
    lambda table, viewer: {"campaign": campaign_of(table)},
    frozenset({"campaigns.campaign"}),
)


def _render(user: User, table: Table, news: News) -> dict[str, list[SafeString]]:
    """When seats change, whole panels may come or go, so they are sent in their box."""
    viewer = viewer_at(table, user)

    def stale(*panels: Panel) -> list[SafeString]:
        return [render_panel(panel, table, viewer) for panel in panels if is_stale(panel, table, user.id, news)]

    of_games = [game.settings for game in own_game_first(table) if game.settings]
    panels = stale(GENERAL, MEMBERS, TEMPLATES, *of_games) if viewer.gm else stale(MEMBERS)
    if recast(news):
        panels = [format_html('<div id="settings" class="stack">{}</div>', joined(panels))]
    return {"panels": panels, "closing": stale(CLOSING)}


@live_page("campaign-settings", TABLES, has_log=False)
def live_settings(reader: Reader, table: Table, news: News) -> Iterable[SafeString]:
    return chain(*_render(reader.user, table, news).values())


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def settings_page(request: HttpRequest, id: str) -> HttpResponse:
    table = find_campaign(user_of(request), id)
    parts = {name: joined(each) for name, each in _render(user_of(request), table, ALL_NEW).items()}
    context = {"table": table, **parts, "games": GAMES.values()}
    return render(request, "campaigns/settings/page.html", context)


@require_POST
def delete(request: HttpRequest, id: str) -> HttpResponse:
    delete_campaign(user=signed_in(request), id=id)
    return HttpResponseClientRedirect("/")
