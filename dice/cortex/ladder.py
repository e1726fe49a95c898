"""The dice of the game, and the limits on how many of anything there may be."""

from collections.abc import Iterable

from dice.refusal import Invalid, Refusal

LADDER = (4, 6, 8, 10, 12)
STRESS_LADDER = LADDER[1:]

MAX_POOL = 40
MAX_GROWTH = 100
MAX_TRAITS = 200
# The dice of one trait (P4), and a counter's highest value and most boxes (P9).
MAX_COUNT = 10
MAX_COUNTER = 9999
MAX_BOXES = 30
MAX_NAME = 120
MAX_STATEMENT = 300
MAX_PLOT_POINTS = 9999
MAX_DIFFICULTY = 999
MAX_COMPLICATIONS = 50
# It leaves a test room for other dice.
MAX_DOOM = 30
MAX_HERO_DICE = 20
MAX_LOANS = 10


def shifted(die: int, steps: int) -> int:
    """The die so many steps away, stopping at either end of the ladder."""
    return max(4, min(12, die + 2 * steps))


def steps_between(low: int, high: int) -> int:
    return (high - low) // 2


def stepped(die: int, by: int, *, name: str = "", rule: str = "") -> int:
    """The die one step away, which must exist."""
    check_step(by)
    if not die:
        raise Invalid("trait_has_no_die", rule="P9", name=name)
    if die + 2 * by not in LADDER:
        raise Refusal("off_ladder", reason="above_d12" if by > 0 else "below_d4", rule=rule, name=name)
    return die + 2 * by


def check_step(by: int) -> None:
    if by not in (1, -1):
        raise Invalid("bad_step", by=by)


def check_die(die: int) -> int:
    if die not in LADDER:
        raise Invalid("bad_die", die=die)
    return die


def check_pool_size(count: int) -> None:
    if count > MAX_POOL:
        raise Invalid("too_many_dice", limit=MAX_POOL)


def check_pool(dice: Iterable[int]) -> tuple[int, ...]:
    pool = tuple(dice)
    if not pool:
        raise Invalid("no_dice")
    check_pool_size(len(pool))
    return tuple(check_die(die) for die in pool)


def without(dice: Iterable[int], die: int) -> tuple[int, ...]:
    """The dice less one of that size."""
    left = list(dice)
    left.remove(die)
    return tuple(left)
