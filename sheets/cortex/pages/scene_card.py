"""A Cortex character at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from django.db.models import Prefetch, prefetch_related_objects
from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.models import Stress, Trait
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.result import reading_of
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from sheets.cortex.store import tracks_of, trauma_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data
from tables.rows import prefetch_rows


@dataclass(frozen=True)
class Summary:
    """What a card shows of a sheet. It is no `cortex.Sheet`, so it needs no traits and cannot be saved."""

    status: str
    plot_points: int
    growth: tuple[int, ...]
    test: cortex.Test | None


def prefetch_cards(characters: Sequence[Character]) -> None:
    """In the hack only the Distinctions: a party's other traits, which no card shows, number over a hundred."""
    if ruleset_row(characters[0].table):
        prefetch_rows(characters, Stress, Trait)
        return
    prefetch_rows(characters, Stress)
    distinctions = Trait.objects.filter(set="distinctions", parent="").only("character", "name", "position")
    prefetch_related_objects(characters, Prefetch("trait_set", distinctions, to_attr="distinctions"))


def _gauge(name: str, title: str, held: cortex.Stress | cortex.Trauma | None) -> Data:
    return {"id": held and held.id, "name": name, "title": title, "die": held and held.die}


def _gauges(character: Character) -> list[Data]:
    """Every basic stress, held or not, then any other that is held."""
    names = stress_names(character)
    return [_gauge(each["key"], each["title"], each["held"]) for each in names]


def _distinctions(character: Character) -> list[str]:
    if not hasattr(character, "distinctions"):
        prefetch_cards([character])
    return [each.name for each in sorted(character.distinctions, key=lambda row: row.order)]  # type: ignore[attr-defined]


def _traits(character: Character, *, has_tracks: bool) -> Data:
    """Who the character is, what is spent or shut down and, where no stress track takes the room, their best dice."""
    if not ruleset_row(character.table):
        return {"distinctions": _distinctions(character), "best": [], "marked": []}
    ruleset, traits = ruleset_of(character.table), [row.frozen for row in character.rows(Trait)]
    tops = {each.key: [t for t in traits if t.set == each.key and not t.parent] for each in ruleset.sets}
    first = "distinctions" if "distinctions" in tops else ruleset.sets[0].key
    prime = [tops[each.key] for each in ruleset.sets if each.prime and each.key != first and not has_tracks]
    best = [max(each, key=attrgetter("current")) for each in prime if each]
    return {
        "distinctions": [trait.name for trait in tops[first]],
        "best": [trait for trait in best if trait.die],
        "marked": [trait for trait in traits if trait.shutdown or trait.challenged or trait.spent],
    }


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
    row = character.cortex
    sheet = Summary(character.status, row.plot_points, tuple(row.growth), row.test and cortex.Test.from_json(row.test))
    reading = bool(row.open_roll) and sees_roll(character, viewer)
    ones = (
        cortex.OpenRoll.from_json(row.open_roll)
        if row.open_roll
        else row.aftermath and cortex.Aftermath.from_json(row.aftermath)
    )
    hitches = ones.hitches if ones and viewer.gm and BORROWED.on(character.table) else 0
    gauges, basic = _gauges(character), len(tracks_of(character))
    traumas = [_gauge(each.name, stress_title(each.name), each) for each in trauma_of(character)]
    return {
        "sheet": sheet,
        **_traits(character, has_tracks=bool(basic)),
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
