"""The running scene on a sheet."""

from dataclasses import replace

from sheets.games import Panel
from sheets.models import Character
from sheets.scenes.models import Foe, Scene
from sheets.scenes.store import foes_at, running_scene
from sheets.viewer import Viewer
from tables.registry import Data


def _beside_sheet(character: Character, viewer: Viewer) -> Data:
    return {"scene": running_scene(character.table), "foes": foes_at(character.table)}


BESIDE_SHEET = Panel(
    "scenes/beside_sheet.html", _beside_sheet, frozenset({Scene._meta.label_lower, Foe._meta.label_lower})
)
ON_A_PHONE = replace(BESIDE_SHEET, template="scenes/above_sheet.html")
