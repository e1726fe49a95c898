"""What each move reports. `as_dict()` gives plain JSON, with items as `item` (the key) and `name`."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from dice.supplies.catalogue import Item
from dice.supplies.coins import format_coins


@dataclass(frozen=True, slots=True)
class UsageRoll:
    """One throw of a usage die. `after` is None when the die is gone, and `reserve` then the next one, if any (U8)."""

    item: Item
    die: int
    face: int
    after: int | None
    reserve: int | None = None

    def as_dict(self) -> dict[str, Any]:
        reserve = {"reserve": self.reserve} if self.reserve else {}
        return {**self.item.details, "die": self.die, "face": self.face, "after": self.after, **reserve}


@dataclass(frozen=True, slots=True)
class Used:
    """Ammunition is `marked` and has no rolls; anything else has one."""

    item: Item
    rolls: tuple[UsageRoll, ...]
    marked: bool

    def as_dict(self) -> dict[str, Any]:
        return {**self.item.details, "rolls": [roll.as_dict() for roll in self.rolls], "marked": self.marked}


@dataclass(frozen=True, slots=True)
class FightEnded:
    rolls: tuple[UsageRoll, ...]

    def as_dict(self) -> dict[str, Any]:
        return {"rolls": [roll.as_dict() for roll in self.rolls]}


@dataclass(frozen=True, slots=True)
class DayEnded:
    rolls: tuple[UsageRoll, ...]
    hungry: bool

    def as_dict(self) -> dict[str, Any]:
        return {"rolls": [roll.as_dict() for roll in self.rolls], "hungry": self.hungry}


@dataclass(frozen=True, slots=True)
class Changed:
    """A free edit. `before` is None for a new die, `after` for one that is gone."""

    item: Item
    before: int | None
    after: int | None

    def as_dict(self) -> dict[str, Any]:
        return {**self.item.details, "before": self.before, "after": self.after}


@dataclass(frozen=True, slots=True)
class Purchased:
    """A purchase, refill or upgrade. `coins` is what is left in the purse."""

    item: Item
    before: int | None
    after: int
    price: Decimal
    coins: Decimal

    def as_dict(self) -> dict[str, Any]:
        change = Changed(self.item, self.before, self.after).as_dict()
        return {**change, "price": format_coins(self.price), "coins": format_coins(self.coins)}


@dataclass(frozen=True, slots=True)
class PurseChanged:
    before: Decimal
    after: Decimal

    def as_dict(self) -> dict[str, Any]:
        amounts = {"before": self.before, "after": self.after, "change": self.after - self.before}
        return {name: format_coins(amount) for name, amount in amounts.items()}


@dataclass(frozen=True, slots=True)
class CompanionChanged:
    """`before` is None for a companion who joins, `after` for one who leaves."""

    before: str | None
    after: str | None

    def as_dict(self) -> dict[str, Any]:
        return {"before": self.before, "after": self.after}
