"""Calling a test, and ending one with no roll (C12, C14, C16)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from dice.cortex.calls import Call, CallTerms, ready_test, throw_test
from dice.cortex.challenges import use_turn
from dice.cortex.contests import lose_contest, release_rival
from dice.cortex.opposition import check_no_faces, describe_test, oppose, shown
from dice.cortex.pending import Aftermath, Test
from dice.cortex.plot_points import earn
from dice.cortex.result import Play, Result
from dice.cortex.stakes import inflict_stake, with_stake
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.timed_tests import take_step
from dice.refusal import Refusal
from dice.roller import Roller


def call_test(sheet: Sheet, *, opposition: Roller, scene: Scene = NO_SCENE, **terms: Unpack[CallTerms]) -> Result:
    """Sets a difficulty, or takes a turn against a Challenge. `Call` explains the terms."""
    call, play = Call(**terms), Play(sheet)
    test = throw_test(play, *ready_test(sheet, scene, call), opposition)
    if not play.threw_dice:
        check_no_faces(opposition)
    play.actor.edit(test=test)
    burden = None
    if call.against_stress:
        burden = {"set": "stress", "name": sheet.held_stress(call.against_stress).name}
    elif call.against_trauma:
        burden = {"set": "trauma", "name": sheet.held_trauma(call.against_trauma).name}
    return play.result(**describe_test(test), burden=burden)


def call_group_test(
    sheets: Sequence[Sheet], *, opposition: Roller, scene: Scene = NO_SCENE, **terms: Unpack[CallTerms]
) -> Result:
    """One throw for all. Each character's own complications are thrown after it, and count for them alone (P11).

    The outcome tells the shared test, and lists under `own` each character whose test differs.
    """
    call = Call(**terms)
    if len(sheets) == 1:
        return call_test(sheets[0], opposition=opposition, scene=scene, **terms)
    shared = [each for each in call.opposing if not each.holder]
    common, against = ready_test(sheets[0], scene, replace(call, opposing=shared))
    own = [[each for each in call.opposing if each.holder == sheet.id] for sheet in sheets]
    tests = [
        ready_test(sheet, scene, replace(call, opposing=[*shared, *theirs]))[0]
        for sheet, theirs in zip(sheets, own, strict=True)
    ]
    play = Play(others=sheets)
    if common.acts or isinstance(against, int):
        check_no_faces(opposition)
        common, *tests = (throw_test(play, test, against, opposition) for test in (common, *tests))
    else:
        thrown = oppose(play, common, (*against, *(each.dice[0] for theirs in own for each in theirs)), opposition).dice
        first, rest = thrown[: len(against)], iter(thrown[len(against) :])
        common = shown(play, common, first)
        tests = [shown(play, t, (*first, *(next(rest) for _ in theirs))) for t, theirs in zip(tests, own, strict=True)]
    differing = []
    for draft, test, theirs in zip(play.others, tests, own, strict=True):
        draft.edit(test=test)
        if theirs:
            facts = {"difficulty": test.difficulty, "opposing": theirs, "dice": test.dice[len(common.dice) :]}
            differing.append({"character": draft.sheet.name, "character_id": draft.sheet.id, **facts})
    return play.result(**describe_test(common), burden=None, **({"own": differing} if differing else {}))


def _unanswered(sheet: Sheet) -> Test:
    if sheet.test is None:
        raise Refusal("no_test", rule="C14")
    if sheet.open_roll:
        raise Refusal("no_test", reason="already_rolled", rule="C12")
    return sheet.test


def give_in(
    sheet: Sheet,
    *,
    stress: str | None = None,
    complication: str | None = None,
    scene: Scene = NO_SCENE,
    others: Sequence[Sheet] = (),
) -> Result:
    test = _unanswered(sheet)
    if test.kind == "defence":
        raise Refusal("cannot_give_in", rule="C18")
    if test.contest and test.waiting:
        raise Refusal("cannot_give_in", reason="not_your_turn", rule="C27", rival=test.contest.rival_name)
    play = Play(sheet, scene, others)
    play.actor.edit(test=None, aftermath=Aftermath(opportunities=test.opportunities).or_none())
    if test.contest:
        lose_contest(play, test.contest, gave_in=True)
    if test.contest and test.contest.rolled:
        earn(play.actor, 1, "gave_in")
    elif test.difficulty is not None or test.acts:
        inflict_stake(play.actor, with_stake(test, sheet, stress, complication), "gave_in")
    use_turn(play, test)
    take_step(play, test, success=False)
    return play.result(success=False, kind=test.kind, difficulty=test.difficulty, opposition=describe_test(test))


def cancel_test(sheet: Sheet, *, others: Sequence[Sheet] = (), leaving: bool = False) -> Result:
    """Withdraws an unanswered test at no cost; a turn against a Challenge is not used.

    A contest ends for both. If the character is `leaving` the table, the rival's sheet says so.
    """
    test = _unanswered(sheet)
    play = Play(sheet, others=others)
    play.actor.edit(test=None)
    if test.contest:
        if test.waiting and (rival := play.draft_of(test.other_id)) and rival.sheet.open_roll:
            raise Refusal("no_test", reason="already_rolled", rule="C27")
        release_rival(play, test.contest, leaving=leaving)
    return play.result(**describe_test(test))


def withdraw(sheet: Sheet, *, others: Sequence[Sheet] = (), leaving: bool = False) -> Result:
    """Cancels whatever was left open: the test, and a roll that is not settled. What the throw cost stays paid."""
    if sheet.open_roll and not sheet.test:
        return Play(replace(sheet, open_roll=None)).result()
    return cancel_test(replace(sheet, open_roll=None), others=others, leaving=leaving)
