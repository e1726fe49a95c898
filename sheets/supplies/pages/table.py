"""Supplies on a campaign's pages."""

from dice.services import supplies
from sheets.games import Panel
from sheets.models import Character
from sheets.supplies.days import day_at
from sheets.supplies.item_list import catalogue_at
from sheets.supplies.models import Calendar, ListedItem
from sheets.supplies.pages.shared import ALL_ROWS, STASH_ROWS, in_play_for, item_list_context, lines_of, pack_context
from sheets.supplies.pages.sharing import stashes_context
from sheets.supplies.store import carries, party_packs
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data

COUNTERS_ON_A_CARD = 2


def _card(character: Character, viewer: Viewer) -> Data:
    if not carries(character):
        return {}
    context = pack_context(character)
    lines = lines_of(context["pack"], context["catalogue"], character.purse.last_roll)
    in_use = [line for line in lines if (line.row.in_use if line.row else not line.replaced_by)]
    shown = len(in_use)
    if context["carried"]:
        # Another game's card has room for one row: what is running low, and a menu with the rest.
        in_use.sort(key=lambda line: not line.low)
        shown = 2 if sum(line.low for line in in_use) > 1 else 1
    return context | {
        "viewer": in_play_for(character, viewer),
        "lines": in_use[:shown],
        "more": in_use[shown:],
        "counters": context["counters"][:COUNTERS_ON_A_CARD],
        "last_roll": character.purse.last_roll,
    }


def _scene(table: Table, viewer: Viewer) -> Data:
    """Each character's dice are in the order in which the party's moves take their faces."""
    shared = stashes_context(table, viewer) | {"day_number": day_at(table)}
    if not viewer.gm:
        return shared | {"on": bool(shared["stashes"]) or day_at(table) > 1}
    catalogue = catalogue_at(table)
    packs = party_packs(table)
    fight = {each: supplies.marked_ammunition(pack, catalogue) for each, pack in packs.items()}
    day = {each: supplies.party_meal(pack, catalogue) for each, pack in packs.items()}
    fed = [each for each, pack in packs.items() if pack.meal == supplies.Meal.EATEN]
    return shared | {
        "on": bool(packs or shared["stashes"]),
        "fed": [each.name for each in fed],
        "fight": [(each, supplies.dice_in_use(packs[each], items)) for each, items in fight.items() if items],
        "day": [(each, supplies.dice_in_use(packs[each], items)) for each, items in day.items() if items],
        "shooters": [each.name for each, items in fight.items() if items],
        "foodless": [each.name for each, items in day.items() if not items and each not in fed],
    }


CARD = Panel("supplies/card.html", _card, ALL_ROWS)
SCENE = Panel("supplies/scene.html", _scene, ALL_ROWS | STASH_ROWS | {Calendar._meta.label_lower})
SETTINGS = Panel("supplies/settings.html", item_list_context, frozenset({ListedItem._meta.label_lower}))
