"""What each move reports. `as_dict()` gives plain JSON, with items as `item` (the key) and `name`."""

from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any

from dice.supplies.catalogue import Item
from dice.supplies.coins import format_coins
from dice.supplies.pack import Counter, Gear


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
    # The party's day ends, and this member had ended theirs already.
    earlier: bool = False

    def as_dict(self) -> dict[str, Any]:
        earlier = {"earlier": True} if self.earlier else {}
        return {"rolls": [roll.as_dict() for roll in self.rolls], "hungry": self.hungry, **earlier}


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


def terms_of(thing: Gear | Counter) -> dict[str, Any]:
    """All but its id."""
    return {name: value for name, value in asdict(thing).items() if name != "id"}


@dataclass(frozen=True, slots=True)
class LineChanged:
    """Of gear or a counter. `before` is None for a new one, `after` for one that is gone."""

    before: Gear | Counter | None
    after: Gear | Counter | None

    def as_dict(self) -> dict[str, Any]:
        return {"before": self.before and terms_of(self.before), "after": self.after and terms_of(self.after)}


@dataclass(frozen=True, slots=True)
class CapacitySet:
    capacity: int | None

    def as_dict(self) -> dict[str, Any]:
        return {"capacity": self.capacity}


@dataclass(frozen=True, slots=True)
class Goods:
    """What changed hands: coins, gear, or one die of an item."""

    coins: Decimal | None = None
    gear: Gear | None = None
    item: Item | None = None
    die: int | None = None

    def as_dict(self) -> dict[str, Any]:
        if self.item:
            return {**self.item.details, "die": self.die}
        return {"gear": terms_of(self.gear)} if self.gear else {"coins": format_coins(self.coins or Decimal(0))}


@dataclass(frozen=True, slots=True)
class Split:
    coins: Decimal
    share: Decimal
    left: Decimal

    def as_dict(self) -> dict[str, Any]:
        return {name: format_coins(amount) for name, amount in asdict(self).items()}
