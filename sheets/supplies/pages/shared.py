"""What several panels show."""

from dataclasses import dataclass, replace

from dice.services import Refusal, supplies
from sheets.models import Character
from sheets.supplies.item_list import catalogue_at, catalogue_of
from sheets.supplies.models import Companion, ListedItem, Purse, Stash, Supply
from sheets.supplies.store import KEY, in_play, pack_of
from sheets.supplies.words.terms import KINDS
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data

PURSE = Purse._meta.label_lower
STASH_ROWS = frozenset(model._meta.label_lower for model in (Stash, ListedItem))
ALL_ROWS = frozenset(model._meta.label_lower for model in (Purse, Supply, Companion, ListedItem))
CHOICES = {"chain": supplies.CHAIN, "kinds": KINDS}


@dataclass(frozen=True)
class Line:
    """A held die or, with no `row`, one that has just run out and keeps its place until the next move."""

    # Stable while the die changes, so that a live update leaves the focus on its buttons.
    id: str
    item: supplies.Item
    row: supplies.Row | None
    roll: Data | None
    offer: supplies.Offer | None = None
    refusal: Refusal | None = None
    # If it has run out, the other die of the item that takes over (U8).
    replaced_by: int | None = None

    @property
    def die(self) -> int:
        return self.row.supply.die if self.row else (self.roll or {})["die"]

    @property
    def uses(self) -> int:
        return round(self.row.expected_uses) if self.row else 0

    @property
    def low(self) -> bool:
        return self.row is None or self.row.low

    @property
    def marked(self) -> bool:
        return bool(self.row and self.row.marked)


def lines_of(pack: supplies.Pack, catalogue: supplies.Catalogue, last_roll: Data | None = None) -> list[Line]:
    rolls = {roll["item"]: roll for roll in last_roll["rolls"]} if last_roll else {}
    rows: dict[str, list[supplies.Row]] = {}
    for row in supplies.rows(pack, catalogue):
        rows.setdefault(row.item.key, []).append(row)
    lines = []
    for item in catalogue.among([*rows, *rolls]):
        held, roll = rows.get(item.key, []), rolls.get(item.key)
        spent = roll is not None and roll["after"] is None
        lines += [Line(f"{item.key}-{n}", item, row, None if n or spent else roll) for n, row in enumerate(held)]
        if spent and held:
            # After the others, so that Use stays where it was.
            lines.append(Line(f"{item.key}-spent", item, None, roll, replaced_by=held[0].supply.die))
        elif spent:
            offer, refusal = supplies.shop_offer(pack, catalogue, item), supplies.use_refusal(pack, item)
            lines.append(Line(f"{item.key}-0", item, None, roll, offer, refusal))
    return lines


def in_play_for(character: Character, viewer: Viewer) -> Viewer:
    """Whoever looks at the supplies of a character who is gone has no move to make with them."""
    return viewer if in_play(character) else replace(viewer, can_act=False, enters_faces=False)


def pack_context(character: Character) -> Data:
    """What every view of one character's supplies needs."""
    pack, catalogue = pack_of(character), catalogue_of(character)
    return {
        "on": True,
        "carried": character.system != KEY,
        "pack": pack,
        "catalogue": catalogue,
        "load": supplies.load(pack, catalogue),
        "dice_load": supplies.dice_load(pack, catalogue),
        "overload": supplies.overload(pack, catalogue),
        "counters": supplies.counter_offers(pack),
        "fed": pack.meal == supplies.Meal.EATEN,
    }


def findable(pack: supplies.Pack, catalogue: supplies.Catalogue, viewer: Viewer) -> list[supplies.Item]:
    carried = {supply.item for supply in pack.supplies}
    return [item for item in catalogue.items if item.for_sale or viewer.gm or item.key in carried]


def item_list_context(table: Table, viewer: Viewer) -> Data:
    items = catalogue_at(table).items if viewer.gm else ()
    return {
        **CHOICES,
        "on_sale": [item for item in items if item.for_sale],
        "off_sale": [item for item in items if not item.for_sale],
    }
