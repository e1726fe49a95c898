"""The GM's item list."""

from dataclasses import replace

from django.utils.translation import gettext as _

from core.inputs import BasedOn, check_based_on
from core.refusals import invalid
from dice.services import supplies
from sheets.subjects import also_on_a_sheet
from sheets.supplies.actions.moves import OneItemInput
from sheets.supplies.fields import CUSTOM_TERMS, ItemTerms, ThingName
from sheets.supplies.item_documents import terms_of
from sheets.supplies.item_list import custom_item, list_at
from sheets.supplies.outcomes import ItemListed
from sheets.supplies.words.lines import item_listed
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

OPTIONS = {"permission": Permission.GM, "outcome": ItemListed, "words": item_listed}


def _list(change: Change, table: Table, item: supplies.Item, *, was_for_sale: bool) -> Data:
    list_at(table).save(change, item)
    if not (item.for_sale or was_for_sale):
        # The players have not seen it in the shop, and it may be a surprise.
        change.keep_secret()
    return terms_of(item)


class NewItemInput(ItemTerms):
    name = ThingName()


@action(TABLES, "supplies/add-item", input=NewItemInput, **OPTIONS)
def add_item(change: Change, table: Table, data: Data) -> Data:
    """Adds a custom item: by default a d6 of weight 1 that costs nothing. A removed item's name brings it back."""
    item = replace(custom_item(CUSTOM_TERMS | data), for_sale=data.get("for_sale", True))
    known = list_at(table).called(item.name)
    if known and not known.for_sale:
        item = replace(item, key=known.key) if known.name else replace(item, key=known.key, name="", kind=known.kind)
    return _list(change, table, item, was_for_sale=False)


class EditItemInput(OneItemInput, ItemTerms):
    based_on = BasedOn()


@action(TABLES, "supplies/edit-item", input=EditItemInput, refusals=("edit_conflict",), **OPTIONS)
def edit_item(change: Change, table: Table, data: Data) -> Data:
    """Changes an item's terms, or puts it back on sale. A standard item keeps its name and kind."""
    item = list_at(table).require(data["item"])
    if not item.name and ("name" in data or data.get("kind", item.kind) != item.kind):
        raise invalid(_("A standard item keeps its name and its kind. Add an item of your own instead."))
    check_based_on(data, name=item.name)
    terms = {name: data[name] for name in ("name", "standard", "weight", "price", "for_sale") if name in data}
    edited = replace(item, kind=supplies.Kind(data.get("kind", item.kind)), **terms)
    return _list(change, table, edited, was_for_sale=item.for_sale)


@action(TABLES, "supplies/remove-item", input=OneItemInput, **OPTIONS)
def remove_item(change: Change, table: Table, data: Data) -> Data:
    """Takes an item off sale. Those who carry it keep it."""
    item = list_at(table).require(data["item"])
    return _list(change, table, replace(item, for_sale=False), was_for_sale=item.for_sale)


for _action in (add_item, edit_item, remove_item):
    also_on_a_sheet(_action)
