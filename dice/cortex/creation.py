"""A new sheet: the starting template, and the checks that any sheet must pass."""

from collections.abc import Iterable
from dataclasses import replace

from dice.cortex.growth import check_growth_room
from dice.cortex.ladder import MAX_PLOT_POINTS, MAX_TRAITS, check_die
from dice.cortex.names import clean_name, stress_name
from dice.cortex.state import Sheet
from dice.cortex.traits import SFX_EFFECTS, TRAIT_SETS, Sfx, Stress, Trait, check_stress_die, new_stress
from dice.names import caseless
from dice.refusal import Invalid

# Names are English, for the caller to translate.
TEMPLATE: dict[str, tuple[tuple[str, int], ...]] = {
    "distinctions": (("Far from home", 8), ("Never breaks a promise", 8), ("Too curious", 8)),
    "abilities": (("Might", 10), ("Agility", 8), ("Wits", 8), ("Insight", 8), ("Presence", 6), ("Will", 6)),
    "motives": (("Duty", 10), ("Freedom", 8), ("Glory", 8), ("Justice", 6), ("Love", 6), ("Truth", 4)),
    "specialties": (("Swordplay", 6), ("Tracking", 6)),
    "assets": (("Worn map", 6),),
}
TEMPLATE_PLOT_POINTS = 1
MAX_SFX = 20


def clean_sfx(sfx: Sfx) -> Sfx:
    if sfx.effect and sfx.effect not in SFX_EFFECTS:
        raise Invalid("bad_sfx_effect", rule="C30", effect=sfx.effect)
    _check_plot_points(sfx.cost)
    return replace(sfx, name=clean_name(sfx.name), effect=sfx.effect or None)


def clean_trait(trait: Trait) -> Trait:
    if trait.set not in TRAIT_SETS:
        raise Invalid("unknown_set", set=trait.set)
    check_die(trait.die)
    if trait.sfx and trait.set != "distinctions":
        raise Invalid("sfx_needs_distinction", rule="C30", name=trait.name)
    if len(trait.sfx) > MAX_SFX:
        raise Invalid("too_many_sfx", limit=MAX_SFX)
    _check_distinct("sfx", (sfx.name for sfx in trait.sfx))
    # Only an Ability is ever a step down (C7), and only an Asset a step up (C15).
    shift = (trait.current - trait.die) // 2
    shift = {"abilities": min(shift, 0), "assets": max(shift, 0)}.get(trait.set, 0)
    return replace(trait, name=clean_name(trait.name), shift=shift, sfx=tuple(map(clean_sfx, trait.sfx)))


def _clean_stress(stress: Stress) -> Stress:
    facts = {name: value for name, value in vars(stress).items() if name != "peak"}
    return replace(new_stress(**facts), peak=check_die(max(stress.peak, stress.die)))


def _check_plot_points(count: int) -> None:
    if not 0 <= count <= MAX_PLOT_POINTS:
        raise Invalid("bad_plot_points", limit=MAX_PLOT_POINTS)


def _check_distinct(set: str, names: Iterable[str]) -> None:
    """Stored names may fold alike. `namesakes` holds new ones to the stricter rule."""
    seen: dict[str, None] = {}
    for name in names:
        if caseless(name) in seen:
            raise Invalid("duplicate_name", set=set, name=name)
        seen[caseless(name)] = None


def clean_sheet(sheet: Sheet) -> Sheet:
    """A new or edited sheet, checked, with names tidied and Growth sorted."""
    if max(len(sheet.traits), len(sheet.stress), len(sheet.trauma)) > MAX_TRAITS:
        raise Invalid("too_many_traits", limit=MAX_TRAITS)
    check_growth_room(sheet, 0)
    _check_plot_points(sheet.plot_points)
    if any(check_die(die) == 4 for die in sheet.growth):
        raise Invalid("d4_growth", rule="C11")
    sheet = replace(
        sheet,
        traits=tuple(map(clean_trait, sheet.traits)),
        stress=tuple(map(_clean_stress, sheet.stress)),
        trauma=tuple(replace(t, name=stress_name(t.name), die=check_stress_die(t.die)) for t in sheet.trauma),
        growth=tuple(sorted(sheet.growth)),
    )
    for set in TRAIT_SETS:
        _check_distinct(set, (trait.name for trait in sheet.traits_in(set)))
    _check_distinct("stress", (stress.name for stress in sheet.stress))
    _check_distinct("trauma", (trauma.name for trauma in sheet.trauma))
    return sheet
