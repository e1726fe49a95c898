"""The ways in which a character can help (P18)."""

from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.pages.parts import fellows
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.models import ACTIVE, Character
from sheets.viewer import Viewer
from tables.registry import Data


def helping(character: Character, viewer: Viewer) -> Data:
    require_borrowed(character.table)
    sheet = sheet_of(character)
    return {
        "helped": [each for each in fellows(character, viewer) if each.status == ACTIVE],
        "traits": [trait for key in sheet.titles for trait in sheet.traits_in(key) if sheet.can_roll(trait)],
        "assets": [each for each in scene_of(character.table).assets if not each.kept],
    }
