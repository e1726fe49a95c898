"""The traits to pick from, and Growth."""

from dice.services import cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.form_names import form_names
from sheets.cortex.pages.parts import steps
from sheets.cortex.pages.prompt import aftermath
from sheets.cortex.pages.sets import listed_sets
from sheets.cortex.picks import pool_request
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.terms import die_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def last_picks(character: Character, viewer: Viewer) -> cortex.PoolRequest:
    return pool_request(character.cortex.picks if viewer.can_act and sees_roll(character, viewer) else {})


def _to_pick(character: Character, viewer: Viewer, sheet: cortex.Sheet) -> Data:
    scene = scene_of(character.table) if viewer.user_id else cortex.Scene()
    request = cortex.trim_request(sheet, last_picks(character, viewer), scene=scene)
    return {
        "sheet": sheet,
        "names": form_names(character.table),
        "picked": cortex.preview_pool(sheet, request, scene=scene).free_ids,
        "scene_assets": scene.assets,
        "borrowed": BORROWED.on(character.table),
    }


def sets(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    return _to_pick(character, viewer, sheet) | {"sets": listed_sets(sheet, without=sheet.ruleset.stress_on)}


def stressed_set(character: Character, viewer: Viewer) -> Data:
    """The set whose traits each have a stress (P12). It is a panel of its own, so that no other set watches stress."""
    if not ruleset_of(character.table).stress_on:
        return {}
    sheet = sheet_of(character)
    [found] = [each for each in listed_sets(sheet) if each["key"] == sheet.ruleset.stress_on]
    for row in (row for top in found["rows"] for row in (top, *top["children"])):
        if (trait := row["trait"]) in sheet.stressable:
            row["track"] = {"key": sheet.track_of(trait), "title": trait.name, "held": cortex.stress_on(sheet, trait)}
            row["overtaken"] = bool(cortex.shaken(sheet, [trait]))
    found["tiles"] = False
    return _to_pick(character, viewer, sheet) | {"sets": [found], "stress_ladder": cortex.STRESS_LADDER}


def growth(character: Character, viewer: Viewer) -> Data:
    sheet = cortex.Sheet(growth=tuple(character.cortex.growth))
    dice = [
        {"die": die, "count": sheet.growth.count(die), "title": die_title(die), **steps(sheet, "growth", str(die), die)}
        for die in sorted(set(sheet.growth))
    ]
    return {
        "dice": dice,
        "ruleset": ruleset_of(character.table),
        "aftermath": aftermath(character, viewer),
        "borrowed": BORROWED.on(character.table),
    }
