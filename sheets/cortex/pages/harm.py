"""Stress tracks, trauma and complications."""

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.parts import steps, stress_names
from sheets.cortex.rulesets import RULESET, ruleset_of
from sheets.cortex.store import complications_of, sheet_of, stress_of, trauma_of
from sheets.cortex.words.terms import stress_title
from sheets.games import Panel
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def trauma_rows(sheet: cortex.Sheet) -> list[Data]:
    return [
        {"held": held, "title": stress_title(held.name), **steps(sheet, "trauma", held.name, held.die)}
        for held in sheet.trauma
    ]


def _track_names(character: Character, viewer: Viewer, sheet: cortex.Sheet) -> list[Data]:
    on_traits = {sheet.track_of(trait) for trait in sheet.stressable}
    # The names that a table gave its stresses are no business of a share link's.
    return [
        each
        for each in stress_names(character)
        if each["key"] not in on_traits and (viewer.user_id or each["held"] or each["key"] not in sheet.named_stresses)
    ]


def _complication_rows(sheet: cortex.Sheet) -> list[Data]:
    return [
        {"held": held, "title": stress_title(held.name), **steps(sheet, "complications", held.id, held.die)}
        for held in sheet.complications
    ]


def all_held(character: Character, viewer: Viewer) -> Data:
    """For the top of a phone's sheet, where the tracks are far down."""
    if not (stress_of(character) or trauma_of(character) or complications_of(character)):
        return {}
    sheet = sheet_of(character)
    stress = [
        each | steps(sheet, "stress", each["key"], each["held"].die) for each in stress_names(character) if each["held"]
    ]
    trauma = [row | {"title": _("Trauma: %(name)s") % {"name": row["title"]}} for row in trauma_rows(sheet)]
    return {"rows": stress + trauma + _complication_rows(sheet), "ruleset": sheet.ruleset}


def tracks(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    names = _track_names(character, viewer, sheet)
    return {
        "tracks": [each | steps(sheet, "stress", each["key"], each["held"] and each["held"].die) for each in names],
        "ruleset": sheet.ruleset,
        "takes_stress": sheet.takes_stress(""),
        "trauma": trauma_rows(sheet),
        "ladder": cortex.STRESS_LADDER,
        "borrowed": BORROWED.on(character.table),
    }


def complications(character: Character, viewer: Viewer) -> Data:
    sheet = cortex.Sheet(complications=complications_of(character), ruleset=ruleset_of(character.table))
    rows = _complication_rows(sheet)
    return {"rows": rows, "in_ruleset": sheet.ruleset.complications, "borrowed": BORROWED.on(character.table)}


def _to_take(character: Character, viewer: Viewer) -> Data:
    ruleset = ruleset_of(character.table)
    takes_stress = bool(ruleset.stress_on) or cortex.Sheet(ruleset=ruleset).takes_stress("")
    return {"takes_stress": takes_stress, "takes_complications": ruleset.complications}


IN_MENU = Panel("cortex/take_harm.html", _to_take, frozenset({RULESET}))
