"""The GM's page for preparing: scenes, their contents, and the library."""

from collections.abc import Iterable

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from campaigns.library.items import FOE, SCENE, game_with_rulesets, library_of, rulesets_of
from campaigns.library.models import LibraryItem
from campaigns.pages.news import recast
from campaigns.pages.scene import WATCHES, games_played
from campaigns.selectors import find_campaign_to_run
from dice.services import fold
from sheets.panels import render_part
from sheets.scenes.actions.running import running_challenges
from sheets.scenes.contents import FOES, foe_dice, kinds
from sheets.scenes.models import Status
from sheets.scenes.store import foes_at, scenes_at
from sheets.viewer import Viewer, viewer_at
from tables.models import Table
from tables.pages.live import ALL_NEW, News, Reader, live_page
from tables.registry import TABLES, Data


def _scenes(table: Table, viewer: Viewer) -> Data:
    scenes = scenes_at(table)
    return {
        # The running one comes first.
        "scenes": sorted(scenes.exclude(status=Status.ENDED), key=lambda scene: not scene.running),
        "played": scenes.filter(status=Status.ENDED).only("table", "name").reverse(),
        "kinds": kinds().values(),
        "offered": [FOES, *(kind for game in games_played(table, viewer) for kind in game.preparable)],
        "challenges": running_challenges(table),
        "foes": foes_at(table),
    }


def _library(reader: Reader) -> Data:
    items = library_of(reader.user)
    listed = {SCENE: items.filter(kind=SCENE).only("name"), FOE: items.filter(kind=FOE)}
    rulesets = {"rulesets": rulesets_of(reader.user), "ruleset_editor": f"{game_with_rulesets().key}-ruleset"}
    return rulesets | {f"{kind}s": sorted(found, key=lambda item: fold(item.name)) for kind, found in listed.items()}


def _parts(reader: Reader, table: Table, news: News) -> dict[str, SafeString]:
    viewer = viewer_at(table, reader.user)
    changed, everything = news.about(table.id, reader.user.id), recast(news)
    parts, rated = {}, {"rated": bool(foe_dice(table))}
    if everything or changed & WATCHES:
        # Whoever has just stopped being a GM still has the page open.
        context = _scenes(table, viewer) | rated if viewer.gm else {}
        parts["scenes"] = render_part("scenes/prepared.html", context, table, viewer)
    if everything or LibraryItem._meta.label_lower in changed:
        parts["library"] = render_part("scenes/library.html", _library(reader) | rated, table, viewer)
    return parts


@live_page("preparing", TABLES, has_log=False)
def live_preparing(reader: Reader, table: Table, news: News) -> Iterable[SafeString]:
    return _parts(reader, table, news).values()


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def preparing_page(request: HttpRequest, id: str) -> HttpResponse:
    table = find_campaign_to_run(user_of(request), id)
    context = {"table": table, **_parts(Reader.of(request), table, ALL_NEW)}
    return render(request, "scenes/preparing.html", context)
