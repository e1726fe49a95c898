"""Milestones, session records and the price list on a sheet (P21)."""

from collections.abc import Callable

from sheets.cortex.rulesets import RULESET
from sheets.games import Panel
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data

SHEET, TRAITS = "cortex.cortexsheet", "cortex.trait"

PANELS: tuple[Panel, ...] = ()
EDITORS: tuple[Panel, ...] = ()
DIALOGS: dict[str, Callable[[Character, Viewer], Data]] = {}
ADVANCEMENT = Panel(
    "cortex/advancement.html",
    watches=frozenset({f"{SHEET}.growth", f"{SHEET}.can_reevaluate", f"{TRAITS}.die", f"{TRAITS}.challenged", RULESET}),
)
