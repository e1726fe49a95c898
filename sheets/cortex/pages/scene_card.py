"""A Cortex character at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.models import Stress, Trait, TurnOrder
from sheets.cortex.pages.hitches import crises_at, only_stress, unbought
from sheets.cortex.pages.left_pool import on_the_card
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.result import reading_of
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from sheets.cortex.store import complications_of, sheet_of, tracks_of, trauma_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data
from tables.rows import prefetch_rows

MOST_TRAITS = 4


@dataclass(frozen=True)
class Summary:
    """What a card shows of a sheet. It is no `cortex.Sheet`, so it needs no traits and cannot be saved."""

    status: str
    plot_points: int
    growth: tuple[int, ...]
    test: cortex.Test | None


def prefetch_cards(characters: Sequence[Character]) -> None:
    """In the hack a party's traits, which number over a hundred, are read as the few columns that a card needs."""
    if ruleset_row(characters[0].table):
        prefetch_rows(characters, Stress, Trait)
        return
    prefetch_rows(characters, Stress)
    found: dict[str, list[cortex.Trait]] = {each.id: [] for each in characters}
    rows = Trait.objects.filter(character__in=found, parent="").order_by("position", "id")
    for holder, id, set, name, die, shift in rows.values_list("character", "id", "set", "name", "die", "shift"):
        found[holder].append(cortex.Trait(id=id, set=set, name=name, die=die, shift=shift))
    for each in characters:
        vars(each)["card_traits"] = found[each.id]


def _gauge(name: str, title: str, held: cortex.Stress | cortex.Trauma | None) -> Data:
    return {"id": held and held.id, "name": name, "title": title, "die": held and held.die}


def _gauges(character: Character) -> list[Data]:
    """Every basic stress, held or not, then any other that is held."""
    names = stress_names(character)
    gauges = [_gauge(each["key"], each["title"], each["held"]) for each in names]
    if ruleset_of(character.table).stress_on:
        sheet = sheet_of(character)
        overtaken = {sheet.track_of(trait) for trait in cortex.shaken(sheet)}
        sizes = {sheet.track_of(trait): trait.current for trait in sheet.stressable}
        for gauge in gauges:
            gauge.update(trait_die=sizes.get(gauge["name"]), overtaken=gauge["name"] in overtaken)
    return gauges


def _traits_of(character: Character) -> list[cortex.Trait]:
    if ruleset_row(character.table):
        return [row.frozen for row in character.rows(Trait)]
    if "card_traits" not in vars(character):
        prefetch_cards([character])
    return vars(character)["card_traits"]


def _best(traits: Sequence[cortex.Trait]) -> cortex.Trait | None:
    """Of one set. A group has no die, so its sub-traits stand for it (P3)."""
    groups = {trait.id for trait in traits if not trait.die}
    rated = (trait for trait in traits if trait.die and (not trait.parent or trait.parent in groups))
    return max(rated, key=attrgetter("current"), default=None)


def _traits(character: Character) -> Data:
    """Who the character is, the best die of each other set, and what is spent or shut down."""
    ruleset, traits = ruleset_of(character.table), _traits_of(character)
    first = "distinctions" if "distinctions" in ruleset.by_key else ruleset.sets[0].key
    others = sorted(
        (each for each in ruleset.sets if each.key != first and each.use == "pool"), key=lambda s: not s.prime
    )
    best = filter(None, (_best([trait for trait in traits if trait.set == each.key]) for each in others))
    return {
        "distinctions": [trait.name for trait in traits if trait.set == first and not trait.parent],
        "best": list(best)[:MOST_TRAITS],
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
    if test.acts:
        return _("To act")
    if test.difficulty is None:
        return _("To roll")
    return _("To beat %(difficulty)s") % {"difficulty": test.difficulty}


def _stress_for(character: Character, left: cortex.Aftermath) -> Data:
    """The hack's dialog, which is small enough to come with the card."""
    die, crises = cortex.hitch_die(left.hitches), crises_at(character.table)
    return {"die": die, "botch": left.botch, "dice": left.hitched_dice, "crises": crises}


def card(character: Character, viewer: Viewer) -> Data:
    row, table, ruleset = character.cortex, character.table, ruleset_of(character.table)
    sheet = Summary(character.status, row.plot_points, tuple(row.growth), row.test and cortex.Test.from_json(row.test))
    reading = bool(row.open_roll) and sees_roll(character, viewer)
    left = unbought(character) if viewer.gm and BORROWED.on(table) else None
    gauges, basic = _gauges(character), len(tracks_of(character))
    traumas = [_gauge(each.name, stress_title(each.name), each) for each in trauma_of(character)]
    return {
        "sheet": sheet,
        **_traits(character),
        "stresses": gauges,
        "tracks": gauges[:basic],
        "scars": [each | {"set": "stress"} for each in gauges[basic:]] + [each | {"set": "trauma"} for each in traumas],
        "last": _last_roll(character, viewer),
        "awaited": _awaited(character, sheet.test, reading=reading),
        "reading": reading,
        "left_pool": on_the_card(character, viewer, sheet.test),
        "roll_id": character.cortex.roll_id if reading else "",
        "hitches": left.hitches if left else 0,
        "stress_for": _stress_for(character, left) if left and only_stress(character) else None,
        "complications": complications_of(character),
        "gives_complications": viewer.gm and viewer.can_act and ruleset.complications,
        "loans": [cortex.Loan.from_json(each) for each in row.loans],
        "shows_xp": bool(row.xp) or ruleset.advancement == "milestones",
        "has_turn": ruleset.has_actions and any(each.current == character.id for each in table.rows(TurnOrder)),
    }
