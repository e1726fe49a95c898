"""What one character carries."""

from dataclasses import dataclass, replace
from decimal import Decimal

from dice.refusal import Invalid, Refusal
from dice.supplies.catalogue import Catalogue, Item
from dice.supplies.chain import place

MAX_SUPPLIES = 200
MAX_COMPANIONS = 50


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
class Pack:
    """Companions are only names: their dice are the character's (U9)."""

    coins: Decimal = Decimal("0.00")
    supplies: tuple[Supply, ...] = ()
    companions: tuple[str, ...] = ()

    def dice_of(self, item: Item) -> list[Supply]:
        """The dice of one type, smallest first."""
        return sorted((supply for supply in self.supplies if supply.item == item.key), key=lambda supply: supply.die)

    def smallest(self, item: Item, *, reason: str = "supply_not_held", rule: str = "U4") -> Supply:
        """U8: the die that use, refill and upgrade act on."""
        if not (dice := self.dice_of(item)):
            raise Refusal("not_held", reason=reason, rule=rule, **item.details)
        return dice[0]

    def is_marked(self, item: Item) -> bool:
        return any(supply.marked for supply in self.dice_of(item))

    def with_marks(self, item: Item, *, marked: bool) -> "Pack":
        supplies = (replace(each, marked=marked) if each.item == item.key else each for each in self.supplies)
        return replace(self, supplies=tuple(supplies))

    def with_new(self, item: Item, die: int) -> "Pack":
        if len(self.supplies) >= MAX_SUPPLIES:
            raise Invalid("too_many_supplies", limit=MAX_SUPPLIES)
        return replace(self, supplies=(*self.supplies, Supply(item.key, die, self.is_marked(item))))

    def with_die(self, supply: Supply, die: int | None) -> "Pack":
        """The pack with this supply at another size, or without it."""
        index = self.supplies.index(supply)
        changed = () if die is None else (replace(supply, die=die),)
        return replace(self, supplies=(*self.supplies[:index], *changed, *self.supplies[index + 1 :]))


def held(pack: Pack, catalogue: Catalogue) -> dict[Item, list[Supply]]:
    """Each item that is carried, in the catalogue's order, with its dice, smallest first."""
    dice: dict[str, list[Supply]] = {}
    for supply in sorted(pack.supplies, key=lambda supply: supply.die):
        dice.setdefault(supply.item, []).append(supply)
    return {item: dice[item.key] for item in catalogue.among(dice)}


def load(pack: Pack, catalogue: Catalogue) -> int:
    """U7 and U8: the character's whole load."""
    return sum(catalogue.find(supply.item).load(supply.die) for supply in pack.supplies)


def companion_loads(pack: Pack, catalogue: Catalogue) -> dict[str, int]:
    """U9: each companion carries as much as the character, and none of it adds to the character's load."""
    return dict.fromkeys(pack.companions, load(pack, catalogue))
