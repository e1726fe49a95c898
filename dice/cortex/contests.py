"""Contests (C27). Each side's sheet holds a test of kind "contest"; the one whose turn it is not is `waiting`."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.ladder import check_pool
from dice.cortex.names import clean_name
from dice.cortex.notation import read_pool
from dice.cortex.opposition import check_no_faces, describe_test, oppose
from dice.cortex.pending import Contest, ContestEnd, OpenRoll, Opposing, Test
from dice.cortex.result import Draft, Play, Result
from dice.cortex.stakes import inflict_stake, with_stake
from dice.cortex.state import Sheet, check_free
from dice.refusal import Invalid
from dice.roller import Roller

# These join one throw of the GM's pool, and not those that follow.
_FOR_ONE_THROW = ("trait_stress", "doom")


def _side(sheet: Sheet, contest: Contest, stress: str | None, complication: str | None) -> Test:
    check_free(sheet)
    stress = stress if complication else clean_name(stress or "")
    return with_stake(Test("contest", contest=contest), sheet, stress, complication)


def start_contest(
    initiator: Sheet, rival: Sheet, *, stress: str | None = None, complication: str | None = None
) -> Result:
    """Character against character. The loser takes the `stress` or the `complication`."""
    if initiator.id == rival.id:
        raise Invalid("own_rival", rule="C27")
    test = _side(initiator, Contest(rival.name, rival.id), stress, complication)
    play = Play(initiator, others=[rival])
    play.actor.edit(test=test)
    waiting = Contest(initiator.name, initiator.id, waiting=True)
    play.others[0].edit(test=_side(rival, waiting, test.stress or stress, complication))
    return play.result(**describe_test(test))


def start_pool_contest(
    sheet: Sheet,
    *,
    name: str,
    dice: str | Sequence[int],
    opposition: Roller,
    stress: str | None = None,
    complication: str | None = None,
    gm_first: bool = False,
    opposing: Sequence[Opposing] = (),
) -> Result:
    """Against the GM's pool, which answers as each roll is settled. The GM gives in by cancelling the test."""
    pool = read_pool(dice)
    test = replace(_side(sheet, Contest(clean_name(name), dice=pool), stress, complication), opposing=tuple(opposing))
    pool = check_pool(test.answering_dice())
    play = Play(sheet)
    if gm_first:
        test = oppose(play, test, pool, opposition)
    else:
        check_no_faces(opposition)
    play.actor.edit(test=test)
    return play.result(**describe_test(test))


def _rival(play: Play, contest: Contest) -> tuple[Draft, Test, Contest] | None:
    """The other character, if they are still in this contest."""
    draft = play.draft_of(contest.rival_id)
    test = draft.sheet.test if draft else None
    if draft and test and test.contest and test.contest.rival_id == play.actor.sheet.id:
        return draft, test, test.contest
    return None


def release_rival(play: Play, contest: Contest, *, leaving: bool = False) -> None:
    if rival := _rival(play, contest):
        rival[0].edit(test=None)
        if leaving:
            rival[0].edit(contest_end=ContestEnd(False, play.actor.sheet.name, play.actor.sheet.id, rival_left=True))


def lose_contest(play: Play, contest: Contest, *, gave_in: bool = False, effect: int | None = None) -> None:
    """Ends it for both sides, and leaves each sheet its result."""
    loser = play.actor.sheet
    play.actor.edit(contest_end=ContestEnd(False, contest.rival_name, contest.rival_id, gave_in, effect))
    if rival := _rival(play, contest):
        rival[0].edit(test=None, contest_end=ContestEnd(True, loser.name, loser.id, gave_in, effect))


def _win(draft: Draft, contest: Contest, size: int) -> None:
    effect = size if draft.sheet.ruleset.has_effect else None
    draft.edit(contest_end=ContestEnd(True, contest.rival_name, contest.rival_id, effect=effect))
    draft.note("contest_won", rival=contest.rival_name, effect=effect)


def settle_contest(
    play: Play, roll: OpenRoll, test: Test, contest: Contest, *, total: int, effect: int, opposition: Roller | None
) -> Test | None:
    """Ends the contest or passes the turn. Returns the answer of the GM's pool, if it threw one.

    With action and reaction (P15) the second roll ends it, and an action that is beaten costs its actor nothing.
    """
    draft = play.actor
    rival = _rival(play, contest)
    if total <= (test.difficulty or 0):
        draft.note("contest_lost", rival=contest.rival_name)
        inflict_stake(draft, test, "contest")
        lose_contest(play, contest, effect=test.effect if draft.sheet.ruleset.has_effect else None)
    elif draft.sheet.ruleset.has_actions and test.difficulty is not None:
        _win(draft, contest, effect)
        if rival:
            rival[0].edit(test=None, contest_end=ContestEnd(False, draft.sheet.name, draft.sheet.id))
    elif rival:
        other, theirs, side = rival
        turn = replace(theirs, difficulty=total, effect=effect, opportunities=roll.hitches, dice=roll.dice)
        other.edit(test=replace(turn, contest=replace(side, waiting=False)))
        waiting = replace(contest, rolled=True, waiting=True)
        stake = {name: getattr(test, name) for name in ("stress", "stress_id", "complication", "about")}
        draft.edit(test=Test("contest", contest=waiting, **stake))
        other.note("contest_turn", rival=draft.sheet.name, difficulty=total)
    elif not contest.dice:
        _win(draft, contest, effect)
    elif opposition:
        return _answer(play, test, contest, total=total, effect=effect, opposition=opposition)
    return None


def _answer(play: Play, test: Test, contest: Contest, *, total: int, effect: int, opposition: Roller) -> Test:
    draft = play.actor
    if test.dice:
        test = replace(
            test, keep=2, opposing=tuple(each for each in test.opposing if each.source not in _FOR_ONE_THROW)
        )
    answer = oppose(play, replace(test, contest=replace(contest, rolled=True)), test.answering_dice(), opposition)
    if (answer.difficulty or 0) <= total:
        _win(draft, contest, effect)
    elif draft.sheet.ruleset.has_actions:
        draft.note("contest_lost", rival=contest.rival_name)
        lose_contest(play, contest)
    else:
        draft.edit(test=answer)
        draft.note("contest_turn", rival=contest.rival_name, difficulty=answer.difficulty)
    return answer
