"""What the GM makes of a roll's hitches (C25, P11, P13, P14)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.challenges import feed_challenge
from dice.cortex.complications import complicate, complicate_scene, complication_name
from dice.cortex.doom import change_doom_die, check_has_doom, doom_dice
from dice.cortex.harm import inflict
from dice.cortex.ladder import shifted
from dice.cortex.names import find, stress_name
from dice.cortex.pending import Aftermath
from dice.cortex.plot_points import earn
from dice.cortex.result import Play, Result
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.refusal import Invalid, Refusal


def hitch_die(count: int) -> int:
    """The stress or complication that so many hitches buy."""
    return shifted(6, count - 1)


def doom_steps(scene: Scene, hitched: int) -> tuple[int, ...]:
    """The sizes of doom die that such a hitch could step up."""
    return tuple(sorted({die for die in scene.doom if die < hitched}))


def _left(sheet: Sheet, count: int | None) -> tuple[Aftermath, int]:
    left = sheet.aftermath
    if left is None or not left.hitches:
        raise Refusal("no_hitches", rule="C25")
    count = left.hitches if count is None else count
    if not 1 <= count <= left.hitches:
        raise Invalid("bad_hitch_count", rule="C25", hitches=left.hitches)
    return left, count


def buy_hitches(
    sheet: Sheet,
    stress: str | None = None,
    *,
    count: int | None = None,
    complication: str | None = None,
    on_scene: bool = False,
    scene: Scene = NO_SCENE,
) -> Result:
    """The last settled roll's hitches, or `count` of them, become a stress or a complication, once, for 1 PP."""
    left, count = _left(sheet, count)
    if bool(stress) == bool(complication) or (on_scene and stress):
        raise Invalid("one_use_of_hitches", rule="C25")
    play, die = Play(sheet, scene), hitch_die(count)
    earn(play.actor, 0 if left.botch else 1, "hitches")
    facts = {}
    if stress:
        if not sheet.takes_stress(stress):
            raise Invalid("no_stress", rule="P11")
        held = find(sheet.stress, stress)
        name = held.name if held else stress_name(stress)
        inflict(play.actor, name, die, "hitches")
    else:
        name = facts["complication"] = complication_name(scene if on_scene else sheet, complication or "")
        if on_scene:
            complicate_scene(play, name, die)
        else:
            complicate(play.actor, name, die)
    play.actor.edit(aftermath=replace(left, hitches=0, hitched=()).or_none())
    return play.result(name=name, die=die, hitches=count, botch=left.botch, **facts)


def _buy_dice(sheet: Sheet, scene: Scene, dice: Sequence[int], count: int | None) -> tuple[Play, tuple[int, ...]]:
    """Those hitched `dice`, or else the largest. Each is bought by itself, so the rest can still be."""
    left, count = _left(sheet, len(dice) if dice and count is None else count)
    if dice and count != len(dice):
        raise Invalid("bad_hitch_count", rule="C25", hitches=left.hitches)
    bought = Counter(dice or left.hitched_dice[-count:])
    for die in bought - Counter(left.hitched_dice):
        raise Refusal("no_hitches", reason="not_hitched", rule="P13", die=die)
    rest = tuple(sorted((Counter(left.hitched_dice) - bought).elements()))
    play = Play(sheet, scene)
    earn(play.actor, 0 if left.botch else count, "hitches")
    play.actor.edit(aftermath=replace(left, hitches=len(rest), hitched=rest).or_none())
    return play, tuple(sorted(bought.elements()))


def _bought(play: Play, name: str, dice: tuple[int, ...]) -> Result:
    left = play.actor.before.aftermath
    return play.result(name=name, hitched=dice, hitches=len(dice), botch=bool(left and left.botch))


def buy_doom(
    sheet: Sheet, scene: Scene, *, dice: Sequence[int] = (), count: int | None = None, step_up: int | None = None
) -> Result:
    """Each hitch adds a die of its size. Or one hitch steps up the smaller doom die `step_up`."""
    check_has_doom(scene)
    play, bought = _buy_dice(sheet, scene, dice, 1 if step_up and not dice and count is None else count)
    if step_up is None:
        for die in bought:
            change_doom_die(play, None, die)
    else:
        doom_dice(scene, (step_up,))
        if len(bought) > 1 or step_up not in doom_steps(scene, bought[0]):
            raise Refusal("illegal_choice", reason="doom_step", rule="P13")
        change_doom_die(play, step_up, step_up + 2)
    return _bought(play, "", bought)


def buy_crisis_dice(
    sheet: Sheet, scene: Scene, challenge: str, *, dice: Sequence[int] = (), count: int | None = None
) -> Result:
    """Each hitch adds a die of its size. The hack's own Challenges take none."""
    found = scene.active_challenge(challenge)
    if sheet.ruleset.hack and not found.crisis:
        raise Invalid("not_a_crisis", rule="P14", name=found.name)
    play, bought = _buy_dice(sheet, scene, dice, count)
    feed_challenge(play, found, bought)
    return _bought(play, found.name, bought)
