"""The usage die itself: how it shrinks (U1) and how long it lasts."""

from fractions import Fraction
from functools import lru_cache

from dice.refusal import Invalid

CHAIN = (4, 6, 8, 10, 12, 20)
SHRINKING_FACES = 2


def place(die: int) -> int:
    """The die's place on the chain, from 0 for d4."""
    if die not in CHAIN:
        raise Invalid("die_off_chain", rule="U1", die=die)
    return CHAIN.index(die)


def smaller(die: int) -> int | None:
    """The next die down, or None below d4."""
    index = place(die)
    return CHAIN[index - 1] if index else None


def larger(die: int) -> int | None:
    """The next die up, or None above d20."""
    index = place(die) + 1
    return CHAIN[index] if index < len(CHAIN) else None


def after_use(die: int, face: int) -> int | None:
    """What is left once the die has shown this face; None when the item is gone."""
    return smaller(die) if face <= SHRINKING_FACES else die


def shrink_chance(die: int) -> Fraction:
    """The chance that one use shrinks this die."""
    return Fraction(sum(after_use(die, face) != die for face in range(1, die + 1)), die)


@lru_cache(maxsize=len(CHAIN))
def expected_uses(die: int) -> Fraction:
    """The mean number of uses left, counting the one on which the item runs out."""
    return sum((1 / shrink_chance(size) for size in CHAIN[: place(die) + 1]), Fraction(0))


@lru_cache(maxsize=32)
def life(die: int, *, coverage: Fraction = Fraction(995, 1000)) -> tuple[Fraction, ...]:
    """The exact chance of running out on the first use, the second, and so on.

    The tail is endless, so the series stops once its sum reaches `coverage`.
    """
    if not 0 < coverage < 1:
        raise ValueError("coverage must lie strictly between 0 and 1")
    shrinks = [shrink_chance(size) for size in CHAIN[: place(die) + 1]]
    holding = [Fraction(0)] * (len(shrinks) - 1) + [Fraction(1)]
    chances = []
    while 1 - sum(holding) < coverage:
        falling = [held * chance for held, chance in zip(holding, shrinks, strict=True)]
        arriving = [*falling[1:], Fraction(0)]
        holding = [held - out + into for held, out, into in zip(holding, falling, arriving, strict=True)]
        chances.append(falling[0])
    return tuple(chances)
