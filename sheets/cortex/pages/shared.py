"""What a whole table shares, on its page and on each sheet: the doom pool, the turn order, timed tests and the like."""

from functools import partial

from dice.services import Refusal, cortex
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.scene_harm import complication_names
from sheets.cortex.rulesets import RULESET, ruleset_row
from sheets.cortex.scene_store import BANK, DOOM, SCENE_COMPLICATIONS, TIMED_TESTS, TURN_ORDER, scene_of
from sheets.cortex.store import KEY, actors_at, sheet_of
from sheets.games import Panel
from sheets.models import Character
from sheets.scenes.models import Foe
from sheets.selectors import characters_at
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data

FOE = Foe._meta.label_lower
WATCHES = frozenset({DOOM, BANK, TURN_ORDER, TIMED_TESTS, SCENE_COMPLICATIONS, RULESET, f"{FOE}.name", f"{FOE}.out"})
SCRIPTS = ("js/cortex/doom.js", "js/cortex/calling.js")


def turn_order(table: Table) -> Data | None:
    """None in a ruleset that has no turns. Before the first is named, `order` is None."""
    scene = scene_of(table)
    if not (scene.ruleset.has_actions and table.shared):
        return None
    order, actors = scene.turn_order, actors_at(table)
    return {
        "order": order,
        "actors": actors,
        "current": next((each for each in actors if order and each.id == order.current), None),
        "next": cortex.next_actors(order, actors),
        "ends_round": cortex.ends_round(order, actors),
    }


def _can_oppose(character: Character) -> bool:
    """It takes only the test and the roll, so that no traits are read."""
    test, roll = character.cortex.test, character.cortex.open_roll
    return cortex.can_oppose(
        cortex.Sheet(test=test and cortex.Test.from_json(test), open_roll=roll and cortex.OpenRoll.from_json(roll))
    )


def _no_total(scene: cortex.Scene, character: Character) -> Refusal | None:
    """Why the bank cannot buy one more die in the total that they face."""
    return cortex.why_not(partial(cortex.spend_bank, scene, "total", sheets=[sheet_of(character)]))


def spending(table: Table) -> Data:
    """For the GM's dialogs: whose tests a doom die or a PP could join, and what else a die could become."""
    scene = scene_of(table)
    characters = [each for each in characters_at(table) if each.system == KEY and not each.offered]
    complications = scene.ruleset.complications
    opposed = list(filter(_can_oppose, characters))
    return {
        "opposed": opposed,
        # A die that joins a reaction is thrown later, with it.
        "throws": any((each.cortex.test or {}).get("dice") for each in opposed),
        "no_total": {each.id: why for each in opposed if scene.ruleset.has_bank and (why := _no_total(scene, each))},
        "holders": characters if complications else [],
        "names": complication_names(table) if complications else [],
        "ends_scene": cortex.why_not(lambda: cortex.doom_dice(scene, cortex.ENDS_SCENE)),
    }


def shared_parts(table: Table) -> Data:
    scene = scene_of(table)
    return {
        "ruleset": scene.ruleset,
        "doom": scene.doom,
        "bank": scene.bank,
        "borrowed": BORROWED.on(table),
        "scene_complications": scene.complications,
        "running_timed_tests": cortex.running_timed_tests(scene),
        "turns": turn_order(table),
    }


def _on_a_sheet(character: Character, viewer: Viewer) -> Data:
    table = character.table
    if not (viewer.user_id and ruleset_row(table)):
        return {}
    # With no table page, the sheet is where its GM runs the scene.
    runs = viewer.can_act and not table.shared
    return shared_parts(table) | {"runs": runs, "spending": spending(table) if runs and viewer.dialog else None}


# What makes a character or a Challenge one who can take a turn.
ACTORS = {
    "cortex.challenge.status",
    *(f"sheets.character.{name}" for name in ("name", "status", "hidden", "offered", "archived", "table_id")),
}
PANELS: tuple[Panel, ...] = (Panel("cortex/shared.html", _on_a_sheet, WATCHES | ACTORS),)
