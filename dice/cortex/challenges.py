"""Challenges (C16 to C18) and crises (P14)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dice.cortex.choices import illegal
from dice.cortex.ladder import check_die, check_pool, check_step, stepped, without
from dice.cortex.names import clean_name, stress_name
from dice.cortex.notation import read_pool
from dice.cortex.opposition import describe_test, oppose, with_scale
from dice.cortex.pending import Opposing, Test
from dice.cortex.result import Play, Result
from dice.cortex.stakes import with_stake
from dice.cortex.state import Challenge, Scene, Sheet, check_free
from dice.refusal import Invalid, Refusal
from dice.roller import Roller


def start_challenge(
    scene: Scene, *, id: str, name: str, dice: str | Sequence[int], stress: str | None = None, crisis: bool = False
) -> Result:
    name, pool = clean_name(name), tuple(sorted(read_pool(dice)))
    challenge = Challenge(id, name, pool, stress_name(stress) if stress else None, crisis=crisis)
    play = Play(scene=scene)
    play.put_challenge(None, challenge)
    facts = {"crisis": True} if crisis else {}
    return play.result(challenge=name, challenge_dice=pool, stress=challenge.stress, **facts)


def _finish(play: Play, challenge: Challenge, status: str) -> None:
    play.put_challenge(challenge, replace(challenge, status=status))
    play.note(f"challenge_{status}", challenge=challenge.name, **({"crisis": True} if challenge.crisis else {}))
    for draft in play.others:
        test = draft.sheet.test
        if test and test.challenge_id == challenge.id and not draft.sheet.open_roll:
            draft.edit(test=None)
            draft.note("test_cancelled")


def end_challenge(scene: Scene, challenge: str, *, party: Sequence[Sheet] = ()) -> Result:
    """Ends it early, with the party's unanswered tests against it."""
    found = scene.active_challenge(challenge)
    play = Play(scene=scene, others=party)
    _finish(play, found, "ended")
    return play.result(challenge=found.name)


def _change_die(play: Play, challenge: Challenge, before: int | None, after: int | None) -> Challenge:
    dice = challenge.dice if before is None else without(challenge.dice, before)
    changed = replace(challenge, dice=tuple(sorted((*dice, after) if after else dice)))
    play.put_challenge(challenge, changed)
    play.note("challenge_die", challenge=challenge.name, before=before, after=after)
    if not changed.dice:
        _finish(play, changed, "overcome")
    return changed


def _check_has(challenge: Challenge, die: int) -> None:
    if check_die(die) not in challenge.dice:
        raise Refusal("not_held", reason="challenge_die_not_held", name=challenge.name, die=die)


def step_challenge_die(scene: Scene, challenge: str, die: int, by: int, *, party: Sequence[Sheet] = ()) -> Result:
    """A d4 stepped down is removed, and with the last die the Challenge is overcome (C17)."""
    check_step(by)
    found = scene.active_challenge(challenge)
    _check_has(found, die)
    after = None if (die, by) == (4, -1) else stepped(die, by, name=found.name)
    play = Play(scene=scene, others=party)
    _change_die(play, found, die, after)
    return play.result(challenge=found.name, by=by, before=die, after=after)


def feed_challenge(play: Play, challenge: Challenge, dice: Sequence[int]) -> None:
    check_pool((*challenge.dice, *dice))
    for die in dice:
        challenge = _change_die(play, challenge, None, die)


def add_challenge_die(scene: Scene, challenge: str, die: int) -> Result:
    found = scene.active_challenge(challenge)
    play = Play(scene=scene)
    feed_challenge(play, found, (die,))
    return play.result(challenge=found.name, die=die)


def remove_challenge_die(scene: Scene, challenge: str, die: int, *, party: Sequence[Sheet] = ()) -> Result:
    found = scene.active_challenge(challenge)
    _check_has(found, die)
    play = Play(scene=scene, others=party)
    _change_die(play, found, die, None)
    return play.result(challenge=found.name, die=die)


def strike(
    play: Play, challenge: Challenge, effects: Sequence[int], targets: Sequence[int], *, blind: bool = False
) -> list[int]:
    """Applies each effect die in turn to its target, or to the suggested one (C17). Returns the dice hit.

    A `blind` aim was taken before the last dice were thrown. It gives way to the suggestion, and is never refused.
    """
    if len(targets) > len(effects) and not blind:
        raise illegal("too_many_targets", "C17", count=len(effects))
    hit: list[int] = []
    for turn, effect in enumerate(effects):
        if turn < len(targets) and (targets[turn] in challenge.dice or not blind):
            die = targets[turn]
            if die not in challenge.dice:
                raise illegal("challenge_lacks_die", "C17", die=die)
        elif challenge.dice:
            die = max((die for die in challenge.dice if die < effect), default=min(challenge.dice))
        else:
            break
        challenge = _change_die(play, challenge, die, None if effect > die or die == 4 else die - 2)
        hit.append(die)
    return hit


def use_turn(play: Play, test: Test) -> None:
    """A turn that was called before the Challenge's attack does not count for the round after it."""
    challenge, id = play.scene.opponent(test), play.actor.sheet.id
    if not challenge or challenge.crisis:
        return
    if test.kind == "challenge" and challenge.round == test.round and id not in challenge.acted:
        play.put_challenge(challenge, replace(challenge, acted=(*challenge.acted, id)))


def yet_to_act(challenge: Challenge, active_ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(id for id in active_ids if id not in challenge.acted)


def check_no_attack(challenge: Challenge, tests: Iterable[Test | None]) -> None:
    """Nobody takes a turn while one of the table's pending `tests` is the Challenge's attack (C18)."""
    if any(test and test.kind == "defence" and test.challenge_id == challenge.id for test in tests):
        raise Refusal("test_pending", reason="attack_pending", rule="C18", name=challenge.name)


def check_turn_may_go_on(test: Test | None, scene: Scene, tests: Iterable[Test | None]) -> None:
    """A turn that was called before an early attack waits for it too, since its effect could cancel it (C18)."""
    if test and test.kind == "challenge" and (challenge := scene.opponent(test)):
        check_no_attack(challenge, tests)


def challenge_attack(
    target: Sheet,
    scene: Scene,
    challenge: str,
    *,
    active_ids: Iterable[str],
    stress: str | None = None,
    force: bool = False,
    complication: str | None = None,
    opposing: Sequence[Opposing] = (),
    scale: str | None = None,
    opposition: Roller | None = None,
) -> Result:
    """Calls a defence and begins a new round (C18). `active_ids` are the party's active player characters.

    With action and reaction the Challenge is the one that acts, so `opposition` throws its dice first (P15).
    """
    found = scene.active_challenge(challenge)
    if found.crisis:
        raise Invalid("crisis_has_no_attack", rule="P14", name=found.name)
    if not force and (waiting := yet_to_act(found, active_ids)):
        raise Refusal("round_not_over", rule="C18", name=found.name, count=len(waiting))
    check_free(target)
    test = Test("defence", challenge_id=found.id, challenge_name=found.name, round=found.round)
    test = with_scale(replace(test, opposing=tuple(opposing)), target, scale)
    dice = check_pool(test.answering_dice(found.dice))
    test = with_stake(test, target, stress if stress or complication else found.stress, complication)
    play = Play(target, scene)
    if opposition and target.ruleset.has_actions:
        test = oppose(play, test, dice, opposition)
    play.actor.edit(test=test)
    play.put_challenge(found, replace(found, round=found.round + 1, acted=()))
    return play.result(**describe_test(test), target=target.name, round=found.round + 1)
