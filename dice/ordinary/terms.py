"""What a line of notation means: a sum of dice and numbers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Number:
    sign: int
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Dice:
    sign: int
    count: int
    sides: int
    # How many of them count: the highest, or the `lowest`.
    kept: int
    lowest: bool = False
    times: int = 1

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.kept}" if self.kept < self.count else ""
        times = f"×{self.times}" if self.times > 1 else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{keep}{times}"


@dataclass(frozen=True, slots=True)
class Formula:
    terms: tuple[Dice | Number, ...]
    label: str = ""

    @property
    def dice(self) -> list[Dice]:
        return [term for term in self.terms if isinstance(term, Dice)]

    @property
    def sizes(self) -> list[int]:
        """Of each die, in the order written."""
        return [term.sides for term in self.dice for _ in range(term.count)]

    @property
    def notation(self) -> str:
        """One spelling for each formula, without its label. `parse` reads it back."""
        return "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms).removeprefix("+")
