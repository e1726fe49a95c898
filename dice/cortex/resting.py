"""Rest (C22) and the end of a scene."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.assets import put_scene_asset
from dice.cortex.complications import put_scene_complication
from dice.cortex.growth import check_has_growth, gain_growth
from dice.cortex.harm import lower_stress
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Scene, Sheet, check_settled
from dice.cortex.stored import Json
from dice.cortex.traits import Stress
from dice.refusal import Invalid, Refusal


def _restore(draft: Draft, *, lowered: bool) -> None:
    """Takes back the temporary steps down, or those up. A challenged statement keeps its own (P5)."""
    for trait in draft.sheet.traits:
        if (steps := trait.shift + trait.challenged) and (steps < 0) == lowered:
            restored = draft.edit_trait(trait, shift=-trait.challenged)
            draft.note("restored", set=trait.set, name=trait.name, before=trait.current, after=restored.current)
    if draft.sheet.status == "out":
        draft.set_status("active")


def growth_choices(sheet: Sheet) -> tuple[Stress, ...]:
    """The stresses that a rest can copy to Growth, the default first."""
    copied = sheet.stress if sheet.ruleset.hack and sheet.ruleset.has_growth else ()
    return tuple(sorted((stress for stress in copied if stress.basic), key=lambda stress: -stress.die))


def rest_needs_choice(sheet: Sheet) -> bool:
    return len({stress.die for stress in growth_choices(sheet)}) > 1


def rest(sheet: Sheet, *, growth: str | None = None) -> Result:
    check_settled(sheet)
    if growth and not sheet.ruleset.hack:
        raise Invalid("hack_only", rule="C22")
    if growth:
        check_has_growth(sheet)
    copied = sheet.held_stress(growth, rule="C22") if growth else next(iter(growth_choices(sheet)), None)
    if copied and not copied.basic:
        raise Refusal("not_held", reason="stress_not_basic", rule="C22", name=copied.name)
    play = Play(sheet)
    if copied:
        gain_growth(play.actor, copied.die)
    for stress in sheet.stress:
        if stress.basic or stress.falls_at_rest:
            lower_stress(play.actor, stress, "rest")
    _restore(play.actor, lowered=True)
    play.actor.edit(can_reevaluate=True, contest_end=None)
    return play.result(growth=copied.name if copied else None)


def preview_rest(sheet: Sheet, *, growth: str | None = None) -> Json:
    """The outcome that a rest would have, leaving any open roll aside."""
    return rest(replace(sheet, open_roll=None), growth=growth).outcome


def close_scene(play: Play) -> None:
    for asset in play.scene.assets:
        if not asset.kept:
            put_scene_asset(play, asset, None)
    for complication in play.scene.complications:
        put_scene_complication(play, complication, None)
    play.scene = replace(play.scene, turn_order=None)
    for draft in play.others:
        _restore(draft, lowered=False)
        milestones = tuple(replace(each, ticked=False) for each in draft.sheet.milestones)
        draft.edit(aftermath=None, contest_end=None, loans=(), milestones=milestones)


def end_scene(scene: Scene, party: Sequence[Sheet]) -> Result:
    """Drops all that lasts for a scene, and lets the out rejoin. Abilities wait for a rest (C7)."""
    play = Play(scene=scene, others=party)
    close_scene(play)
    return play.result()
