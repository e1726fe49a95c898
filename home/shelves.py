"""What the home page lists for a user."""

from django.db.models import Case, Count, F, OuterRef, Q, TextField, When

from accounts.models import User
from campaigns.waiting import oldest_first, waits_on
from sheets.games import GAMES
from sheets.selectors import visible_characters
from tables.models import Role, Seat
from tables.registry import Data
from tables.rights import tables_of


def _ruleset_name(game_field: str, table_field: str) -> Case:
    names = (When(Q((game_field, key)), then=game.ruleset_name(OuterRef(table_field))) for key, game in GAMES.items())
    return Case(*names, output_field=TextField())


def shelves_of(user: User) -> Data:
    # A GM finds the campaign's own cast on its page, but the archive is only here.
    cast = Q(table__shared=True) & (Q(npc=True) | Q(offered=True) | Q(hireling=True) | Q(commandeered=True))
    mine = Q(owner=user.id)
    found = visible_characters(user).filter(mine & ~cast | Q(archived=True) & (mine | Q(role=Role.GM)))
    tiles: list[Data] = [
        {"character": each, "game": GAMES[each.system], "status": GAMES[each.system].statuses.get(each.status)}
        for each in found.annotate(ruleset_name=_ruleset_name("system", "table"))
        .defer("notes")
        .order_by("-created", "id")
    ]
    members = Seat.objects.filter(table=OuterRef("id")).values("table").annotate(count=Count("id")).values("count")
    tables = tables_of(user).filter(shared=True).annotate(members=members, archived=F("campaign__archived"))
    tables = tables.annotate(ruleset_name=_ruleset_name("game", "id"))
    campaigns: list[Data] = [{"table": each, "game": GAMES[each.game]} for each in tables.order_by("-created", "id")]
    running = [tile["table"] for tile in campaigns if not tile["table"].archived]
    return {
        "waits": oldest_first(waits_on(user, running)),
        "characters": [tile for tile in tiles if not tile["character"].archived],
        "archive": [tile for tile in tiles if tile["character"].archived],
        "campaigns": [tile for tile in campaigns if not tile["table"].archived],
        "ended": [tile for tile in campaigns if tile["table"].archived],
    }
