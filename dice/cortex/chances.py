"""Exact odds for the highest total, counted in whole numbers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, prod

from dice.cortex.ladder import check_pool
from dice.cortex.notation import NAMED_DIFFICULTIES, STATIC_DIFFICULTIES, DifficultyLike, parse_difficulty, read_pool
from dice.cortex.reading import HEROIC_MARGIN
from dice.cortex.stored import Json
from dice.refusal import Invalid

_TOTALS = 25


@dataclass(frozen=True)
class Odds:
    """`success` and `heroic` are None with no difficulty."""

    success: Fraction | None
    heroic: Fraction | None
    hitch: Fraction
    botch: Fraction

    def to_json(self) -> Json:
        return {name: None if chance is None else float(chance) for name, chance in vars(self).items()}


@dataclass(frozen=True)
class Against:
    """An opposition's dice that are yet to be thrown, and the `faces` of those that are on the table."""

    dice: tuple[int, ...]
    faces: tuple[int, ...] = ()
    keep: int = 2
    loses_ties: bool = False


def ways_by_total(dice: Sequence[int]) -> list[int]:
    """How many throws give each highest total from 0 to 24, counted by their top two faces."""
    # at_most[f]: throws with no face above f. rest[f]: the same, leaving out one die that has the face f.
    at_most = [prod(min(face, die) for die in dice) for face in range(13)]
    rest = [0, *(at_most[face] // face for face in range(1, 13))]
    ways = [1] + [0] * (_TOTALS - 1)
    for top in range(2, max(dice) + 1):
        able = sum(die >= top for die in dice)
        ways[top] += able  # All the others are hitches.
        for second in range(2, top):
            ways[top + second] += able * (rest[second] - rest[second - 1])
        ways[2 * top] += at_most[top] - at_most[top - 1] - able * rest[top - 1]
    return ways


def _ways_keeping(dice: Sequence[int], keep: int) -> list[int]:
    """The same for any number of dice in the total. Faces are dealt out from the highest down."""
    # By how many dice have a face so far, then by the total so far.
    dealt: dict[int, Counter[int]] = {0: Counter({0: 1})}
    for face in range(max(dice), 1, -1):
        able, after = sum(die >= face for die in dice), defaultdict[int, Counter[int]](Counter)
        for count, totals in dealt.items():
            for more in range(able - count + 1):
                choices, added = comb(able - count, more), face * min(more, max(0, keep - count))
                for total, throws in totals.items():
                    after[count + more][total + added] += throws * choices
        dealt = after
    ways = sum(dealt.values(), Counter[int]())
    return [ways[total] for total in range(max(ways) + 1)]


def _ways(dice: Sequence[int], keep: int, resources: Sequence[int]) -> list[int]:
    """With the best face of the resource dice added to any total but a botch's (P6)."""
    ways = ways_by_total(dice) if keep == 2 else _ways_keeping(dice, keep)
    if not resources:
        return ways
    at_most = [prod(min(face, die) for die in resources) for face in range(13)]
    added = [ways[0] * prod(resources)] + [0] * (len(ways) + 12)
    for total in range(1, len(ways)):
        for face in range(1, 13):
            added[total + face] += ways[total] * (at_most[face] - at_most[face - 1])
    return added


def _ways_beside(against: Against) -> dict[int, int]:
    """How many throws of its dice give each total, with the faces that it shows already."""

    def best(faces: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(face for face in faces if face > 1)[-against.keep :])

    if not against.faces:
        return dict(enumerate(_ways(against.dice, against.keep, ())))
    kept = Counter({best(against.faces): 1})
    for die in against.dice:
        before, kept = kept, Counter()
        for faces, throws in before.items():
            for face in range(1, die + 1):
                kept[best((*faces, face))] += throws
    totals: Counter[int] = Counter()
    for faces, throws in kept.items():
        totals[sum(faces)] += throws
    return totals


def _wins(ways: Sequence[int], against: int | Against) -> tuple[Fraction, Fraction]:
    """The chances of a success and of a heroic one, for a pool with these `ways_by_total`."""
    opposed = {against: 1} if isinstance(against, int) else _ways_beside(against)
    at_least = list(accumulate(reversed(ways)))[::-1]

    def winning_by(margin: int) -> Fraction:
        # A botch's 0 wins no tie.
        needs = ((max(1, total + margin), count) for total, count in opposed.items())
        wins = sum(count * at_least[need] for need, count in needs if need < len(ways))
        return Fraction(wins, sum(ways) * sum(opposed.values()))

    return winning_by(0 if isinstance(against, Against) and against.loses_ties else 1), winning_by(HEROIC_MARGIN)


def odds_against(
    dice: Sequence[int], rows: Sequence[int | Against | None], *, keep: int = 2, resources: Sequence[int] = ()
) -> list[Odds]:
    """The odds of dice that are already checked, however many they are, against each of the rows."""
    throws = prod(dice)
    hitch, botch = 1 - Fraction(prod(die - 1 for die in dice), throws), Fraction(1, throws)
    ways = _ways(dice, keep, resources) if any(row is not None for row in rows) else []
    return [Odds(None, None, hitch, botch) if row is None else Odds(*_wins(ways, row), hitch, botch) for row in rows]


def odds_of(
    dice: Sequence[int], against: int | Sequence[int] | None, *, keep: int = 2, resources: Sequence[int] = ()
) -> Odds:
    row = against if against is None or isinstance(against, int) else Against(tuple(against))
    return odds_against(dice, [row], keep=keep, resources=resources)[0]


def _check_terms(keep: int, resources: Sequence[int]) -> None:
    if keep < 1:
        raise Invalid("nothing_kept", rule="C2")
    if resources:
        check_pool(resources)


def odds(
    pool: str | Sequence[int], against: DifficultyLike | None = None, *, keep: int = 2, resources: Sequence[int] = ()
) -> Odds:
    """`keep` dice make the total, and the best of the `resources` is added to it."""
    _check_terms(keep, resources)
    opposed = None if against is None else parse_difficulty(against)
    return odds_of(read_pool(pool), opposed, keep=keep, resources=resources)


def odds_table(pool: str | Sequence[int], *, keep: int = 2, resources: Sequence[int] = ()) -> dict[str | int, Odds]:
    """One pool against each named difficulty (by its key), then each static one (by its number)."""
    _check_terms(keep, resources)
    rows: dict[str | int, int | Against] = {key: Against(dice) for key, dice in NAMED_DIFFICULTIES.items()}
    rows |= {number: number for number in STATIC_DIFFICULTIES}
    found = odds_against(read_pool(pool), list(rows.values()), keep=keep, resources=resources)
    return dict(zip(rows, found, strict=True))
