"""Supplies' part of a character's document."""

from dataclasses import asdict, replace

from dice.services import Invalid, caseless, fold, supplies
from sheets.models import Character
from sheets.supplies import item_documents
from sheets.supplies.item_documents import reference_to
from sheets.supplies.item_list import STANDARD, catalogue_of, list_at
from sheets.supplies.models import Purse
from sheets.supplies.store import carries, pack_of, save
from sheets.supplies.words.terms import title_of
from tables.change import Change
from tables.models import Table
from tables.registry import Data


def create(change: Change, character: Character, data: Data, *, founding: bool) -> None:
    character.purse = Purse(character=character)
    companions = _companions(data.get("companions", ()))
    pack = replace(read_contents(change, character.table, data, founding=founding), companions=companions)
    for counter in data.get("counters", ()):
        pack, _added = supplies.add_counter(pack, counter=supplies.new_counter(**counter))
    panel = {"panel_on": data["supplies_panel"]} if "supplies_panel" in data else {}
    save(change, character, pack, **panel)


def read_contents(change: Change, table: Table, data: Data, *, founding: bool) -> supplies.Pack:
    """The pack of a validated `ContentsInput`. The table's list gains the items that it needs."""
    pack = supplies.Pack(
        gear=tuple(supplies.Gear(**gear) for gear in data.get("gear", ())), capacity=data.get("capacity")
    )
    if "coins" in data:
        pack, _changed = supplies.set_coins(pack, coins=data["coins"])
    given = [supply for supply in data.get("supplies", ()) if supply.get("die", True)]
    references = [supply["item"] for supply in given]
    items = _items(change, table, data.get("item_list", []), references, founding=founding)
    marked = {item for item, supply in zip(items, given, strict=True) if supply.get("marked")}
    dice = tuple(
        supplies.Supply(item.key, supply.get("die", item.standard), item.waits_for_fight_end and item in marked)
        for item, supply in zip(items, given, strict=True)
    )
    return replace(pack, supplies=dice)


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
    save(change, character, replace(pack, supplies=moved, meal=supplies.Meal.DUE))


def describe(character: Character) -> Data:
    pack = pack_of(character)
    catalogue = _catalogue(character, pack)
    return describe_contents(pack, catalogue) | {
        "companions": [
            {"name": name, "load": load} for name, load in supplies.companion_loads(pack, catalogue).items()
        ],
        "counters": [asdict(counter) for counter in pack.counters],
        "has_eaten": pack.meal == supplies.Meal.EATEN,
        "supplies_panel": carries(character),
    }


def describe_contents(pack: supplies.Pack, catalogue: supplies.Catalogue) -> Data:
    return {
        "coins": supplies.format_coins(pack.coins),
        "load": supplies.load(pack, catalogue),
        "capacity": pack.capacity,
        "overload": supplies.overload(pack, catalogue),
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
        "gear": [asdict(gear) | {"load": gear.load} for gear in pack.gear],
        "item_list": item_documents.shown(catalogue, _custom_items(pack, catalogue)),
    }


def export(character: Character) -> Data:
    pack, catalogue = pack_of(character), catalogue_of(character)
    document = export_contents(pack, catalogue)
    if not character.table.shared:
        # Outside a campaign the shop is the character's own too.
        carried = set(_custom_items(pack, catalogue))
        own = [item for item in catalogue.items if item.for_sale or not item.name or item in carried]
        document["item_list"] = item_documents.kept(item_documents.within_a_file(own, carried))
    if pack.counters:
        document["counters"] = [supplies.terms_of(counter) for counter in pack.counters]
    return document | {"companions": [{"name": name} for name in pack.companions], "supplies_panel": carries(character)}


def export_contents(pack: supplies.Pack, catalogue: supplies.Catalogue) -> Data:
    """What version 1.0 would not read is left out unless it is used."""
    return {
        "coins": supplies.format_coins(pack.coins),
        "supplies": [
            {"item": reference_to(item), "die": supply.die, "marked": supply.marked and item.waits_for_fight_end}
            for item, dice in supplies.held(pack, catalogue).items()
            for supply in dice
        ],
        "item_list": item_documents.kept(_custom_items(pack, catalogue)),
        **({"gear": [supplies.terms_of(gear) for gear in pack.gear]} if pack.gear else {}),
        **({} if pack.capacity is None else {"capacity": pack.capacity}),
    }


def _catalogue(character: Character, pack: supplies.Pack) -> supplies.Catalogue:
    """An empty pack needs no list, and so no query."""
    return catalogue_of(character) if pack.supplies else supplies.Catalogue(())


def _custom_items(pack: supplies.Pack, catalogue: supplies.Catalogue) -> list[supplies.Item]:
    return [item for item in supplies.held(pack, catalogue) if item.name]
