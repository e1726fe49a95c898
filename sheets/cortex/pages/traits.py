"""The traits to pick from, and Growth."""

from dice.services import cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import pool_request
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.form_names import form_names
from sheets.cortex.pages.parts import steps
from sheets.cortex.pages.prompt import aftermath
from sheets.cortex.pages.sets import listed_sets
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.terms import die_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def last_picks(character: Character, viewer: Viewer) -> cortex.PoolRequest:
    return pool_request(character.cortex.picks if viewer.can_act and sees_roll(character, viewer) else {})


def sets(character: Character, viewer: Viewer) -> Data:
    sheet, names = sheet_of(character), form_names(character.table)
    scene = scene_of(character.table) if viewer.user_id else cortex.Scene()
    request = cortex.trim_request(sheet, last_picks(character, viewer), scene=scene)
    return {
        "sheet": sheet,
        "sets": listed_sets(sheet),
        "names": names,
        "picked": cortex.preview_pool(sheet, request, scene=scene).free_ids,
        "scene_assets": scene.assets,
        "borrowed": BORROWED.on(character.table),
    }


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
