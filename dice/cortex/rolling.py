"""Throwing a character's pool."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.choices import SUGGESTION
from dice.cortex.growth import gain_growth
from dice.cortex.names import swap
from dice.cortex.notation import DifficultyLike, parse_difficulty
from dice.cortex.opposition import check_no_faces, oppose
from dice.cortex.pending import OpenRoll, Test
from dice.cortex.plot_points import check_can_pay, earn, spend
from dice.cortex.pools import Pool, PoolRequest, check_complete, preview_pool
from dice.cortex.result import Draft, Play, Result
from dice.cortex.settling import describe_roll, settle
from dice.cortex.state import NO_SCENE, Scene, Sheet, check_in_scene, check_settled
from dice.cortex.traits import Trait
from dice.refusal import Refusal
from dice.roller import Roller


def ready_pool(sheet: Sheet, request: PoolRequest, scene: Scene) -> Pool:
    """The pool, if the character may throw it."""
    check_in_scene(sheet)
    if sheet.test and sheet.test.contest and sheet.test.waiting:
        raise Refusal("test_pending", reason="rival_to_roll", rule="C27", rival=sheet.test.contest.rival_name)
    pool = preview_pool(sheet, request, scene=scene)
    check_complete(pool)
    check_can_pay(sheet.plot_points + request.hinder, pool.cost, hinder=request.hinder)
    return pool


def _go_all_out(draft: Draft, ability: Trait) -> None:
    tired = replace(ability, shift=ability.shift - 1)
    draft.edit(traits=swap(draft.sheet.traits, ability, tired))
    draft.note("shifted", set="abilities", name=ability.name, before=ability.current, after=tired.current)
    gain_growth(draft, ability.current)


def roll(
    sheet: Sheet,
    request: PoolRequest,
    *,
    roller: Roller,
    opposition: Roller,
    difficulty: DifficultyLike | None = None,
    auto: bool = False,
    scene: Scene = NO_SCENE,
    others: Sequence[Sheet] = (),
    about: str = "",
) -> Result:
    """Answers the pending test, if any. The roll stays open for `choose`, unless `auto` takes the suggestion."""
    against = None if difficulty is None else parse_difficulty(difficulty)
    check_settled(sheet)
    pool = ready_pool(sheet, request, scene)
    play = Play(sheet, scene, others)
    test = sheet.test
    if against is not None:
        if test:
            raise Refusal("test_pending", reason="difficulty_already_set", rule="C12")
        test = oppose(play, Test(), against, opposition)
    thrown = OpenRoll(pool.dice, tuple(die.face for die in roller.throw(pool.sizes)), pool.moves, test, about)

    draft = play.actor
    spend(draft, pool.cost, "before_roll")
    if request.hinder:
        earn(draft, 1, "hinder")
    if request.all_out and request.ability:
        _go_all_out(draft, sheet.trait("abilities", request.ability))
    draft.edit(open_roll=thrown, aftermath=None)
    facts = settle(play, SUGGESTION, opposition) if auto else describe_roll(thrown)
    if not play.threw_dice:
        check_no_faces(opposition)
    play.threw_dice = True
    return play.result(**facts)
