"""The sheet's editor."""

from django.utils.translation import gettext_lazy as _

from dice.services import cortex
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages import saved
from sheets.cortex.pages.harm import trauma_rows
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.traits import growth, trait_sets
from sheets.cortex.store import sheet_of
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data

SFX_EFFECTS = {
    "": _("Only narrated"),
    "add_d6": _("Add a d6"),
    "step_up": _("Step a die up"),
    "double": _("Double a die"),
}


def sets(character: Character, viewer: Viewer) -> Data:
    found = trait_sets(character)
    for each in found:
        # A new trait starts at the size of the template's last.
        each["die"] = cortex.TEMPLATE[each["key"]][-1][1]
    return {"sets": found, "ladder": cortex.LADDER, "effects": SFX_EFFECTS, "borrowed": BORROWED.on(character.table)}


def stress(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    return {
        "special": [each for each in sheet.stress if not each.basic],
        "trauma": trauma_rows(sheet),
        "stresses": [
            each for each in stress_names(sheet.stress, character.table) if not cortex.find(sheet.trauma, each["key"])
        ],
    }


def pools(character: Character, viewer: Viewer) -> Data:
    return growth(character, viewer) | saved.pools(character, viewer) | {"ladder": cortex.STRESS_LADDER}
