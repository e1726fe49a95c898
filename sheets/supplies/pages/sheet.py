"""A character's supplies in play, the shop beneath them, and the editor."""

from dice.services import supplies
from sheets.games import Panel
from sheets.models import Character
from sheets.supplies.models import Companion, Purse
from sheets.supplies.pages.shared import ALL_ROWS, CHOICES, in_play_for, item_list_context, lines_of, pack_context
from sheets.supplies.store import always_carries, carries, in_play
from sheets.supplies.words.lines import rolled
from sheets.viewer import Viewer
from tables.registry import Data


def _findable(pack: supplies.Pack, catalogue: supplies.Catalogue, viewer: Viewer) -> list[supplies.Item]:
    carried = {supply.item for supply in pack.supplies}
    return [item for item in catalogue.items if item.for_sale or viewer.gm or item.key in carried]


def _sheet(character: Character, viewer: Viewer) -> Data:
    if not carries(character):
        return {}
    context, viewer = pack_context(character), in_play_for(character, viewer)
    pack, catalogue = context["pack"], context["catalogue"]
    # What happens at the table is not for those who only hold a share link.
    last = character.purse.last_roll if viewer.user_id else None
    lines = lines_of(pack, catalogue, last)
    return context | {
        "viewer": viewer,
        "last_roll": last,
        "lines": lines,
        "marked": [line for line in lines if line.marked and viewer.can_act],
        "food": supplies.food(pack, catalogue),
        # Whoever rolled has heard it from the toast.
        "announcement": rolled(last) if last and last["by"] != viewer.user_id else "",
    }


def _shop(character: Character, viewer: Viewer) -> Data:
    if not (viewer.can_act and carries(character) and in_play(character)):
        return {}
    context = pack_context(character)
    pack, catalogue = context["pack"], context["catalogue"]
    return context | {
        **CHOICES,
        "marked": supplies.dice_in_use(pack, supplies.marked_ammunition(pack, catalogue)),
        "food": supplies.dice_in_use(pack, supplies.food(pack, catalogue)),
        "offers": supplies.shop_offers(pack, catalogue),
        "findable": _findable(pack, catalogue, viewer),
    }


def _editor(character: Character, viewer: Viewer) -> Data:
    if not (viewer.can_act and carries(character)):
        return {"off": True}
    context = pack_context(character)
    pack, catalogue = context["pack"], context["catalogue"]
    return context | {
        **item_list_context(character.table, viewer),
        "off": False,
        "always": always_carries(character),
        "lines": lines_of(pack, catalogue),
        "findable": _findable(pack, catalogue, viewer),
        "companions": character.rows(Companion) if pack.companions else [],
    }


SHEET = Panel("supplies/sheet.html", _sheet, ALL_ROWS)
# Every roll changes the purse's row, but one in which the die holds changes no offer.
SHOP = Panel(
    "supplies/shop.html", _shop, ALL_ROWS - {Purse._meta.label_lower} | {"supplies/edit-purse", "supplies/switch-panel"}
)
EDITOR = Panel("supplies/editor.html", _editor, ALL_ROWS)
