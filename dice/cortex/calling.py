"""Calling a test, and ending one with no roll (C12, C14, C16)."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.challenges import check_no_attack, use_turn
from dice.cortex.contests import lose_contest, release_rival
from dice.cortex.harm import inflict_stake
from dice.cortex.notation import Difficulty, DifficultyLike, parse_difficulty
from dice.cortex.opposition import (
    BURDENS,
    check_no_faces,
    describe_test,
    oppose,
    with_burden,
    with_opposing,
    with_stake,
)
from dice.cortex.pending import Aftermath, Opposing, Test
from dice.cortex.plot_points import earn
from dice.cortex.result import Play, Result
from dice.cortex.state import NO_SCENE, Scene, Sheet, check_free
from dice.refusal import Invalid, Refusal
from dice.roller import Roller


def call_test(
    sheet: Sheet,
    *,
    opposition: Roller,
    difficulty: DifficultyLike | None = None,
    stress: str | None = None,
    challenge: str | None = None,
    scene: Scene = NO_SCENE,
    against_stress: str | None = None,
    against_trauma: str | None = None,
    pending: Sequence[Test] = (),
    opposing: Sequence[Opposing] = (),
) -> Result:
    """Sets a `difficulty`, or takes a turn against a `challenge`. The `opposing` dice join either, or stand alone.

    `against_stress` and `against_trauma` are C26, a borrowed rule. `pending` are the table's unsettled tests: a turn
    waits for the Challenge's attack among them (C18).
    """
    against: Difficulty
    if (difficulty is not None or opposing) and not challenge:
        against, test = () if difficulty is None else parse_difficulty(difficulty), Test()
        check_free(sheet)
    elif challenge and difficulty is None:
        found = scene.active_challenge(challenge)
        check_free(sheet)
        check_no_attack(found, pending)
        if sheet.id in found.acted:
            raise Refusal("already_acted", rule="C16", character=sheet.name, name=found.name)
        against, stress = tuple(sorted(found.dice)), found.stress or stress
        test = Test("challenge", challenge_id=found.id, challenge_name=found.name, round=found.round)
    else:
        raise Invalid("difficulty_or_challenge", rule="C12")
    play = Play(sheet)
    if (against_stress or against_trauma) and any(each.source in BURDENS for each in opposing):
        raise Invalid("one_burden", rule="C26")
    against = with_burden(sheet, with_opposing(against, opposing), against_stress, against_trauma)
    test = replace(test, opposing=tuple(opposing))
    test = oppose(play, with_stake(test, sheet, stress), against, opposition)
    if not play.threw_dice:
        check_no_faces(opposition)
    play.actor.edit(test=test)
    burden = None
    if against_stress:
        burden = {"set": "stress", "name": sheet.held_stress(against_stress).name}
    elif against_trauma:
        burden = {"set": "trauma", "name": sheet.held_trauma(against_trauma).name}
    return play.result(**describe_test(test), burden=burden)


def _unanswered(sheet: Sheet) -> Test:
    if sheet.test is None:
        raise Refusal("no_test", rule="C14")
    if sheet.open_roll:
        raise Refusal("no_test", reason="already_rolled", rule="C12")
    return sheet.test


def give_in(
    sheet: Sheet, *, stress: str | None = None, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()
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
    elif test.difficulty is not None:
        inflict_stake(play.actor, with_stake(test, sheet, stress), "gave_in")
    use_turn(play, test)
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
