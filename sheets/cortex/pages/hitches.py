"""What the GM can make of a roll's hitches."""

from dice.services import Refusal, cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.store import sheet_of
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def hitches(character: Character, viewer: Viewer) -> Data:
    left = sheet_of(character).aftermath
    if not (left and left.hitches and sees_roll(character, viewer)):
        raise Refusal("no_hitches", rule="C25")
    counts = [{"count": count, "die": cortex.hitch_die(count)} for count in range(1, left.hitches + 1)]
    return {"stresses": stress_names(character), "ladder": cortex.STRESS_LADDER, "counts": counts, "botch": left.botch}
