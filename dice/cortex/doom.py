"""The doom pool (P13)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.ladder import MAX_DOOM, check_die, check_step, stepped, without
from dice.cortex.notation import Difficulty, DifficultyLike, parse_difficulty
from dice.cortex.opposition import roll_pool
from dice.cortex.result import Play, Result
from dice.cortex.state import Scene
from dice.names import fold
from dice.refusal import Invalid, Refusal
from dice.roller import Roller

DOOM = "doom"
# A difficulty is typed, so it is read in each of our languages.
_WORDS = frozenset(map(fold, (DOOM, "рок", "péril")))


def names_doom(difficulty: DifficultyLike | None) -> bool:
    return isinstance(difficulty, str) and fold(difficulty) in _WORDS


def is_static(difficulty: DifficultyLike) -> bool:
    return not names_doom(difficulty) and isinstance(parse_difficulty(difficulty), int)


def check_has_doom(scene: Scene) -> None:
    if not scene.ruleset.has_doom:
        raise Invalid("no_doom", rule="P13")


def doom_dice(scene: Scene, part: Sequence[int] = ()) -> tuple[int, ...]:
    """The whole pool, or that part of it, in ascending order."""
    check_has_doom(scene)
    for die in Counter(map(check_die, part)) - Counter(scene.doom):
        raise Refusal("not_held", reason="doom_lacks_die", rule="P13", die=die, count=scene.doom.count(die))
    if not scene.doom:
        raise Refusal("not_held", reason="doom_empty", rule="P13")
    return tuple(sorted(part or scene.doom))


def read_difficulty(difficulty: DifficultyLike, scene: Scene) -> Difficulty:
    return doom_dice(scene) if names_doom(difficulty) else parse_difficulty(difficulty)


def change_doom_die(play: Play, before: int | None, after: int | None) -> None:
    dice = play.scene.doom if before is None else without(play.scene.doom, before)
    if before is None and len(dice) >= MAX_DOOM:
        raise Refusal("doom_full", rule="P13", limit=MAX_DOOM)
    play.scene = replace(play.scene, doom=tuple(sorted((*dice, after) if after else dice)))
    play.note("doom_die", before=before, after=after)


def add_doom_die(scene: Scene, die: int) -> Result:
    check_has_doom(scene)
    play = Play(scene=scene)
    change_doom_die(play, None, check_die(die))
    return play.result(doom=play.scene.doom)


def step_doom_die(scene: Scene, die: int, by: int) -> Result:
    """A d4 stepped down is removed."""
    check_step(by)
    doom_dice(scene, (die,))
    if (die, by) == (12, 1):
        raise Refusal("off_ladder", reason="doom_above_d12", rule="P13")
    play = Play(scene=scene)
    change_doom_die(play, die, None if (die, by) == (4, -1) else stepped(die, by))
    return play.result(doom=play.scene.doom)


def roll_doom(scene: Scene, part: Sequence[int] = (), *, roller: Roller) -> Result:
    """Against nobody."""
    return roll_pool(doom_dice(scene, part), roller=roller, ruleset=scene.ruleset)
