"""The sheet's editor."""

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.house_rules import BORROWED, basic_stresses
from sheets.cortex.pages import saved
from sheets.cortex.pages.harm import trauma_rows
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.sets import listed_sets
from sheets.cortex.pages.traits import growth
from sheets.cortex.rulesets import ruleset_row
from sheets.cortex.store import sheet_of
from sheets.cortex.trait_documents import fits_hack_lists
from sheets.cortex.words.terms import SFX_BENEFITS, sfx_costs, stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def _new_die(own: cortex.TraitSet) -> int:
    """A new trait starts at the size of the ruleset's last."""
    return (own.traits[-1]["die"] or cortex.NO_DIE) if own.traits else 6


def sets(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    found = listed_sets(sheet)
    for each in found:
        each["die"] = each["own"] and _new_die(each["own"])
        for row in (row for top in each["rows"] for row in (top, *top["children"])):
            row["fits_hack"] = fits_hack_lists(row["trait"])
    tracks = [(name, stress_title(name)) for name in basic_stresses(character.table)]
    effects = {"": _("Only narrated")} | {key: SFX_BENEFITS[key] for key in cortex.SFX_EFFECTS}
    costs = sfx_costs(has_doom=sheet.ruleset.has_doom)
    return {
        "sets": found,
        "ruleset": sheet.ruleset,
        "plain": ruleset_row(character.table) is None,
        "targets": [(each.key, each.title) for each in sheet.ruleset.sets],
        "ladder": cortex.LADDER,
        "counts": [(count, count) for count in range(1, cortex.MAX_COUNT + 1)],
        "terms": {"effects": effects, "costs": costs, "benefits": SFX_BENEFITS, "tracks": tracks},
        "borrowed": BORROWED.on(character.table),
    }


def stress(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    return {
        "ruleset": sheet.ruleset,
        "special": [each for each in sheet.stress if not each.basic],
        "trauma": trauma_rows(sheet),
        "stresses": [each for each in stress_names(character) if not cortex.find(sheet.trauma, each["key"])],
    }


def pools(character: Character, viewer: Viewer) -> Data:
    return growth(character, viewer) | saved.pools(character, viewer) | {"ladder": cortex.STRESS_LADDER}
