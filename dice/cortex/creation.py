"""The checks that any new or edited sheet must pass."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dice.cortex.complications import check_complications
from dice.cortex.growth import check_growth_room
from dice.cortex.ladder import (
    MAX_BOXES,
    MAX_COUNT,
    MAX_COUNTER,
    MAX_HERO_DICE,
    MAX_PLOT_POINTS,
    MAX_TRAITS,
    check_die,
    steps_between,
)
from dice.cortex.milestones import clean_milestones
from dice.cortex.names import clean_name, stress_name
from dice.cortex.rulesets import Ruleset
from dice.cortex.state import Sheet
from dice.cortex.traits import (
    NO_DIE,
    SFX_BENEFITS,
    SFX_COSTS,
    SFX_EFFECTS,
    Sfx,
    Stress,
    Trait,
    check_stress_die,
    new_stress,
)
from dice.names import caseless
from dice.refusal import Invalid

TEMPLATE_PLOT_POINTS = 1
MAX_SFX = 20
_BLANK = Sheet()


def clean_sfx(sfx: Sfx) -> Sfx:
    if sfx.effect and sfx.effect not in SFX_EFFECTS:
        raise Invalid("bad_sfx_effect", rule="C30", effect=sfx.effect)
    if not (set(sfx.costs) <= set(SFX_COSTS) and set(sfx.benefits) <= set(SFX_BENEFITS)):
        raise Invalid("bad_sfx_terms", rule="P7", name=sfx.name)
    _check_plot_points(sfx.cost)
    return replace(
        sfx,
        name=clean_name(sfx.name),
        effect=sfx.effect or None,
        costs=tuple(each for each in SFX_COSTS if each in sfx.costs),
        benefits=tuple(each for each in SFX_BENEFITS if each in sfx.benefits and each != sfx.effect),
        stress=sfx.stress and stress_name(sfx.stress),
    )


def with_term(sfx: Sfx, term: str, *, on: bool) -> Sfx:
    """With one cost or benefit switched on or off."""
    field = "costs" if term in SFX_COSTS else "benefits"
    terms = (*(each for each in getattr(sfx, field) if each != term), *([term] if on else []))
    changes: dict[str, Any] = {field: terms, "effect": None if sfx.effect == term and not on else sfx.effect}
    return replace(sfx, **changes)


def with_sound_steps(trait: Trait, ruleset: Ruleset) -> Trait:
    """Less the temporary steps that its set cannot give, since nothing there would take them back.

    Only a move leaves a trait a step down (P5), and only an Asset is ever a step up (C15).
    """
    shift = steps_between(trait.die, trait.current)
    challenged = max(0, min(trait.challenged, -shift))
    if shift > 0 and trait.set != "assets":
        shift = 0
    elif shift < 0 and trait.set in ruleset.by_key and "all_out" not in ruleset.moves_of(trait.set):
        shift = -challenged
    return replace(trait, shift=shift, challenged=challenged)


def clean_trait(trait: Trait, sheet: Sheet = _BLANK) -> Trait:
    """A trait for that sheet. Whatever it brought from another ruleset it may keep, such as SFX or a statement."""
    if trait.set not in sheet.titles:
        raise Invalid("unknown_set", set=trait.set)
    if trait.die != NO_DIE:
        check_die(trait.die)
    if not 1 <= trait.count <= MAX_COUNT:
        raise Invalid("bad_dice_count", rule="P4", name=trait.name, limit=MAX_COUNT)
    counter = (trait.counter or 0) if trait.boxes else trait.counter
    if not (0 <= trait.boxes <= MAX_BOXES and 0 <= (counter or 0) <= (trait.boxes or MAX_COUNTER)):
        raise Invalid("bad_counter", rule="P9", name=trait.name, limit=MAX_COUNTER, boxes=MAX_BOXES)
    if len(trait.sfx) > MAX_SFX:
        raise Invalid("too_many_sfx", limit=MAX_SFX)
    _check_distinct("sfx", (sfx.name for sfx in trait.sfx))
    return replace(
        with_sound_steps(trait, sheet.ruleset),
        name=clean_name(trait.name),
        spent=max(0, min(trait.spent, trait.count)),
        counter=counter,
        sfx=tuple(map(clean_sfx, trait.sfx)),
    )


def _check_parents(sheet: Sheet) -> None:
    for trait in sheet.traits:
        parent = sheet.parent_of(trait)
        if trait.parent and (parent is None or parent.parent or parent.set != trait.set):
            raise Invalid("sub_traits_too_deep", rule="P2", name=trait.name)


def _clean_stress(stress: Stress) -> Stress:
    facts = {name: value for name, value in vars(stress).items() if name != "peak"}
    return replace(new_stress(**facts), peak=check_die(max(stress.peak, stress.die)))


def _check_plot_points(count: int) -> None:
    if not 0 <= count <= MAX_PLOT_POINTS:
        raise Invalid("bad_plot_points", limit=MAX_PLOT_POINTS)


def _check_distinct(set: str, names: Iterable[str], title: str = "") -> None:
    """Stored names may fold alike. `namesakes` holds new ones to the stricter rule."""
    seen: dict[str, None] = {}
    for name in names:
        if caseless(name) in seen:
            raise Invalid("duplicate_name", set=set, name=name, title=title)
        seen[caseless(name)] = None


def clean_sheet(sheet: Sheet) -> Sheet:
    """A new or edited sheet, checked, with names tidied and Growth sorted."""
    if max(len(sheet.traits), len(sheet.stress), len(sheet.trauma)) > MAX_TRAITS:
        raise Invalid("too_many_traits", limit=MAX_TRAITS)
    if len(sheet.hero_dice) > MAX_HERO_DICE:
        raise Invalid("too_many_hero_dice", rule="P17", limit=MAX_HERO_DICE)
    check_growth_room(sheet, 0)
    _check_plot_points(sheet.plot_points)
    if any(check_die(die) == 4 for die in sheet.growth):
        raise Invalid("d4_growth", rule="C11")
    sheet = replace(
        sheet,
        traits=tuple(clean_trait(trait, sheet) for trait in sheet.traits),
        stress=tuple(map(_clean_stress, sheet.stress)),
        trauma=tuple(replace(t, name=stress_name(t.name), die=check_stress_die(t.die)) for t in sheet.trauma),
        growth=tuple(sorted(sheet.growth)),
        complications=tuple(replace(c, name=clean_name(c.name), die=check_die(c.die)) for c in sheet.complications),
        hero_dice=tuple(sorted(map(check_die, sheet.hero_dice))),
        milestones=clean_milestones(sheet.milestones),
        recalled_points=min(sheet.recalled_points, sheet.plot_points),
    )
    _check_parents(sheet)
    for set, parent in dict.fromkeys((trait.set, trait.parent) for trait in sheet.traits):
        names = (trait.name for trait in sheet.traits_in(set) if trait.parent == parent)
        _check_distinct(set, names, sheet.title_of(set))
    _check_distinct("stress", (stress.name for stress in sheet.stress))
    _check_distinct("trauma", (trauma.name for trauma in sheet.trauma))
    check_complications(each.name for each in sheet.complications)
    return sheet
