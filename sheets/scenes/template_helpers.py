"""Foes' lines, for templates."""

from dice.services import foes
from sheets.scenes.words import foe_line

FILTERS = {"foe_line": foe_line, "as_foe": foes.read_line}
