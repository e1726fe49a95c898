"""The pool that was left for the GM, on its character's card."""

from dice.services import cortex
from sheets.cortex.models import Challenge, TurnOrder
from sheets.cortex.saved_pools import left_pool
from sheets.models import ACTIVE, Character
from sheets.viewer import Viewer
from tables.registry import Data


def _turns(character: Character) -> list[Challenge]:
    """The Challenges against which it may take a turn now."""
    table = character.table
    if any(order.current != character.id for order in table.rows(TurnOrder)):
        return []
    running = (row for row in table.rows(Challenge) if row.status == "active")
    return [row for row in running if not (row.attacking or character.id in row.acted)]


def on_the_card(character: Character, viewer: Viewer, test: cortex.Test | None) -> Data | None:
    if not (viewer.gm and viewer.can_act and (pool := left_pool(character))):
        return None
    free = character.status == ACTIVE and not character.cortex.open_roll
    return {
        "name": pool["name"],
        **pool["left"],
        "answers": free and test and not test.waiting,
        "turns": _turns(character) if free and not test else [],
    }
