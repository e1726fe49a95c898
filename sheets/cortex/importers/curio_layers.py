"""Curio's ways of storing a character, each brought to plain lists of sets and traits."""

import re
from typing import Any

from sheets.cortex.importers.foreign import listed, record, records
from sheets.imports.text import line

Entry = dict[str, Any]

_RATINGS = {"rating", "dice", "value"}
# Keys must differ, so a name's second use is stored as "Name~2".
_REPEAT = re.compile(r"~[0-9]+$")


def template_of(entry: Entry) -> Entry:
    return record(record(entry.get("sheet")).get("template") or entry.get("template"))


def whole(entry: Entry) -> Entry:
    """A character made from a template stores only where it differs."""
    own, base = _unkeyed(entry), _unkeyed(record(template_of(entry).get("character")))
    sets = _joined(base["traitSets"], own["traitSets"], removed=own["removedSets"], by_id=True)
    return _merged(base, own) | {"traitSets": sets}


def _unkeyed(character: Entry) -> Entry:
    sets, removed = _named(character.get("sets") or character.get("traitSets"))
    return character | {"traitSets": sets, "removedSets": [*listed(character.get("removedSets")), *removed]}


def _named(value: Any) -> tuple[list[Entry], list[str]]:
    """The sets or traits of a list, or of an object keyed by name; and the names that such an object removes."""
    if not isinstance(value, dict) or isinstance(value.get("name"), str):
        return [_with_traits(each) for each in records(value)], []
    items = ((key, each if isinstance(each, dict) else {"value": each}) for key, each in value.items())
    named = [_with_traits({"name": _REPEAT.sub("", key)} | each) for key, each in items if value[key] is not None]
    return named, [key for key, each in value.items() if each is None]


def _with_traits(entry: Entry) -> Entry:
    if entry.get("traits") is None:
        return entry
    traits, removed = _named(entry["traits"])
    return entry | {"traits": traits, "removedTraits": [*listed(entry.get("removedTraits")), *removed]}


def _merged(base: Entry, own: Entry) -> Entry:
    """What is absent is inherited, and null clears."""
    # A die has three spellings, and the template's must not outrank another of the character's own.
    dropped = _RATINGS - own.keys() if _RATINGS & own.keys() else set()
    result = {key: value for key, value in base.items() if key not in dropped}
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            value = base[key] | value
        elif key == "sfx" and value:
            value = list({repr(sfx): sfx for sfx in (*listed(base.get(key)), *listed(value))}.values())
        result[key] = value
    if own.get("traits", ()) is not None and base.get("traits"):
        result["traits"] = _joined(base["traits"], own.get("traits", []), removed=listed(own.get("removedTraits")))
    return result


def _joined(base: list[Entry], own: list[Entry], *, removed: list[Any], by_id: bool = False) -> list[Entry]:
    """The template's, in their order and with the character's changes; then the character's own."""
    ids = [line(each.get("id")) if by_id else "" for each in base]
    names = [line(each.get("name")) for each in base]
    place_of_id = {id: place for place, id in enumerate(ids) if id}
    place_of_name = {name: place for place, name in reversed(list(enumerate(names))) if name}
    changes: dict[int, Entry] = {}
    added = []
    for index, each in enumerate(own):
        id = line(each.get("id")) if by_id else ""
        place = place_of_id.get(id, place_of_name.get(line(each.get("name"))))
        if place is None and not by_id and names[index : index + 1] == [""]:
            # A nameless trait of a template is a slot, and the trait at its place fills it.
            place = index
        if place is None or place in changes or (id and ids[place] not in (id, "")):
            added.append(each)
        else:
            changes[place] = each
    gone = set(filter(None, map(line, removed)))
    kept = []
    for place, each in enumerate(base):
        change = changes.get(place, {})
        is_empty_slot = not (by_id or names[place] or any(change.values()))
        if not is_empty_slot and (change or gone.isdisjoint((ids[place], names[place]))):
            kept.append(_merged(each, change))
    return kept + added
