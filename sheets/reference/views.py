from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.module_loading import autodiscover_modules
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sessions import user_of
from core.ids import could_be_id
from core.refusals import not_found
from sheets.games import GAMES, Game
from sheets.reference.contents import chapters
from sheets.reference.odds import ODDS_PARTS
from sheets.selectors import visible_characters, with_sheets
from tables.models import Table
from tables.rights import find_table

autodiscover_modules("odds_page")


def _games_at(table: Table, user: User) -> list[Game]:
    """The table's own first, then those of its sheets and its scene, then those that any sheet can carry."""
    characters = list(with_sheets(visible_characters(user).filter(table=table)))
    played = {character.system for character in characters}
    games = (game for game in GAMES.values() if game.carried or game.key in played or game.at_table(table, characters))
    return sorted(games, key=lambda game: (game.key != table.game, game.key not in played))


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    """All rules, or only those of a `table` or of the preset `ruleset`."""
    table, preset, games = None, "", list(GAMES.values())
    if id := request.GET.get("table"):
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        user = user_of(request)
        if not could_be_id(id):
            raise not_found()
        table = find_table(user, id)
        games = _games_at(table, user)
    elif preset := request.GET.get("ruleset", ""):
        games = [game for game in games if preset in game.presets]
        if not games:
            raise not_found()
    context = {"games": chapters(games, table, preset), "table": table, "preset": preset}
    return render(request, "reference/rules.html", context)


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    parts = [(game, ODDS_PARTS[key](request.GET)) for key, game in GAMES.items() if key in ODDS_PARTS]
    return render(request, "reference/odds.html", {"parts": parts})
