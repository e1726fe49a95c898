"""Rolling a Frequency, alone or in synchronisation (F4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dice.frequencies.crewmate import Crewmate, Frequency, Status
from dice.frequencies.helping import Helper, named, standing_offers, why_not_help
from dice.frequencies.navigating import grant
from dice.frequencies.pool import DIE, Pool, Result, pool_for, result_of
from dice.refusal import Refusal
from dice.roller import Rolled, Roller


@dataclass(frozen=True, slots=True)
class Roll:
    frequency: Frequency
    dice: tuple[Rolled, ...]
    pool: Pool
    advantage: bool
    disadvantage: bool
    synchronised: bool
    helpers: tuple[Helper, ...]
    about: str = ""

    @property
    def successes(self) -> int:
        return sum(self.pool.counts(rolled.face) for rolled in self.dice)

    @property
    def result(self) -> Result:
        return result_of(self.successes)

    def as_dict(self) -> dict[str, Any]:
        return {
            "frequency": self.frequency.name,
            "level": self.frequency.level,
            "scrambled": self.frequency.scrambled,
            "advantage": self.advantage,
            "disadvantage": self.disadvantage,
            "synchronised": self.synchronised,
            "helpers": [{"id": each.id, "name": each.name, "how": each.how} for each in self.helpers],
            "dice": [{"die": rolled.die, "face": rolled.face} for rolled in self.dice],
            "threshold": self.pool.threshold,
            "successes": self.successes,
            "result": self.result.value,
            **({"about": self.about} if self.about else {}),
        }


def next_pool(
    crewmate: Crewmate,
    *,
    frequency: str,
    advantage: bool = False,
    disadvantage: bool = False,
    synchronised: bool = False,
    exactly_one: bool = False,
) -> Pool:
    """What a roll would throw. A granted modifier always counts, and claiming it too adds nothing (F1)."""
    return pool_for(
        crewmate.frequency(frequency),
        advantage=advantage or crewmate.advantage,
        disadvantage=disadvantage or crewmate.disadvantage,
        synchronised=synchronised,
        exactly_one=exactly_one,
    )


def roll(
    crewmate: Crewmate,
    *,
    frequency: str,
    roller: Roller,
    advantage: bool = False,
    disadvantage: bool = False,
    helpers: Sequence[Helper] = (),
    synchronised: bool = False,
    exactly_one: bool = False,
    offers: Sequence[Helper] = (),
    about: str = "",
) -> tuple[Crewmate, Roll]:
    """Answers any call and uses up what was granted, and changes nothing else (F3).

    `synchronised` is help from someone with no sheet, and `offers` is what crewmates offered beforehand.
    """
    played = crewmate.frequency(frequency)
    crewmate.require_present()
    if crewmate.status == Status.OFF_SIGNAL:
        raise Refusal("off_signal", rule="F7")
    for helper in helpers:
        if refusal := why_not_help(crewmate, helper):
            raise refusal
    helping = (*standing_offers(crewmate, offers), *helpers)
    helped = synchronised or bool(helping)
    primed = grant(crewmate, advantage=advantage or None, disadvantage=disadvantage or None)
    pool = next_pool(primed, frequency=frequency, synchronised=helped, exactly_one=exactly_one)
    dice = roller.throw([DIE] * pool.dice)
    about = about or (crewmate.call.about if crewmate.call else "")
    rolled = Roll(played, dice, pool, primed.advantage, primed.disadvantage, helped, named(helping), about)
    return replace(crewmate, advantage=False, disadvantage=False, call=None), rolled
