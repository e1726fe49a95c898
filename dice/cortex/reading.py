"""Reading thrown dice as a total and an effect (C2 to C5)."""

from collections.abc import Sequence
from dataclasses import dataclass

from dice.cortex.ladder import shifted
from dice.roller import Rolled

HEROIC_MARGIN = 5
# With no effect die, this serves wherever a size is needed (P16).
NO_EFFECT_SIZE = 6


@dataclass(frozen=True)
class Option:
    """One way to read a roll, before heroic picks. `effect_index` is None when no rolled die is the effect."""

    total: int
    effect: int
    total_indexes: tuple[int, ...]
    effect_index: int | None

    def beats(self, difficulty: int | None) -> bool | None:
        return None if difficulty is None else self.total > difficulty

    def picks(self, difficulty: int | None) -> int:
        """Heroic picks earned (C15)."""
        return 0 if difficulty is None else max(0, self.total - difficulty) // HEROIC_MARGIN


def usable(dice: Sequence[Rolled]) -> list[int]:
    """Indexes of the dice that are no hitch, best for a total first: of equal faces, the smaller die."""
    return sorted((i for i, d in enumerate(dice) if d.face > 1), key=lambda i: (-dice[i].face, dice[i].die))


def read(dice: Sequence[Rolled], total: Sequence[int], effect: int | None, trusted: int | None = None) -> Option:
    size = dice[effect].die if effect is not None else trusted if trusted and total else 4
    return Option(sum(dice[i].face for i in total), size, tuple(sorted(total)), effect)


def options(dice: Sequence[Rolled], *, trusted: int | None = None, keep: int = 2) -> tuple[Option, ...]:
    """The readings that no other equals or beats in both total and effect, highest total first (C4).

    `trusted` is the die of a trusted Specialty (C9), and `keep` the number of dice in the total (C24).
    """
    order = usable(dice)
    if trusted or len(order) <= keep:
        return (read(dice, order[:keep], None, trusted),)
    # Of each size, only the lowest face is worth setting aside as the effect.
    lowest = {dice[i].die: i for i in order}
    best: list[Option] = []
    for size in sorted(lowest, reverse=True):
        option = read(dice, [i for i in order if i != lowest[size]][:keep], lowest[size])
        if not best or option.total > best[-1].total:
            best.append(option)
    return tuple(reversed(best))


def suggest(choices: Sequence[Option], difficulty: int | None) -> Option:
    """C5, among the result of `options`."""
    winning = [option for option in choices if option.beats(difficulty)]
    if not winning:
        return choices[0]
    return max(winning, key=lambda option: (shifted(option.effect, option.picks(difficulty)), option.total))
