"""The GM's foes, at a table of any game."""

from dice.foes.foe import MAX_DICE, MAX_FOES, MAX_TRAITS, SIZES, STRESS_DICE, Foe, Trait
from dice.foes.lines import MAX_LINE, line_of, read_line
from dice.foes.moves import enter, find_foe, lose_die, pick, set_out, step_stress, take_stress, to_roll

__all__ = [
    "MAX_DICE",
    "MAX_FOES",
    "MAX_LINE",
    "MAX_TRAITS",
    "SIZES",
    "STRESS_DICE",
    "Foe",
    "Trait",
    "enter",
    "find_foe",
    "line_of",
    "lose_die",
    "pick",
    "read_line",
    "set_out",
    "step_stress",
    "take_stress",
    "to_roll",
]
