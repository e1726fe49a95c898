"""Ordinary dice on a sheet, in its editor and on the table page."""

from sheets.games import GAMES, Panel
from sheets.models import Character
from sheets.selectors import seen_at
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data

WATCHES = frozenset({f"{Character._meta.label_lower}.saved_rolls"})


def _on_sheet(character: Character, viewer: Viewer) -> Data:
    return {"prominent": GAMES[character.system].needs_ordinary_dice}


def _at_table(table: Table, viewer: Viewer) -> Data:
    played = [each for each in seen_at(table, viewer.user_id) if each.owner_id == viewer.user_id or each.hireling]
    return {
        "prominent": GAMES[table.game].needs_ordinary_dice,
        "played": [each for each in played if each.saved_rolls and not each.offered],
    }


ON_SHEET = Panel("sheets/ordinary/sheet.html", _on_sheet, WATCHES)
EDITOR = Panel("sheets/ordinary/editor.html", _on_sheet, WATCHES)
AT_TABLE = Panel("sheets/ordinary/table.html", _at_table, WATCHES)
