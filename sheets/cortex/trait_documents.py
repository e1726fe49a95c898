"""Traits as documents list them, each with its sub-traits inside it, and as the rules hold them, side by side."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from core.ids import new_id
from dice.services import cortex
from tables.registry import Data

# A starting sheet has no state of play. A file has that too, and the API also has ids.
Use = Literal["start", "export", "detail"]


def sfx_of(data: Mapping) -> cortex.Sfx:
    return cortex.Sfx(
        data["name"],
        data.get("description", ""),
        data.get("cost", 0),
        data.get("effect"),
        new_id(),
        costs=tuple(data.get("costs", ())),
        benefits=tuple(data.get("benefits", ())),
        stress=data.get("stress", ""),
        locked=data.get("locked", False),
    )


def traits_of(set: str, documents: Iterable[Mapping], parent: str = "") -> Iterator[cortex.Trait]:
    """Each has a new id."""
    for data in documents:
        id, die = new_id(), data.get("die") or cortex.NO_DIE
        given = ("count", "statement", "challenged", "spent", "shutdown", "counter", "boxes", "description")
        yield cortex.Trait(
            id,
            set,
            data["name"],
            die,
            cortex.steps_between(die, data.get("current") or die),
            tuple(map(sfx_of, data.get("sfx", ()))),
            parent,
            **{name: data[name] for name in given if name in data},
        )
        yield from traits_of(set, data.get("traits", ()), id)


def traits_in_sets(trait_sets: Iterable[Mapping]) -> tuple[cortex.Trait, ...]:
    return tuple(trait for each in trait_sets for trait in traits_of(each["key"], each.get("traits", ())))


def _sfx(trait: cortex.Trait, use: Use) -> list[Data]:
    return [
        {name: value for name, value in sfx.to_json().items() if name != "id" or use == "detail"} for sfx in trait.sfx
    ]


def _whole(sheet: cortex.Sheet, trait: cortex.Trait, use: Use) -> Data:
    document: Data = {"id": trait.id} if use == "detail" else {}
    document |= {
        "name": trait.name,
        "die": trait.die or None,
        "count": trait.count,
        "statement": trait.statement,
        "description": trait.description,
        "counter": trait.counter,
        "boxes": trait.boxes,
        "shutdown": trait.shutdown,
        "sfx": _sfx(trait, use),
        "traits": [] if trait.parent else [_whole(sheet, child, use) for child in sheet.children_of(trait)],
    }
    if use != "start":
        document |= {"current": trait.current or None, "challenged": trait.challenged, "spent": trait.spent}
    return document


def whole_traits(sheet: cortex.Sheet, set: str, use: Use) -> list[Data]:
    return [_whole(sheet, trait, use) for trait in sheet.traits_in(set) if not trait.parent]


def trait_sets(sheet: cortex.Sheet, use: Use) -> list[Data]:
    """In the ruleset's order. Those that it has dropped come last, with their titles."""
    dropped = [key for key in cortex.held_sets(sheet) if key not in sheet.ruleset.by_key]
    return [
        *({"key": each.key, "traits": whole_traits(sheet, each.key, use)} for each in sheet.ruleset.sets),
        *({"key": key, "title": sheet.title_of(key), "traits": whole_traits(sheet, key, use)} for key in dropped),
    ]


def hack_lists(sheet: cortex.Sheet, use: Use) -> Data:
    """The five lists of the first release, which has only traits with a die, and no sub-traits."""
    lists: Data = {name: [] for name in cortex.TRAIT_SETS}
    for trait in sheet.traits:
        if trait.set in lists and trait.die and not trait.parent:
            shown: Data = {"id": trait.id} if use == "detail" else {}
            shown |= {"name": trait.name, "die": trait.die, "description": trait.description}
            if trait.set in ("abilities", "assets"):
                shown["current"] = trait.current
            elif trait.set == "distinctions":
                shown["sfx"] = _sfx(trait, use)
            lists[trait.set].append(shown)
    return lists


def fits_hack_lists(trait: cortex.Trait) -> bool:
    """Those lists tell all of it."""
    shift = trait.shift if trait.set in ("abilities", "assets") else 0
    bonuses = trait.sfx if trait.set == "distinctions" else ()
    sfx = tuple(cortex.Sfx(each.name, each.description, each.cost, each.effect, each.id) for each in bonuses)
    told = cortex.Trait(trait.id, trait.set, trait.name, trait.die, shift, sfx, description=trait.description)
    return trait.set in cortex.TRAIT_SETS and bool(trait.die) and trait == told
