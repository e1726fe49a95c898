"""Character Curio: Cortex Toolkit's successor, with ratings in place of values and SFX as child traits."""

from typing import Any

from django.utils.translation import gettext as _

from sheets.cortex.importers import toolkit
from sheets.cortex.importers.curio_layers import template_of, whole
from sheets.cortex.importers.foreign import Character, Sfx, Trait, TraitSet, listed, rated, record, records
from sheets.cortex.importers.vocabulary import kind_of, our_set, word
from sheets.imports.reading import Unreadable
from sheets.imports.text import labelled, line

_OWN_FIELDS = {"rating", "dice", "view", "plural", "noun"}


def is_blank_sheet(data: Any) -> bool:
    return isinstance(data, dict) and "title" in data and wrote(record(data.get("character")))


def blank_sheet(data: dict[str, Any]) -> Character:
    result = character(data["character"])
    result.game = line(data["title"]) or result.game
    return result


def refuse_blank_sheet(data: Any) -> None:
    if is_blank_sheet(data):
        raise Unreadable(
            _("This file holds a game's blank sheet from Character Curio, not a character. Export a character instead.")
        )


def bundled_characters(data: Any) -> list[Any]:
    if record(data).get("type") == "bundle":
        return listed(data.get("characters"))
    peers = record(record(data).get("curiosities"))
    return [data, *peers.values()] if peers else []


def wrote(entry: dict[str, Any]) -> bool:
    if template_of(entry).get("character") or (toolkit.wrote(entry) and template_of(entry)):
        return True
    if isinstance(entry.get("sets"), dict):
        return "name" in entry or any("traits" in record(each) for each in entry["sets"].values())
    return toolkit.wrote(entry) and any(
        not _OWN_FIELDS.isdisjoint(part)
        for each in records(entry["traitSets"])
        for part in (each, *records(each.get("traits")))
    )


def character(entry: dict[str, Any]) -> Character:
    result = toolkit.character(whole(entry), _set)
    if template_of(entry) and not template_of(entry).get("character"):
        result.warnings.append(
            _("The file lacks the character's template, so what only the template holds is missing.")
        )
    return result


def _set(entry: dict[str, Any]) -> TraitSet:
    """A set is a trait in all but name: it may have a rating, SFX and statements of its own."""
    own = _trait({key: entry.get(key) for key in ("name", "rating", "traits")}, "")
    noun, plural = line(entry.get("noun")), line(entry.get("plural"))
    result = TraitSet(own.name, own.children, our_set(noun) or our_set(plural), toolkit.about(entry))
    result.kind = kind_of(noun) or kind_of(plural)
    result.prime = word(line(record(entry.get("view")).get("pillar"))) == "prime"
    result.about += [own.text, *own.sfx, *own.extras, Trait("", rating=own.rating)]
    if own.dice and own.children:
        result.about.append(Trait("", own.dice))
    elif own.dice:
        result.traits = [Trait(own.name, own.dice)]
    return result


def _trait(entry: dict[str, Any], kind: str) -> Trait:
    """`kind` is the type of its parent's rating, which a rating without one takes."""
    rating = entry["rating"] if "rating" in entry else entry.get("dice") or entry.get("value")
    kind = word(line(record(rating).get("type"))) or (kind if isinstance(rating, dict) or not rating else "")
    trait = toolkit.described(_rated(line(entry.get("name")), rating, kind), entry)
    trait.is_stress = kind_of(trait.name) == "stress" and kind_of(line(entry.get("noun"))) in (None, "stress")
    for noun, child_entry in _children(entry):
        if noun not in ("sfx", "statement"):
            trait.children.append(_trait(child_entry, kind))
            continue
        # What an SFX does to Plot Points, its words say.
        child = _trait(child_entry | {"ppDelta": None}, kind)
        # Curio rates every child; on an SFX or a statement the rating is a leftover default.
        name = "" if _noun(child.name) == noun else child.name
        if noun == "sfx":
            trait.sfx.append(Sfx(name, child.text))
        elif statement := labelled(name, child.text):
            trait.statements.append(statement)
        trait.sfx += child.sfx
        trait.children += child.children
        trait.extras += child.extras
    return trait


def _children(entry: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """Each child with its noun. One that is itself named SFX or Statements only gathers those."""
    children = []
    for child in records(entry.get("traits")):
        if (name := _noun(child.get("name"))) in ("sfx", "statement"):
            children += [(name, each) for each in (child | {"traits": None}, *records(child.get("traits")))]
        else:
            children.append((_noun(child.get("noun")), child))
    return children


def _noun(value: Any) -> str:
    return word(line(value)).removesuffix("s")


def _rated(name: str, rating: Any, kind: str) -> Trait:
    value = rating.get("value") if isinstance(rating, dict) else rating
    pips = listed(value)
    if kind == "pip" or any(isinstance(pip, bool) for pip in pips):
        return Trait(name, rating=f"{sum(map(bool, pips))}/{len(pips)}" if pips else "")
    return Trait(name, rating=line(value).removesuffix(".0")) if kind == "counter" else rated(name, value)
