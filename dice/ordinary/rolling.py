"""Throwing a formula's dice and adding them up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from dice.ordinary.terms import Formula, Number
from dice.roller import Roller


@dataclass(frozen=True, slots=True)
class Thrown:
    die: int
    face: int
    dropped: bool
    subtracted: bool

    def as_dict(self) -> dict[str, Any]:
        marks = {"dropped": self.dropped, "subtracted": self.subtracted}
        return {"die": self.die, "face": self.face} | {mark: True for mark, on in marks.items() if on}


@dataclass(frozen=True, slots=True)
class Result:
    dice: tuple[Thrown, ...]
    total: int

    def as_dict(self) -> dict[str, Any]:
        return {"dice": [each.as_dict() for each in self.dice], "total": self.total}


def read_faces(formula: Formula, marked: Sequence[int]) -> list[int]:
    """A real d10 is marked 0 for 10, and percentile dice show 00 for 100."""
    zero = {index: size for index, size in enumerate(formula.sizes) if size in (10, 100)}
    return [face or zero.get(index, 0) for index, face in enumerate(marked)]


def roll(formula: Formula, *, roller: Roller) -> Result:
    """One throw, in the order written. Of equal faces, the earlier are kept."""
    rolled = iter(roller.throw(formula.sizes))
    total = sum(term.sign * term.value for term in formula.terms if isinstance(term, Number))
    dice: list[Thrown] = []
    for term in formula.dice:
        faces = [each.face for each in islice(rolled, term.count)]
        kept = sorted(range(term.count), key=faces.__getitem__, reverse=not term.lowest)[: term.kept]
        total += term.sign * term.times * sum(faces[index] for index in kept)
        dice += [Thrown(term.sides, face, index not in kept, term.sign < 0) for index, face in enumerate(faces)]
    return Result(tuple(dice), total)
