"""Items in documents: a campaign's list, and the definitions that travel with a character."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from rest_framework import serializers

from core.inputs import Input, Items
from dice.services import supplies
from sheets.supplies.fields import CUSTOM_TERMS, Coins, ItemReference, ItemTerms, ThingName
from sheets.supplies.item_list import STANDARD, catalogue_at, custom_item, list_at
from sheets.supplies.outcomes import ItemListed
from sheets.supplies.words.terms import title_of
from sheets.viewer import Viewer
from tables.change import Change
from tables.models import Table
from tables.registry import Data

# A file has room for a full shop, and for as many custom items off sale as one character can carry.
MAX_DEFINITIONS = supplies.MAX_ITEMS + len(STANDARD) + supplies.MAX_SUPPLIES


class ItemDefinition(ItemTerms):
    """A custom item, or new terms for the standard item whose key is `item`."""

    ignored = ("title", "refill_price")

    item = ItemReference(required=False, help_text="A standard item's key, or what `supplies` calls this custom one.")
    name = ThingName(required=False, allow_blank=True)

    def validate(self, data: Data) -> Data:
        if data.get("item") not in STANDARD and not data.get("name"):
            raise serializers.ValidationError({"name": [_("An item needs a name.")]})
        return data


class ItemDetail(ItemListed):
    title = serializers.CharField(help_text="Its name in the caller's language.")
    refill_price = Coins()


class ItemListInput(Input):
    item_list = Items(child=ItemDefinition(), max_length=MAX_DEFINITIONS, required=False)


class ItemListDetail(serializers.Serializer):
    item_list = ItemDetail(many=True, help_text="Only the GM sees the items that are not for sale.")


def terms_of(item: supplies.Item) -> Data:
    return item.details | {
        "kind": item.kind.value,
        "standard": item.standard,
        "weight": item.weight,
        "price": supplies.format_coins(item.price),
        "for_sale": item.for_sale,
    }


def shown(catalogue: supplies.Catalogue, items: Iterable[supplies.Item]) -> list[Data]:
    return [
        terms_of(item) | {"title": title_of(item), "refill_price": supplies.format_coins(catalogue.refill_price(item))}
        for item in items
    ]


def reference_to(item: supplies.Item) -> str:
    """What a file calls the item. A custom item's key is its table's, so it goes by its name, if that is no key."""
    return (item.name.title() if item.name in STANDARD else item.name) or item.key


def kept(items: Iterable[supplies.Item]) -> list[Data]:
    """Those that differ from the standard list."""
    definitions = []
    for item in items:
        if item != STANDARD.get(item.key):
            terms = terms_of(item) | {"item": reference_to(item)}
            if terms["item"] == item.name:
                del terms["item"]
            if not item.name:
                del terms["name"]
            definitions.append(terms)
    return definitions


def within_a_file(items: Sequence[supplies.Item], needed: Collection[supplies.Item] = ()) -> list[supplies.Item]:
    """The standard items, the `needed` ones, and of the rest as many as fit: on sale first, and then the newest."""
    ranked = sorted(items, key=lambda item: (not item.name, item in needed, item.for_sale))
    taken = {item.key for item in ranked[-MAX_DEFINITIONS:]}
    return [item for item in items if item.key in taken]


def defined(data: Data) -> supplies.Item:
    """The item of a validated `ItemDefinition`."""
    base = STANDARD.get(data.get("item", "")) or custom_item(CUSTOM_TERMS | data)
    return replace(base, **{name: data[name] for name in ("standard", "weight", "price", "for_sale") if name in data})


def describe_table(table: Table, viewer: Viewer) -> Data:
    """What is off sale may be a hidden character's."""
    catalogue = catalogue_at(table)
    return {"item_list": shown(catalogue, (item for item in catalogue.items if item.for_sale or viewer.gm))}


def export_table(table: Table, viewer: Viewer) -> Data:
    """Custom items that are off sale are the GM's to see, and pile up: a file takes the newest."""
    items = [item for item in catalogue_at(table).items if viewer.gm or item.for_sale or not item.name]
    return {"item_list": kept(within_a_file(items))}


def create_table(change: Change, table: Table, data: Data) -> None:
    """Standard items come first, since those that are off sale make room in the shop."""
    items = sorted(map(defined, data.get("item_list", ())), key=lambda item: bool(item.name))
    # A file brings a whole table only to a new one, so a campaign's is being founded.
    listed, founding = list_at(table), table.shared
    for place, item in enumerate(items, start=1):
        # The campaign's characters may have brought it already.
        alike = (each for each in listed.namesakes(item.name) if each.name == item.name)
        own = listed.items.get(item.key) or next(alike, None) or listed.bring([item], founding=founding)[0]
        for_sale = item.for_sale and (own.for_sale or listed.on_sale < supplies.MAX_ITEMS)
        listed.store(change, replace(item, key=own.key, name=own.name, for_sale=for_sale), position=place)
