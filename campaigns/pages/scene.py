"""The running scene, its foes and the next scenes, on the table page."""

from sheets.games import GAMES, Game, Panel
from sheets.scenes.actions.running import running_challenges
from sheets.scenes.contents import foe_dice, unrevealed_in
from sheets.scenes.models import Status
from sheets.scenes.panels import BESIDE_SHEET
from sheets.scenes.store import foes_at, running_scene, scenes_at
from sheets.selectors import seen_at
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data

# The rest are on the page for preparing.
NEXT_SCENES = 3
WATCHES = BESIDE_SHEET.watches.union(*(game.scene_fields for game in GAMES.values()))


def games_played(table: Table, viewer: Viewer) -> list[Game]:
    return [game for game in GAMES.values() if game.played_at(table, seen_at(table, viewer.user_id))]


def _at_table(table: Table, viewer: Viewer) -> Data:
    context: Data = {"scene": (scene := running_scene(table)), "foes": foes_at(table)}
    if not viewer.gm:
        return context
    played = games_played(table, viewer)
    coming = list(scenes_at(table).filter(status=Status.PREPARED).only("table", "name")[:NEXT_SCENES])
    return context | {
        "hidden": unrevealed_in(scene) if scene else [],
        "coming": coming,
        "challenges": running_challenges(table) if coming else [],
        "opposition_form": next((game.opposition_form for game in played if game.opposition_form), ""),
        "rated": bool(foe_dice(table)),
    }


AT_TABLE = Panel("scenes/at_table.html", _at_table, WATCHES)
