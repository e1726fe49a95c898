"""The public face of the rules: one namespace for each game, and what they share."""

from dice import cortex, foes, frequencies, ordinary, supplies
from dice.names import all_by_name, by_name, caseless, fold, visible
from dice.refusal import Invalid, Refusal
from dice.roller import PhysicalRoller, RandomRoller, Rolled, Roller

__all__ = [
    "Invalid",
    "PhysicalRoller",
    "RandomRoller",
    "Refusal",
    "Rolled",
    "Roller",
    "all_by_name",
    "by_name",
    "caseless",
    "cortex",
    "foes",
    "fold",
    "frequencies",
    "ordinary",
    "supplies",
    "visible",
]
