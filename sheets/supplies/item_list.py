"""A table's item list: the standard items on its terms, then its own."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from django.utils.translation import gettext as _

from core import limits
from core.ids import new_id
from core.refusals import invalid
from dice.services import Invalid, by_name, caseless, fold, supplies
from sheets.models import Character
from sheets.supplies.house_rules import ROUND_UP
from sheets.supplies.models import ListedItem, to_cents, to_coins
from sheets.supplies.words.terms import standard_key
from tables.change import Change
from tables.models import Table
from tables.registry import Data

# On sale or not. Every move reads the whole list while its table is locked.
MAX_CUSTOM_ITEMS = 1000
# A campaign's file has more room, since version 1.0 let a list grow without limit.
MAX_IMPORTED_ITEMS = 5000
# How many different items can arrive under one name.
MAX_NAMESAKES = 50

STANDARD = {item.key: item for item in supplies.STANDARD_ITEMS}


class ItemList:
    """A table's rows, indexed once a request, so that an import costs the same for each item."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows = {row.key: row for row in table.rows(ListedItem)}
        self.items = STANDARD | {key: item_of(row) for key, row in self.rows.items()}
        self.on_sale = sum(item.for_sale for item in self.items.values())
        self._last_position = max((row.position for row in self.rows.values()), default=0)
        self._catalogue: supplies.Catalogue | None = None

    @property
    def catalogue(self) -> supplies.Catalogue:
        round_up = ROUND_UP.on(self.table)
        if self._catalogue is None or self._catalogue.round_up != round_up:
            self._catalogue = supplies.Catalogue(tuple(self.items.values()), round_up=round_up)
        return self._catalogue

    @cached_property
    def _keys_by_name(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for item in self.items.values():
            if item.name:
                keys.setdefault(fold(item.name), []).append(item.key)
        return keys

    def namesakes(self, name: str) -> list[supplies.Item]:
        """The custom items of this name. Stored names may fold alike, so there can be several."""
        return [self.items[key] for key in self._keys_by_name.get(fold(name), ())]

    def called(self, name: str) -> supplies.Item | None:
        """The item that readers of some language see under this name."""
        return by_name(self.namesakes(name), name, lambda item: item.name) or self.items.get(standard_key(name) or "")

    def find(self, reference: str) -> supplies.Item | None:
        """By its key or by what it is called. So `rations` is the standard item, and "Rations" a table's own."""
        return self.items.get(reference) or self.called(reference) or self.items.get(fold(reference))

    def require(self, reference: str) -> supplies.Item:
        if (item := self.find(reference)) is None:
            raise Invalid("unknown_item", item=reference)
        return item

    def key_of(self, reference: str) -> str:
        """What names no item is passed on as it is: it may be a die's id, and otherwise the rules refuse it."""
        item = self.find(reference)
        return item.key if item else reference

    def save(self, change: Change, item: supplies.Item) -> None:
        """The GM's edit: adds the item, or replaces the one that has its key."""
        old = self.items.get(item.key)
        if item.name and not fold(item.name):
            raise Invalid("item_unnamed")
        if standard_key(item.name) and not (old and old.name == item.name):
            raise Invalid("item_name_taken", **item.details)
        self.catalogue.with_item(item)
        self.store(change, item)

    def store(self, change: Change, item: supplies.Item, **more: object) -> None:
        """The same with no check of its name, or of the room in the shop."""
        if item.key not in self.rows:
            self._shelve(STANDARD.get(item.key) or replace(item, for_sale=False), MAX_CUSTOM_ITEMS).save(
                force_insert=True
            )
        change.save(self.rows[item.key], **_values(item), **more)
        self._note(item)

    def bring(
        self, items: Iterable[supplies.Item], *, sell: bool = False, founding: bool = False
    ) -> list[supplies.Item]:
        """The table's twin of each custom item that arrives, with a character or in a campaign's file.

        A new one is on sale only if the table is to `sell` what arrives and its shop has room. Where its name already
        means something else, it gets a number. A file that is `founding` its campaign has more room.
        """
        twins, new = [], []
        for item in items:
            twin = self._twin(item, as_written=not self.table.shared or founding)
            if twin.key not in self.items:
                twin = replace(twin, for_sale=sell and item.for_sale and self.on_sale < supplies.MAX_ITEMS)
                new.append(self._shelve(twin, MAX_IMPORTED_ITEMS if founding else MAX_CUSTOM_ITEMS))
            twins.append(twin)
        ListedItem.objects.bulk_create(new)
        return twins

    def _twin(self, item: supplies.Item, *, as_written: bool) -> supplies.Item:
        """`as_written` keeps apart the names that a file has apart, even if they fold alike."""
        for number in range(1, MAX_NAMESAKES + 1):
            mark = f" ({number})" if number > 1 else ""
            name = item.name[: limits.NAME - len(mark)].rstrip() + mark
            namesakes = self.namesakes(name)
            if len(namesakes) >= MAX_NAMESAKES:
                break
            if as_written:
                namesakes = [each for each in namesakes if caseless(each.name) == caseless(name)]
            for each in sorted(namesakes, key=lambda each: each.name != name):
                if (each.kind, each.standard, each.weight) == (item.kind, item.standard, item.weight):
                    return each
            if not (namesakes or standard_key(name)):
                return replace(item, key=new_id(), name=name)
        raise Invalid("item_name_taken", **item.details)

    def _shelve(self, item: supplies.Item, limit: int) -> ListedItem:
        """A new row, to be inserted outside the log, so that no undo can delete it from under those who carry it."""
        if item.name and len(self.items) - len(STANDARD) >= limit:
            message = _("An item list holds at most %(limit)s custom items, counting those that are not for sale.")
            raise invalid(message % {"limit": limit})
        self._last_position += 1
        row = ListedItem(table=self.table, key=item.key, position=self._last_position, **_values(item))
        row.stored = row.values()
        self.rows[item.key] = row
        self._note(item)
        return row

    def _note(self, item: supplies.Item) -> None:
        old = self.items.get(item.key)
        if old and old.name:
            self._keys_by_name[fold(old.name)].remove(item.key)
        if item.name:
            self._keys_by_name.setdefault(fold(item.name), []).append(item.key)
        self.on_sale += item.for_sale - bool(old and old.for_sale)
        self.items[item.key], self._catalogue = item, None


def list_at(table: Table) -> ItemList:
    """Built once for each copy of the table, and kept on it."""
    if not hasattr(table, "item_list"):
        table.item_list = ItemList(table)  # type: ignore[attr-defined]
    return table.item_list  # type: ignore[attr-defined]


def list_of(character: Character) -> ItemList:
    return list_at(character.table)


def catalogue_at(table: Table) -> supplies.Catalogue:
    return list_at(table).catalogue


def catalogue_of(character: Character) -> supplies.Catalogue:
    return list_of(character).catalogue


def item_of(row: ListedItem) -> supplies.Item:
    kind = supplies.Kind(row.kind)
    return supplies.Item(row.key, kind, row.standard, row.weight, to_coins(row.cents), row.name, row.for_sale)


def custom_item(data: Data) -> supplies.Item:
    kind = supplies.Kind(data["kind"])
    return supplies.Item(new_id(), kind, data["standard"], data["weight"], data["price"], data["name"])


def _values(item: supplies.Item) -> Data:
    plain = {name: getattr(item, name) for name in ("name", "standard", "weight", "for_sale")}
    return plain | {"kind": item.kind.value, "cents": to_cents(item.price)}
