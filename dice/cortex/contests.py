"""Contests (C27). Each side's sheet holds a test of kind "contest"; the one whose turn it is not is `waiting`."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.harm import inflict_stake
from dice.cortex.names import clean_name
from dice.cortex.notation import read_pool
from dice.cortex.opposition import check_no_faces, describe_test, oppose, with_stake
from dice.cortex.pending import Contest, ContestEnd, OpenRoll, Test
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet, check_free
from dice.refusal import Invalid
from dice.roller import Roller


def _side(sheet: Sheet, contest: Contest, stress: str) -> Test:
    check_free(sheet)
    return with_stake(Test("contest", contest=contest), sheet, clean_name(stress))


def start_contest(initiator: Sheet, rival: Sheet, *, stress: str) -> Result:
    """Character against character. `stress` is what the loser takes."""
    if initiator.id == rival.id:
        raise Invalid("own_rival", rule="C27")
    test = _side(initiator, Contest(rival.name, rival.id), stress)
    play = Play(initiator, others=[rival])
    play.actor.edit(test=test)
    play.others[0].edit(test=_side(rival, Contest(initiator.name, initiator.id, waiting=True), test.stress or stress))
    return play.result(**describe_test(test))


def start_pool_contest(
    sheet: Sheet, *, name: str, dice: str | Sequence[int], stress: str, opposition: Roller, gm_first: bool = False
) -> Result:
    """Against the GM's pool, which answers as each roll is settled. The GM gives in by cancelling the test."""
    pool = read_pool(dice)
    test = _side(sheet, Contest(clean_name(name), dice=pool), stress)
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
    """Ends the contest or passes the turn. Returns the answer of the GM's pool, if it threw one."""
    draft = play.actor
    rival = _rival(play, contest)
    if total <= (test.difficulty or 0):
        draft.note("contest_lost", rival=contest.rival_name)
        inflict_stake(draft, test, "contest")
        lose_contest(play, contest, effect=test.effect if draft.sheet.ruleset.has_effect else None)
    elif rival:
        other, theirs, side = rival
        turn = replace(theirs, difficulty=total, effect=effect, opportunities=roll.hitches, dice=roll.dice)
        other.edit(test=replace(turn, contest=replace(side, waiting=False)))
        waiting = replace(contest, rolled=True, waiting=True)
        draft.edit(
            test=Test("contest", stress=test.stress, stress_id=test.stress_id, contest=waiting, about=test.about)
        )
        other.note("contest_turn", rival=draft.sheet.name, difficulty=total)
    elif not contest.dice:
        _win(draft, contest, effect)
    elif opposition:
        answer = oppose(play, replace(test, contest=replace(contest, rolled=True)), contest.dice, opposition)
        if (answer.difficulty or 0) > total:
            draft.edit(test=answer)
            draft.note("contest_turn", rival=contest.rival_name, difficulty=answer.difficulty)
        else:
            _win(draft, contest, effect)
        return answer
    return None
