"""The dialogs that call a test from a sheet, or give one up, and the terms that they offer."""

from functools import partial

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.parts import complication_chips, difficulties, fellows, follows, stress_names
from sheets.cortex.recent import recent_complications
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import prefetch_sheets, sheet_of
from sheets.cortex.words.terms import pool_title, stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def harms(character: Character, viewer: Viewer) -> Data:
    """The stresses and the complications that could be named."""
    sheet = sheet_of(character)
    has_complications = sheet.ruleset.complications
    names = [*(stress_title(each.name) for each in sheet.complications)]
    names += recent_complications(character.table) if has_complications else []
    return {
        "stresses": stress_names(character),
        "ladder": cortex.STRESS_LADDER,
        "takes_stress": sheet.takes_stress(""),
        "has_complications": has_complications,
        "recent": list({cortex.fold(name): name for name in names}.values()),
    }


def _terms(character: Character, viewer: Viewer) -> Data:
    sheet, scene = sheet_of(character), scene_of(character.table)
    return harms(character, viewer) | {
        "ruleset": sheet.ruleset,
        "complications": complication_chips(sheet, scene),
        "timed_tests": cortex.running_timed_tests(scene),
    }


def _rows(**sets: tuple[cortex.Stress | cortex.Trauma | cortex.Complication, ...]) -> list[Data]:
    return [
        {"set": set, "key": each.name, "title": stress_title(each.name), "die": each.die}
        for set, held in sets.items()
        for each in held
    ]


def call_test(character: Character, viewer: Viewer) -> Data:
    sheet, scene = sheet_of(character), scene_of(character.table)
    offered, burdens = difficulties(scene), []
    if viewer.gm and BORROWED.on(character.table):
        stress = tuple(each for each in sheet.stress if not cortex.lies_on_trait(sheet, each))
        burdens = _rows(stress=stress, trauma=sheet.trauma)
    return _terms(character, viewer) | {
        "difficulties": offered,
        "usual": offered[0 if sheet.ruleset.has_doom else 2]["value"],
        "doom": scene.doom if viewer.gm and sheet.ruleset.has_doom else (),
        "burdens": burdens,
    }


def turn(character: Character, viewer: Viewer, challenge: str) -> Data:
    """Against a Challenge or a crisis."""
    return _terms(character, viewer) | {"challenge": scene_of(character.table).active_challenge(challenge)}


def contest(character: Character, viewer: Viewer) -> Data:
    scene = scene_of(character.table)
    usual = pool_title(scene.doom) if scene.ruleset.has_doom and scene.doom else "2d8"
    return _terms(character, viewer) | {"rivals": fellows(character, viewer), "usual": usual}


def recovery(character: Character, viewer: Viewer) -> Data:
    others = [c for c in fellows(character, viewer) if viewer.gm or c.owner_id == viewer.user_id or c.hireling]
    prefetch_sheets(others)
    patients = []
    for each in (character, *others):
        sheet = sheet_of(each)
        held = _rows(stress=sheet.stress, trauma=sheet.trauma, complications=sheet.complications)
        patients.append({"id": each.id, "name": each.name, "harms": held})
    of_scene = _rows(scene=scene_of(character.table).complications)
    patients.append({"id": character.id, "name": _("Scene"), "harms": of_scene})
    return {"patients": [each for each in patients if each["harms"]]}


def give_in(character: Character, viewer: Viewer) -> Data:
    attempt = partial(cortex.give_in, sheet_of(character), scene=scene_of(character.table))

    def price(stress: str | None = None, complication: str | None = None) -> str:
        return follows(attempt(stress=stress, complication=complication).outcome, character)

    context, usual = harms(character, viewer), price()
    ways = [each | {"price": price(stress=each["key"])} for each in context["stresses"]]
    any_name = _("Complication")
    can_name = cortex.why_not(partial(attempt, complication=any_name)) is None
    # Where the harm named makes no difference, there is nothing to choose.
    return context | {
        "price": usual,
        "ways": [way for way in ways if way["price"] != usual],
        "names_complication": can_name and price(complication=any_name) != usual,
    }
