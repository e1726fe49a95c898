"""The hero dice that a sheet holds (P17)."""

from collections import Counter

from dice.services import cortex
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.words.terms import die_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def held(character: Character, viewer: Viewer) -> Data:
    counts = sorted(Counter(character.cortex.hero_dice).items())
    return {
        "dice": [{"die": die, "count": count, "title": die_title(die)} for die, count in counts],
        "banked": ruleset_of(character.table).hero_dice,
        "ladder": cortex.LADDER,
    }
