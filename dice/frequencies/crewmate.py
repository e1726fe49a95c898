"""A member of the crew: five Frequencies, a personal signal and details."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from dice.refusal import Invalid, Refusal

FREQUENCIES = ("reckless", "careful", "empathic", "stealthy", "resourceful")
LEVELS = range(6)
TEMPLATE_LEVELS: Mapping[str, int] = MappingProxyType(dict(zip(FREQUENCIES, (3, 2, 1, 1, 0), strict=True)))


class Status(StrEnum):
    ACTIVE = "active"
    OFF_SIGNAL = "off_signal"
    SLIPPED = "slipped"
    RETURNING = "returning"


@dataclass(frozen=True, slots=True)
class Frequency:
    name: str
    level: int
    scrambled: bool = False

    def __post_init__(self) -> None:
        if self.name not in FREQUENCIES:
            raise Invalid("unknown_frequency", frequency=self.name)
        if self.level not in LEVELS:
            raise Invalid("level_out_of_range", frequency=self.name, lowest=LEVELS[0], highest=LEVELS[-1])


def tune(levels: Mapping[str, int], *, scrambled: Collection[str] = ()) -> tuple[Frequency, ...]:
    """The five Frequencies in their usual order, from a level for each."""
    if missing := [name for name in FREQUENCIES if name not in levels]:
        raise Invalid("level_missing", frequency=missing[0])
    if unknown := [name for name in (*levels, *scrambled) if name not in FREQUENCIES]:
        raise Invalid("unknown_frequency", frequency=unknown[0])
    return tuple(Frequency(name, levels[name], name in scrambled) for name in FREQUENCIES)


@dataclass(frozen=True, slots=True)
class Return:
    """How a slipped character comes back (F9). `Return(**stored)` reads what `as_dict()` wrote."""

    levels: Mapping[str, int]
    detail: str
    signal: str
    npc: bool

    def as_dict(self) -> dict[str, Any]:
        return {"levels": dict(self.levels), "detail": self.detail, "signal": self.signal, "npc": self.npc}


@dataclass(frozen=True, slots=True)
class Call:
    """The Navigator asks for a roll. `advantage` and `disadvantage` came with the call, and go if it is withdrawn."""

    about: str = ""
    advantage: bool = False
    disadvantage: bool = False

    def as_dict(self) -> dict[str, Any]:
        return {"about": self.about, "advantage": self.advantage, "disadvantage": self.disadvantage}


@dataclass(frozen=True, slots=True)
class Crewmate:
    """`id` is the caller's own. `returning` is the return that waits for the Navigator; `slipped` holds till then.

    `advantage` and `disadvantage` are what the Navigator has granted for the next roll. `last_terms` are those of a
    request that was declined or withdrawn, for the next one to start from.
    """

    frequencies: tuple[Frequency, ...] = field(default_factory=lambda: tune(TEMPLATE_LEVELS))
    signal: str = ""
    details: tuple[str, ...] = ()
    npc: bool = False
    slipped: bool = False
    returning: Return | None = None
    id: str | None = None
    advantage: bool = False
    disadvantage: bool = False
    last_terms: Return | None = field(default=None, compare=False)
    call: Call | None = None

    @property
    def status(self) -> Status:
        if self.slipped:
            return Status.RETURNING if self.returning else Status.SLIPPED
        return Status.ACTIVE if self.clear else Status.OFF_SIGNAL

    @property
    def clear(self) -> tuple[str, ...]:
        """The Frequencies that are not scrambled."""
        return tuple(frequency.name for frequency in self.frequencies if not frequency.scrambled)

    @property
    def levels(self) -> dict[str, int]:
        return {frequency.name: frequency.level for frequency in self.frequencies}

    @property
    def points(self) -> int:
        return sum(self.levels.values())

    @property
    def can_move_points(self) -> bool:
        """F9: whether any other levels have the same sum."""
        return len(FREQUENCIES) * LEVELS[0] < self.points < len(FREQUENCIES) * LEVELS[-1]

    def frequency(self, name: str) -> Frequency:
        for frequency in self.frequencies:
            if frequency.name == name:
                return frequency
        raise Invalid("unknown_frequency", frequency=name)

    def with_frequency(self, changed: Frequency) -> "Crewmate":
        frequencies = (changed if each.name == changed.name else each for each in self.frequencies)
        return replace(self, frequencies=tuple(frequencies))

    def without_call(self) -> "Crewmate":
        if self.call is None:
            return self
        return replace(
            self,
            call=None,
            advantage=self.advantage and not self.call.advantage,
            disadvantage=self.disadvantage and not self.call.disadvantage,
        )

    def require_present(self) -> None:
        """Refuse whatever a character who has left the universe cannot do."""
        if self.slipped:
            raise Refusal("slipped", reason="awaiting_return" if self.returning else "slipped", rule="F8")
