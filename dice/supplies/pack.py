"""What one character carries, or one stash holds."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from dice.names import by_name
from dice.refusal import Invalid, Refusal
from dice.supplies.catalogue import MAX_WEIGHT, Catalogue, Item
from dice.supplies.chain import CHAIN, place

MAX_SUPPLIES = 200
MAX_COMPANIONS = 50
MAX_GEAR = 100
MAX_PIECES = 9999
MAX_COUNTERS = 20
MAX_COUNT = 9_999_999
MAX_CAPACITY = 99_999

T = TypeVar("T")
Named = TypeVar("Named", "Gear", "Counter")


@dataclass(frozen=True, slots=True)
class Supply:
    """One usage die of the item with the key `item`.

    `id` is the caller's own and comes back untouched; a die that a rule adds has None. `marked` says that the
    ammunition was used in this fight (U2).
    """

    item: str
    die: int
    marked: bool = False
    id: str | None = None

    def __post_init__(self) -> None:
        place(self.die)


@dataclass(frozen=True, slots=True)
class Gear:
    """U11: a line of like things. `weight` is that of one piece, and `id` is as a `Supply`'s."""

    name: str
    number: int = 1
    weight: int = 1
    note: str = ""
    id: str | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.number <= MAX_PIECES:
            raise Invalid("pieces_out_of_range", name=self.name, limit=MAX_PIECES)
        if not 0 <= self.weight <= MAX_WEIGHT:
            raise Invalid("weight_out_of_range", limit=MAX_WEIGHT)

    @property
    def load(self) -> int:
        return self.number * self.weight


@dataclass(frozen=True, slots=True)
class Counter:
    """U12. `id` is as a `Supply`'s."""

    name: str
    value: int = 0
    maximum: int | None = None
    id: str | None = None

    def __post_init__(self) -> None:
        if abs(self.value) > MAX_COUNT:
            raise Invalid("count_out_of_range", name=self.name, limit=MAX_COUNT)
        if self.maximum is not None and self.value > self.maximum:
            raise Invalid("count_above_maximum", rule="U12", name=self.name, maximum=self.maximum)


class Meal(StrEnum):
    """U17: how a character has ended the day by themselves, since the party last ended one."""

    DUE = ""
    EATEN = "eaten"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class Pack:
    """Companions are only names: their dice are the character's (U9)."""

    coins: Decimal = Decimal("0.00")
    supplies: tuple[Supply, ...] = ()
    companions: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    counters: tuple[Counter, ...] = ()
    capacity: int | None = None
    meal: Meal = Meal.DUE
    # U15: it is the party's, and only holds things.
    stash: bool = False

    def dice_of(self, item: Item) -> list[Supply]:
        """The dice of one type, smallest first."""
        return sorted((supply for supply in self.supplies if supply.item == item.key), key=lambda supply: supply.die)

    def smallest(self, item: Item, *, reason: str = "supply_not_held", rule: str = "U4") -> Supply:
        """U8: the die that use, refill and upgrade act on."""
        if not (dice := self.dice_of(item)):
            raise Refusal("not_held", reason=reason, rule=rule, **item.details)
        return dice[0]

    def below_largest(self, item: Item) -> Supply | None:
        """U8: the die that stands in the way of another of its type."""
        return next((supply for supply in self.dice_of(item) if supply.die < CHAIN[-1]), None)

    def is_marked(self, item: Item) -> bool:
        return any(supply.marked for supply in self.dice_of(item))

    def with_marks(self, item: Item, *, marked: bool) -> "Pack":
        supplies = (replace(each, marked=marked) if each.item == item.key else each for each in self.supplies)
        return replace(self, supplies=tuple(supplies))

    def with_new(self, item: Item, die: int, *, marked: bool = False) -> "Pack":
        """A character's dice of one type share their mark. In a stash each keeps its own."""
        if len(self.supplies) >= MAX_SUPPLIES:
            raise Invalid("too_many_supplies", limit=MAX_SUPPLIES)
        pack = replace(self, supplies=(*self.supplies, Supply(item.key, die, marked)))
        return pack if self.stash else pack.with_marks(item, marked=pack.is_marked(item))

    def with_die(self, supply: Supply, die: int | None) -> "Pack":
        """The pack with this supply at another size, or without it."""
        changed = None if die is None else replace(supply, die=die)
        return replace(self, supplies=replaced(self.supplies, supply, changed))


def replaced(things: tuple[T, ...], old: T, new: T | None) -> tuple[T, ...]:
    """With the new one in the old one's place, or with neither."""
    index = things.index(old)
    return (*things[:index], *(() if new is None else (new,)), *things[index + 1 :])


def picked(things: tuple[Named, ...], reference: str) -> Named | None:
    """The one with that id, or else the first of that name."""
    by_id = next((thing for thing in things if thing.id == reference), None)
    return by_id or by_name(things, reference, lambda thing: thing.name)


def held(pack: Pack, catalogue: Catalogue) -> dict[Item, list[Supply]]:
    """Each item that is carried, in the catalogue's order, with its dice, smallest first."""
    dice: dict[str, list[Supply]] = {}
    for supply in sorted(pack.supplies, key=lambda supply: supply.die):
        dice.setdefault(supply.item, []).append(supply)
    return {item: dice[item.key] for item in catalogue.among(dice)}


def dice_load(pack: Pack, catalogue: Catalogue) -> int:
    """U7 and U8."""
    return sum(catalogue.find(supply.item).load(supply.die) for supply in pack.supplies)


def load(pack: Pack, catalogue: Catalogue) -> int:
    """The whole load: dice and gear (U11)."""
    return dice_load(pack, catalogue) + sum(gear.load for gear in pack.gear)


def overload(pack: Pack, catalogue: Catalogue) -> int:
    """U13: by how much the load is over capacity. No rule refuses anything for it."""
    return 0 if pack.capacity is None else max(0, load(pack, catalogue) - pack.capacity)


def companion_loads(pack: Pack, catalogue: Catalogue) -> dict[str, int]:
    """U9: each companion carries the character's dice, and none of that adds to the character's load."""
    return dict.fromkeys(pack.companions, dice_load(pack, catalogue))
