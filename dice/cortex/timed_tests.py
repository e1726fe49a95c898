"""Timed tests (P20)."""

from dataclasses import replace

from dice.cortex.names import clean_name, find, swap
from dice.cortex.pending import Test
from dice.cortex.result import Play, Result
from dice.cortex.state import Scene, TimedTest
from dice.refusal import Invalid, Refusal

MAX_STEPS = 20
MAX_BEATS = 40
MAX_TIMED_TESTS = 10
TIMED_STATUSES = ("active", "won", "won_at_a_price", "lost", "ended")


def running_timed_tests(scene: Scene) -> tuple[TimedTest, ...]:
    return tuple(each for each in scene.timed_tests if each.status == "active")


def running_timed_test(scene: Scene, key: str) -> TimedTest:
    if found := find(running_timed_tests(scene), key):
        return found
    if over := find(scene.timed_tests, key):
        raise Refusal("challenge_over", rule="P20", name=over.name)
    raise Invalid("unknown_timed_test", rule="P20")


def check_timed_test(timed: TimedTest) -> None:
    """One that is running has a step to go and a beat left."""
    running = timed.status == "active"
    if not (running <= timed.beats <= MAX_BEATS and timed.done + running <= timed.steps <= MAX_STEPS):
        raise Invalid("bad_timed_test", rule="P20", steps=MAX_STEPS, beats=MAX_BEATS)


def start_timed_test(scene: Scene, *, id: str, name: str, steps: int, beats: int) -> Result:
    """Those that are over make way for it."""
    if scene.ruleset.hack:
        raise Invalid("not_in_hack", rule="P20")
    running, timed = running_timed_tests(scene), TimedTest(id, clean_name(name), steps, beats)
    check_timed_test(timed)
    if len(running) >= MAX_TIMED_TESTS:
        raise Invalid("too_many_timed_tests", rule="P20", limit=MAX_TIMED_TESTS)
    if find(running, timed.name):
        raise Invalid("duplicate_name", rule="P20", name=timed.name)
    play = Play(scene=scene)
    play.scene = replace(scene, timed_tests=(*running, timed))
    return play.result(name=timed.name, steps=steps, beats=beats)


def _put(play: Play, old: TimedTest, new: TimedTest) -> None:
    play.scene = replace(play.scene, timed_tests=swap(play.scene.timed_tests, old, new))
    play.note("timed_test", name=new.name, done=new.done, steps=new.steps, beats=new.beats, status=new.status)


def end_timed_test(scene: Scene, key: str) -> Result:
    timed, play = running_timed_test(scene, key), Play(scene=scene)
    _put(play, timed, replace(timed, status="ended"))
    return play.result(name=timed.name)


def take_step(play: Play, test: Test, *, success: bool, heroic: bool = False) -> None:
    """Even a failure completes its step, so a last one that costs more beats than are left still wins at a price."""
    timed = find(running_timed_tests(play.scene), test.timed_test.id) if test.timed_test else None
    if timed:
        done, beats = timed.done + 1, max(0, timed.beats - (2 if not success else 0 if heroic else 1))
        finished = "won" if beats else "won_at_a_price"
        status = finished if done == timed.steps else "active" if beats else "lost"
        _put(play, timed, replace(timed, done=done, beats=beats, status=status))
