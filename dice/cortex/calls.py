"""The terms on which a test is called, and the dice that they come to (C12, C16, P13, P15, P19, P20)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from dice.cortex.challenges import check_no_attack
from dice.cortex.doom import doom_dice, names_doom, read_difficulty
from dice.cortex.notation import Difficulty, DifficultyLike
from dice.cortex.opposition import BURDENS, oppose, with_burden, with_opposing, with_scale
from dice.cortex.pending import Named, Opposing, Test
from dice.cortex.result import Play
from dice.cortex.stakes import with_stake
from dice.cortex.state import Scene, Sheet, check_free
from dice.cortex.timed_tests import running_timed_test
from dice.refusal import Invalid, Refusal
from dice.roller import Roller


@dataclass(frozen=True)
class Call:
    """A `difficulty`, part of the `doom` pool, or a `challenge`. The `opposing` dice join any, or stand alone.

    `against_stress` and `against_trauma` are C26, a borrowed rule. `pending` are the table's unsettled tests: a turn
    waits for the Challenge's attack among them (C18). By default the character `acts` only in such a turn (P15).
    """

    difficulty: DifficultyLike | None = None
    doom: Sequence[int] = ()
    challenge: str | None = None
    opposing: Sequence[Opposing] = ()
    against_stress: str | None = None
    against_trauma: str | None = None
    stress: str | None = None
    complication: str | None = None
    scale: str | None = None
    acts: bool | None = None
    timed_test: str | None = None
    pending: Sequence[Test] = ()


class CallTerms(TypedDict, total=False):
    """A `Call`'s fields, as keywords."""

    difficulty: DifficultyLike | None
    doom: Sequence[int]
    challenge: str | None
    opposing: Sequence[Opposing]
    against_stress: str | None
    against_trauma: str | None
    stress: str | None
    complication: str | None
    scale: str | None
    acts: bool | None
    timed_test: str | None
    pending: Sequence[Test]


def _against_challenge(sheet: Sheet, scene: Scene, call: Call) -> tuple[Test, Difficulty]:
    found = scene.active_challenge(call.challenge or "")
    check_free(sheet)
    check_no_attack(found, call.pending)
    if sheet.id in found.acted:
        raise Refusal("already_acted", rule="C16", character=sheet.name, name=found.name)
    test = Test("challenge", challenge_id=found.id, challenge_name=found.name, round=found.round)
    stake = (found.stress, None) if found.stress else (call.stress, call.complication)
    return with_stake(test, sheet, *stake), tuple(sorted(found.dice))


def _against_difficulty(sheet: Sheet, scene: Scene, call: Call) -> tuple[Test, Difficulty]:
    doom = names_doom(call.difficulty)
    if call.doom and not (doom or call.difficulty is None):
        raise Invalid("doom_or_difficulty", rule="P13")
    against: Difficulty = doom_dice(scene, call.doom) if call.doom else ()
    if call.difficulty is not None and not call.doom:
        against = read_difficulty(call.difficulty, scene)
    check_free(sheet)
    return with_stake(Test(doom=doom or bool(call.doom)), sheet, call.stress, call.complication), against


def ready_test(sheet: Sheet, scene: Scene, call: Call) -> tuple[Test, Difficulty]:
    """The test before anything is thrown, and its whole difficulty."""
    has_own_dice = call.difficulty is not None or bool(call.doom)
    if (has_own_dice or call.opposing) and not call.challenge:
        test, base = _against_difficulty(sheet, scene, call)
    elif call.challenge and not has_own_dice:
        test, base = _against_challenge(sheet, scene, call)
    else:
        raise Invalid("difficulty_or_challenge", rule="C12")
    if (call.against_stress or call.against_trauma) and any(each.source in BURDENS for each in call.opposing):
        raise Invalid("one_burden", rule="C26")
    if call.acts and not sheet.ruleset.has_actions:
        raise Invalid("no_actions", rule="P15")
    test = with_scale(replace(test, opposing=tuple(call.opposing)), sheet, call.scale)
    if call.timed_test:
        timed = running_timed_test(scene, call.timed_test)
        test = replace(test, timed_test=Named(timed.id, timed.name))
    burden = (call.against_stress, call.against_trauma)
    against = with_burden(sheet, with_opposing(base, test.opposing), *burden)
    acts = sheet.ruleset.has_actions and bool(call.challenge) if call.acts is None else call.acts
    # A static number rolls no reaction, and must be beaten as ever.
    if acts and not isinstance(base, int) and not isinstance(against, int):
        test = replace(test, acts=True, pool=(*base, *against[len(base) + len(test.opposing_dice) :]))
    return test, against


def throw_test(play: Play, test: Test, against: Difficulty, opposition: Roller) -> Test:
    """With its difficulty set, unless the character rolls first."""
    return test if test.acts else oppose(play, test, against, opposition)
