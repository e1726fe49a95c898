"""What can be carried and what it costs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from decimal import ROUND_CEILING, Decimal
from enum import StrEnum

from dice.names import by_name, fold
from dice.refusal import Invalid
from dice.supplies.chain import place
from dice.supplies.coins import CENT, checked_amount

MAX_WEIGHT = 1000
MAX_ITEMS = 200
# These keys are not what their items are called, so a table's own item may have one for its name.
SHORTHAND_KEYS = ("rations", "dry_rations", "oil")


class Kind(StrEnum):
    AMMUNITION = "ammunition"
    FOOD = "food"
    OTHER = "other"


def folded(name: str) -> str:
    """A name in the form that comparisons use: letter case and stray spaces do not count."""
    return fold(name)


@dataclass(frozen=True, slots=True)
class Item:
    """A type of consumable. Standard items have no `name`: readers get their key translated.

    One that is not `for_sale` can still be carried, used and found.
    """

    key: str
    kind: Kind
    standard: int
    weight: int
    price: Decimal
    name: str = ""
    for_sale: bool = True

    def __post_init__(self) -> None:
        if not self.key.strip():
            raise Invalid("item_unnamed")
        if self.kind not in tuple(Kind):
            raise Invalid("unknown_item_kind", kind=self.kind)
        if not 0 <= self.weight <= MAX_WEIGHT:
            raise Invalid("weight_out_of_range", limit=MAX_WEIGHT)
        place(self.standard)
        checked_amount(self.price)

    @property
    def details(self) -> dict[str, str]:
        """How outcomes and refusals name this item."""
        return {"item": self.key, "name": self.name}

    @property
    def waits_for_fight_end(self) -> bool:
        """U2: a use marks it, where any other item is rolled."""
        return self.kind == Kind.AMMUNITION

    def answers_to(self, name: str) -> bool:
        return bool(wanted := folded(name)) and wanted in (folded(self.key), folded(self.name))

    def load(self, die: int) -> int:
        """U7: the weight, and the weight again for each step above standard."""
        return self.weight * (1 + max(0, place(die) - place(self.standard)))


ORDINARY_RATIONS = "rations"
STANDARD_ITEMS = (
    Item("arrows", Kind.AMMUNITION, 8, 1, Decimal("5.00")),
    Item("bolts", Kind.AMMUNITION, 8, 1, Decimal("5.00")),
    Item("bullets", Kind.AMMUNITION, 8, 1, Decimal("5.00")),
    Item(ORDINARY_RATIONS, Kind.FOOD, 6, 1, Decimal("4.00")),
    Item("dry_rations", Kind.FOOD, 6, 1, Decimal("12.00")),
    Item("oil", Kind.OTHER, 6, 1, Decimal("15.00")),
    Item("torches", Kind.OTHER, 12, 1, Decimal("3.00")),
)


@dataclass(frozen=True, slots=True)
class Catalogue:
    """One table's price list, in the order in which dice are thrown. `round_up` is the switch of U5."""

    items: tuple[Item, ...] = STANDARD_ITEMS
    round_up: bool = False
    _places: dict[str, int] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_places", {item.key: index for index, item in enumerate(self.items)})

    def get(self, key: str) -> Item | None:
        return self.items[self._places[key]] if key in self._places else None

    def find(self, name: str) -> Item:
        """The item with this key or name, in any letter case. A name comes before a key that is spelt otherwise."""
        found = (
            self.get(name)
            or by_name(self.items, name, lambda item: item.name)
            or by_name(self.items, name, lambda item: item.key)
        )
        if found is None:
            raise Invalid("unknown_item", item=name)
        return found

    def among(self, keys: Iterable[str]) -> list[Item]:
        """The items that have these keys, once each and in the list's order."""
        return [self.items[index] for index in sorted(self._places[key] for key in self._places.keys() & keys)]

    def with_item(self, item: Item, *, form: Callable[[str], str] = fold) -> "Catalogue":
        """The list with this item in place of the one that has its key, or else added at the end.

        Only what changes is checked, so that a stored list stays editable whatever it holds. Names are compared
        in their `form`.
        """
        old = self.get(item.key)
        others = [other for other in self.items if other.key != item.key]
        if old is None or form(old.name) != form(item.name):
            taken = {form(other.name) for other in others if other.name}
            taken |= {form(other.key) for other in others if other.key not in SHORTHAND_KEYS}
            if form(item.name) in taken or (old is None and form(item.key) in taken):
                raise Invalid("item_name_taken", **item.details)
        if item.for_sale and not (old and old.for_sale) and sum(other.for_sale for other in others) >= MAX_ITEMS:
            raise Invalid("too_many_items", limit=MAX_ITEMS)
        if old:
            return replace(self, items=tuple(item if other is old else other for other in self.items))
        return replace(self, items=(*self.items, item))

    def refill_price(self, item: Item) -> Decimal:
        """U5: half the price, to the cent or rounded up to a whole coin, and never more than a new one costs."""
        unit = Decimal(1) if self.round_up else CENT
        return min((item.price / 2).quantize(unit, ROUND_CEILING), item.price).quantize(CENT)
