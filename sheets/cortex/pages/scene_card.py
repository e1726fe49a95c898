"""A Cortex character at a glance."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.prepared import prepared
from dice.services import cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED, basic_stresses
from sheets.cortex.models import Trait
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.result import reading_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def _gauge(name: str, title: str, held: cortex.Stress | cortex.Trauma | None) -> Data:
    return {"id": held and held.id, "name": name, "title": title, "die": held and held.die}


def _gauges(character: Character, sheet: cortex.Sheet) -> list[Data]:
    """Every basic stress, held or not, then any other that is held."""
    names = stress_names(sheet, character.table)
    return [_gauge(each["key"], each["title"], each["held"]) for each in names]


@prepared
def _distinctions_at(table_id: str) -> QuerySet[Trait]:
    found = Trait.objects.filter(character__table_id=table_id, set="distinctions")
    return found.only("character", "name").order_by("position", "id")


def _distinctions(character: Character) -> list[str]:
    """One light query serves the whole table: its other traits, which no card shows, number over a hundred."""
    memo = character.table.memo
    if "distinctions" not in memo:
        memo["distinctions"] = _distinctions_at(character.table_id)
    return [each.name for each in memo["distinctions"] if each.character_id == character.id]


def _last_roll(character: Character, viewer: Viewer) -> Data | None:
    outcome = character.cortex.last_roll
    return reading_of(outcome) if outcome and sees_roll(character, viewer) else None


def _awaited(character: Character, test: cortex.Test | None, *, reading: bool) -> str:
    """What the table is waiting for, if anything."""
    if reading:
        return _("Reading the dice")
    if test is None or test.waiting:
        return _("Choosing Growth") if character.cortex.rest_offered else ""
    if test.kind == "defence":
        return _("To defend")
    if test.difficulty is None:
        return _("To roll")
    return _("To beat %(difficulty)s") % {"difficulty": test.difficulty}


def card(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character, traits=False)
    reading = bool(sheet.open_roll) and sees_roll(character, viewer)
    ones = sheet.open_roll or sheet.aftermath
    hitches = ones.hitches if ones and viewer.gm and BORROWED.on(character.table) else 0
    gauges, basic = _gauges(character, sheet), len(basic_stresses(character.table))
    traumas = [_gauge(each.name, stress_title(each.name), each) for each in sheet.trauma]
    return {
        "sheet": sheet,
        "distinctions": _distinctions(character),
        "stresses": gauges,
        "gauges": gauges[:basic],
        "scars": [each | {"set": "stress"} for each in gauges[basic:]] + [each | {"set": "trauma"} for each in traumas],
        "last": _last_roll(character, viewer),
        "awaited": _awaited(character, sheet.test, reading=reading),
        "reading": reading,
        "roll_id": character.cortex.roll_id if reading else "",
        "hitches": hitches,
        "hitch_die": cortex.hitch_die(hitches) if hitches else 0,
        "botch": bool(ones and ones.botch) if hitches else False,
    }
