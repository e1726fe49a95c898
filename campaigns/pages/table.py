"""The table page: the GM's dashboard, and the players' view of the same table."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from campaigns.journal import pages as journal
from campaigns.models import Campaign
from campaigns.pages import cards, inviting, log, scene
from campaigns.pages.news import is_stale, recast
from campaigns.selectors import campaign_of, find_campaign, unattached_characters
from core.rendering import joined, render_html
from sheets.games import GAMES, Game
from sheets.ordinary import panels as ordinary
from sheets.panels import render_panel
from sheets.selectors import prefetch_cards, seen_at
from sheets.viewer import Viewer, viewer_at
from tables.models import Table
from tables.pages.live import ALL_NEW, News, Reader, live_page
from tables.registry import TABLES


def own_game_first(table: Table) -> list[Game]:
    return sorted(GAMES.values(), key=lambda game: game.key != table.game)


def _scene(game: Game, table: Table, viewer: Viewer) -> SafeString:
    """Its place is kept even when empty, since a character of any game may come in."""
    present = game.scene and game.at_table(table, seen_at(table, viewer.user_id))
    rendered = render_panel(game.scene, table, viewer) if game.scene and present else ""
    return format_html('<div id="scene-of-{0}" class="game-scene" data-game="{0}">{1}</div>', game.key, rendered)


def stale_parts(reader: Reader, table: Table, news: News) -> dict[str, list[SafeString]]:
    user = reader.user
    viewer = replace(viewer_at(table, user), dialog=reader.dialog)
    games, everything = own_game_first(table), recast(news)
    scenes = [
        _scene(game, table, viewer) for game in games if game.scene and is_stale(game.scene, table, user.id, news)
    ]
    # Most news is of one character, and then the others are not read.
    whole = everything or scenes or news.about(table.id)
    characters = cards.in_order(seen_at(table, user.id, among=None if whole else news.ids), user)
    stale = [each for each in characters if everything or cards.card_is_stale(each, news)]
    prefetch_cards(stale)
    party = [cards.render_card(each, user) for each in stale]
    parts = {"party": party, "scenes": scenes}
    for name, panel in (("running_scene", scene.AT_TABLE), ("session", journal.AT_TABLE)):
        if everything or news.about(table.id) & panel.watches:
            parts[name] = [render_panel(panel, table, viewer)]
    if not everything and Campaign._meta.label_lower not in news.about(table.id):
        return parts

    context = {
        "table": table,
        "campaign": campaign_of(table),
        "viewer": viewer,
        "games": games,
        "characters": characters,
        "own": [] if viewer.gm else [each for each in characters if each.owner_id == user.id],
        "hirelings": [] if viewer.gm else [each for each in characters if each.hireling and each.owner_id != user.id],
        "unattached": unattached_characters(user),
    }
    parts["heading"] = [render_html("campaigns/heading.html", context)]
    parts["gm_notes"] = [render_html("campaigns/gm_notes.html", context)]
    parts["invitation"] = [inviting.render_invitation(reader, table)]
    if everything:
        parts["ordinary_dice"] = [render_panel(ordinary.AT_TABLE, table, viewer)]
        parts["party"] = [render_html("campaigns/party.html", context | {"cards": joined(party)})]
        parts["log_controls"] = [render_html("campaigns/log_controls.html", context | {"kinds": log.KINDS})]
    return parts


@live_page("table", TABLES)
def live_table(reader: Reader, table: Table, news: News) -> Iterable[SafeString]:
    return chain(*stale_parts(reader, table, news).values())


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def table_page(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    table = find_campaign(user, id)
    lines, more = log.page_of_lines(user, table, {})
    parts = {name: joined(each) for name, each in stale_parts(Reader.of(request), table, ALL_NEW).items()}
    context = {"table": table, "lines": lines, "more": more, **parts}
    return render(request, "campaigns/table.html", context | {"games": GAMES.values()})
