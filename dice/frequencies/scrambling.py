"""Losing and finding the signal (F5 to F7), and editing levels."""

from dataclasses import dataclass, replace
from typing import Any

from dice.frequencies.crewmate import Crewmate, Status
from dice.refusal import Refusal
from dice.roller import Roller


@dataclass(frozen=True, slots=True)
class Scrambled:
    """`off_signal` says that this was the last clear Frequency."""

    frequency: str
    random: bool
    off_signal: bool

    def as_dict(self) -> dict[str, Any]:
        return {"frequency": self.frequency, "random": self.random, "off_signal": self.off_signal}


@dataclass(frozen=True, slots=True)
class Recovered:
    """`back_on_signal` says that this ended Off Signal."""

    frequency: str
    back_on_signal: bool

    def as_dict(self) -> dict[str, Any]:
        return {"frequency": self.frequency, "back_on_signal": self.back_on_signal}


@dataclass(frozen=True, slots=True)
class LevelChanged:
    frequency: str
    before: int
    after: int

    def as_dict(self) -> dict[str, Any]:
        return {"frequency": self.frequency, "before": self.before, "after": self.after}


def scramble(crewmate: Crewmate, *, roller: Roller, frequency: str | None = None) -> tuple[Crewmate, Scrambled]:
    """F5. With no `frequency`, a die with one side for each clear Frequency picks among them, in their order."""
    chosen = crewmate.frequency(frequency) if frequency else None
    crewmate.require_present()
    if chosen is None:
        if not crewmate.clear:
            raise Refusal("already_scrambled", reason="all_scrambled", rule="F7")
        (rolled,) = roller.throw([len(crewmate.clear)])
        chosen = crewmate.frequency(crewmate.clear[rolled.face - 1])
    elif chosen.scrambled:
        raise Refusal("already_scrambled", rule="F5", frequency=chosen.name)
    after = crewmate.with_frequency(replace(chosen, scrambled=True))
    if after.status == Status.OFF_SIGNAL:
        # F7: a call could no longer be answered.
        after = after.without_call()
    return after, Scrambled(chosen.name, random=not frequency, off_signal=after.status == Status.OFF_SIGNAL)


def recover(crewmate: Crewmate, *, frequency: str) -> tuple[Crewmate, Recovered]:
    """F6: one Frequency, with no roll."""
    chosen = crewmate.frequency(frequency)
    crewmate.require_present()
    if not chosen.scrambled:
        raise Refusal("not_scrambled", rule="F6", frequency=chosen.name)
    after = crewmate.with_frequency(replace(chosen, scrambled=False))
    return after, Recovered(chosen.name, back_on_signal=crewmate.status == Status.OFF_SIGNAL)


def set_level(crewmate: Crewmate, *, frequency: str, level: int) -> tuple[Crewmate, LevelChanged]:
    """A free edit. A slipped sheet is kept as it was, since its return is measured against it (F9)."""
    chosen = crewmate.frequency(frequency)
    changed = replace(chosen, level=level)
    crewmate.require_present()
    return crewmate.with_frequency(changed), LevelChanged(chosen.name, chosen.level, level)
