"""Throwing a character's pool."""

from collections.abc import Sequence

from dice.cortex.calls import Call, ready_test, throw_test
from dice.cortex.choices import SUGGESTION
from dice.cortex.complications import put_complication
from dice.cortex.doom import is_static, read_difficulty
from dice.cortex.growth import gain_growth
from dice.cortex.notation import DifficultyLike
from dice.cortex.opposition import check_no_faces, joined
from dice.cortex.pending import OpenRoll, Opposing
from dice.cortex.picks import PoolRequest
from dice.cortex.plot_points import check_can_pay, earn, spend
from dice.cortex.pools import STRAINS, Pool, check_complete, preview_pool
from dice.cortex.resources import spend_resources
from dice.cortex.result import Draft, Play, Result
from dice.cortex.settling import describe_roll, settle
from dice.cortex.sfx import settle_sfx
from dice.cortex.state import NO_SCENE, Scene, Sheet, check_in_scene, check_settled
from dice.cortex.trait_stress import joining_stress, take_out_if_shaken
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
    check_can_pay(sheet.plot_points + pool.moves.hinder, pool.cost, hinder=pool.moves.hinder)
    return pool


def _strain(draft: Draft, trait: Trait, move: str) -> None:
    before = draft.sheet
    tired = draft.edit_trait(trait, shift=trait.shift - 1, challenged=trait.challenged + (move == "challenge"))
    draft.note("shifted", set=trait.set, name=trait.name, before=trait.current, after=tired.current)
    gain_growth(draft, trait.current)
    take_out_if_shaken(draft, before)


def _pay(play: Play, pool: Pool) -> None:
    """All that is due as the dice are thrown."""
    draft = play.actor
    spend(draft, pool.cost, "before_roll")
    if pool.moves.hinder:
        earn(draft, 1, "hinder")
    for pick in pool.picked:
        if pick.move in STRAINS and isinstance(pick.trait, Trait):
            _strain(draft, pick.trait, pick.move)
    spend_resources(draft, pool.resources)
    for complication in pool.complications:
        put_complication(draft, complication, None)
        earn(draft, 1, "complication")
    for each in pool.used:
        settle_sfx(play, each)


def own_call(sheet: Sheet, pool: Pool, difficulty: DifficultyLike | None, opposing: Sequence[Opposing]) -> Call | None:
    """The test that a roll calls for itself, in which the character is the one who acts (P15)."""
    if difficulty is None and not opposing:
        return None
    static = difficulty is not None and is_static(difficulty)
    stress = () if static else joining_stress(sheet, pool.traits, None)
    return Call(difficulty, opposing=(*opposing, *stress), acts=sheet.ruleset.has_actions)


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
    opposing: Sequence[Opposing] = (),
) -> Result:
    """Answers the pending test, if any. The roll stays open for `choose`, unless `auto` takes the suggestion."""
    if difficulty is not None:
        read_difficulty(difficulty, scene)
    check_settled(sheet)
    pool = ready_pool(sheet, request, scene)
    play = Play(sheet, scene, others)
    test = sheet.test
    if call := own_call(sheet, pool, difficulty, opposing):
        if test:
            raise Refusal("test_pending", reason="difficulty_already_set", rule="C12")
        test = throw_test(play, *ready_test(sheet, scene, call), opposition)
    elif test and test.has_gm_dice and sheet.ruleset.stress_on:
        # Only the roll holds this, since it may be secret and the sheet's test is not.
        test = joined(play, test, joining_stress(sheet, pool.traits, test), opposition)
    faces = tuple(die.face for die in roller.throw([die.die for die in (*pool.dice, *pool.resources)]))
    thrown = OpenRoll(
        pool.dice,
        faces[: len(pool.dice)],
        pool.moves,
        test,
        about,
        resources=pool.resources,
        resource_faces=faces[len(pool.dice) :],
        no_effect=not sheet.ruleset.has_effect,
        only_steps=not (sheet.ruleset.hack and sheet.ruleset.has_effect) or bool(test and test.acts),
    )
    _pay(play, pool)
    play.actor.edit(open_roll=thrown, aftermath=None, loans=())
    facts = settle(play, SUGGESTION, opposition) if auto else describe_roll(thrown)
    if not play.threw_dice:
        check_no_faces(opposition)
    play.threw_dice = True
    return play.result(**facts)
