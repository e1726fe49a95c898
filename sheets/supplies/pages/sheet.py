"""A character's supplies in play, the gear, stashes and shop beneath them, and the editor."""

from dice.services import supplies
from sheets.games import Panel
from sheets.models import Character
from sheets.supplies.models import Companion
from sheets.supplies.pages.shared import (
    ALL_ROWS,
    CHOICES,
    PURSE,
    STASH_ROWS,
    findable,
    in_play_for,
    item_list_context,
    lines_of,
    pack_context,
)
from sheets.supplies.pages.sharing import stashes_context
from sheets.supplies.store import always_carries, belongings_in, carries, in_play
from sheets.supplies.words.lines import rolled
from sheets.viewer import Viewer
from tables.registry import Data


def _rights(character: Character, viewer: Viewer) -> Data:
    """The pack of someone who is gone can still be shared out."""
    return {"viewer": in_play_for(character, viewer), "gives": viewer.can_act and character.table.shared}


def _sheet(character: Character, viewer: Viewer) -> Data:
    if not carries(character):
        return {}
    context = pack_context(character) | _rights(character, viewer)
    viewer = context["viewer"]
    pack, catalogue = context["pack"], context["catalogue"]
    # What happens at the table is not for those who only hold a share link.
    last = character.purse.last_roll if viewer.user_id else None
    lines = lines_of(pack, catalogue, last)
    return context | {
        "last_roll": last,
        "lines": lines,
        "marked": [line for line in lines if line.marked and viewer.can_act],
        "food": supplies.food(pack, catalogue),
        # Whoever rolled has heard it from the toast.
        "announcement": rolled(last) if last and last["by"] != viewer.user_id else "",
    }


def _gear(character: Character, viewer: Viewer) -> Data:
    gear, rights = belongings_in(character.purse).gear, _rights(character, viewer)
    return rights | {"on": carries(character) and bool(gear or rights["viewer"].can_act), "gear": gear}


def _stashes(character: Character, viewer: Viewer) -> Data:
    # They are the table's, and so not for those who only hold a share link.
    return stashes_context(character.table, viewer) if viewer.user_id and carries(character) else {}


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
        "findable": findable(pack, catalogue, viewer),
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
        "findable": findable(pack, catalogue, viewer),
        "companions": character.rows(Companion) if pack.companions else [],
    }


SHEET = Panel("supplies/sheet.html", _sheet, ALL_ROWS)
GEAR = Panel("supplies/gear.html", _gear, frozenset({f"{PURSE}.gear", f"{PURSE}.panel_on"}))
STASHES = Panel("supplies/stashes.html", _stashes, STASH_ROWS | {f"{PURSE}.panel_on"})
# Every roll changes the purse's row, but one in which the die holds changes no offer.
SHOP = Panel("supplies/shop.html", _shop, ALL_ROWS - {PURSE} | {f"{PURSE}.cents", f"{PURSE}.panel_on"})
EDITOR = Panel("supplies/editor.html", _editor, ALL_ROWS)
