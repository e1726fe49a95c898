"""Supplies' part of a character's document."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField

from core.inputs import Input, Items, Name
from dice.services import Invalid, caseless, fold, supplies
from sheets.models import Character
from sheets.supplies import item_documents
from sheets.supplies.fields import Amount, Coins, ItemReference, UsageDie
from sheets.supplies.item_documents import MAX_DEFINITIONS, ItemDefinition, ItemDetail, reference_to
from sheets.supplies.item_list import STANDARD, catalogue_of, list_at
from sheets.supplies.models import Purse
from sheets.supplies.store import carries, pack_of, save
from sheets.supplies.words.terms import title_of
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class SupplyInput(Input):
    ignored = ("id", "title", "load", "expected_uses")

    item = ItemReference()
    die = UsageDie(required=False, allow_null=True, help_text="The standard die if left out; null for none.")
    marked = BooleanField(required=False, help_text="Ammunition that was used in this fight.")


class CompanionInput(Input):
    ignored = ("load",)

    name = Name()


class CreateSerializer(Input):
    ignored = ("load",)

    coins = Amount(required=False)
    companions = Items(
        child=CompanionInput(), max_length=supplies.MAX_COMPANIONS, required=False, label=_("Companions")
    )
    supplies = Items(child=SupplyInput(), max_length=supplies.MAX_SUPPLIES, required=False, label=_("Supplies"))
    item_list = Items(
        child=ItemDefinition(),
        max_length=MAX_DEFINITIONS,
        label=_("Item list"),
        required=False,
        help_text="Custom items and changed prices. A campaign takes only what is carried, and does not sell it.",
    )
    supplies_panel = BooleanField(required=False, help_text="If left out, it is on when there is anything to show.")


class SupplyDetail(serializers.Serializer):
    id = CharField()
    item = CharField(help_text="The item's key.")
    title = CharField(help_text="Its name in the caller's language.")
    die = IntegerField()
    load = IntegerField()
    marked = BooleanField()
    expected_uses = serializers.FloatField()


class CompanionDetail(serializers.Serializer):
    name = CharField()
    load = IntegerField()


class DetailSerializer(serializers.Serializer):
    coins = Coins()
    load = IntegerField()
    supplies = SupplyDetail(many=True)
    companions = CompanionDetail(many=True)
    item_list = ItemDetail(many=True, help_text="The custom items that the character carries.")
    supplies_panel = BooleanField(help_text="Whether the sheet shows its supplies.")


def create(change: Change, character: Character, data: Data, *, founding: bool) -> None:
    character.purse = Purse(character=character)
    pack = supplies.Pack(companions=_companions(data.get("companions", ())))
    if "coins" in data:
        pack, _changed = supplies.set_coins(pack, coins=data["coins"])
    given = [supply for supply in data.get("supplies", ()) if supply.get("die", True)]
    references = [supply["item"] for supply in given]
    items = _items(change, character.table, data.get("item_list", []), references, founding=founding)
    marked = {item for item, supply in zip(items, given, strict=True) if supply.get("marked")}
    dice = tuple(
        supplies.Supply(item.key, supply.get("die", item.standard), item.waits_for_fight_end and item in marked)
        for item, supply in zip(items, given, strict=True)
    )
    panel = {"panel_on": data["supplies_panel"]} if "supplies_panel" in data else {}
    save(change, character, replace(pack, supplies=dice), **panel)


def _companions(given: list[Data]) -> tuple[str, ...]:
    """Stored names may fold alike, so a document is refused only for one that repeats in another letter case."""
    names: dict[str, str] = {}
    for name in (companion["name"] for companion in given):
        if caseless(name) in names:
            raise Invalid("companion_name_taken", name=name)
        names[caseless(name)] = name
    return tuple(names.values())


def _items(
    change: Change, table: Table, definitions: list[Data], references: list[str], *, founding: bool
) -> list[supplies.Item]:
    """The table's item for each reference. A campaign takes only the definitions of what is carried."""
    if not (definitions or references):
        return []
    listed, defined = list_at(table), [item_documents.defined(definition) for definition in definitions]
    # A definition that has a word of its own leaves a standard key to the standard item.
    words = {
        word: item
        for definition, item in zip(definitions, defined, strict=True)
        for word in (item.name, definition.get("item", ""))
        if item.name and word and not (word in STANDARD and "item" in definition)
    }
    folded = {fold(word): item for word, item in words.items()}
    meant = {word: words.get(word) or (None if word in STANDARD else folded.get(fold(word))) for word in references}
    carried = set(meant.values())
    for item in defined:
        if not (item.name or table.shared):
            listed.store(change, item)
    arriving = [item for item in defined if item.name and (item in carried or not table.shared)]
    twins = dict(zip(arriving, listed.bring(arriving, sell=not table.shared, founding=founding), strict=True))
    return [twins[own] if (own := meant[word]) else listed.require(word) for word in references]


def move(change: Change, character: Character, destination: Table) -> None:
    pack = pack_of(character)
    items = _custom_items(pack, _catalogue(character, pack))
    twins = list_at(destination).bring(items, sell=not destination.shared) if items else []
    keys = {item.key: twin.key for item, twin in zip(items, twins, strict=True)}
    moved = tuple(replace(supply, item=keys.get(supply.item, supply.item)) for supply in pack.supplies)
    save(change, character, replace(pack, supplies=moved))


def describe(character: Character) -> Data:
    pack = pack_of(character)
    catalogue = _catalogue(character, pack)
    return {
        "coins": supplies.format_coins(pack.coins),
        "load": supplies.load(pack, catalogue),
        "supplies": [
            {
                "id": supply.id,
                "item": item.key,
                "title": title_of(item),
                "die": supply.die,
                "load": item.load(supply.die),
                "marked": supply.marked and item.waits_for_fight_end,
                "expected_uses": float(supplies.expected_uses(supply.die)),
            }
            for item, dice in supplies.held(pack, catalogue).items()
            for supply in dice
        ],
        "companions": [
            {"name": name, "load": load} for name, load in supplies.companion_loads(pack, catalogue).items()
        ],
        "item_list": item_documents.shown(catalogue, _custom_items(pack, catalogue)),
        "supplies_panel": carries(character),
    }


def export(character: Character) -> Data:
    pack, catalogue = pack_of(character), catalogue_of(character)
    items = _custom_items(pack, catalogue)
    if not character.table.shared:
        # Outside a campaign the shop is the character's own too.
        carried = set(items)
        own = [item for item in catalogue.items if item.for_sale or not item.name or item in carried]
        items = item_documents.within_a_file(own, carried)
    return {
        "coins": supplies.format_coins(pack.coins),
        "supplies": [
            {"item": reference_to(item), "die": supply.die, "marked": supply.marked and item.waits_for_fight_end}
            for item, dice in supplies.held(pack, catalogue).items()
            for supply in dice
        ],
        "companions": [{"name": name} for name in pack.companions],
        "item_list": item_documents.kept(items),
        "supplies_panel": carries(character),
    }


def _catalogue(character: Character, pack: supplies.Pack) -> supplies.Catalogue:
    """An empty pack needs no list, and so no query."""
    return catalogue_of(character) if pack.supplies else supplies.Catalogue(())


def _custom_items(pack: supplies.Pack, catalogue: supplies.Catalogue) -> list[supplies.Item]:
    return [item for item in supplies.held(pack, catalogue) if item.name]
