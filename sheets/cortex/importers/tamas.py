"""Tamas Rabel's sheet builder, which saves each field under its position on the page."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext

from sheets.cortex.importers.foreign import Character, Sfx, Trait, TraitSet, prose, rated, record
from sheets.cortex.importers.vocabulary import kind_of, our_set, word
from sheets.imports.text import line

# Dice are typed in a font that draws these characters as dice.
_GLYPHS = {"4": 4, "6": 6, "8": 8, "0": 10, "2": 12}
_DRAWN_DIE = re.compile(r"<c>([46802])</c>")
_KEY = re.compile(r"(distinctions|attributes|page[0-9]{1,3})((?:/[0-9]{1,4}){1,8})")
_SFX_NAME = re.compile(r"([^:.\n]{1,60}):\s*(.*)", re.DOTALL)
_DISTINCTION_FIELDS = {0: "name", 1: "die", 3: "text"}
_STYLED_KINDS = ("stress", "resources", "milestones")
_OWN_KEYS = ("character-name", "description", "image", "url", "version")

Place = tuple[int, ...]
Fields = dict[str, Any]


def wrote(entry: dict[str, Any]) -> bool:
    return any(key == "character-name" or key.startswith("distinctions/") for key in _cells(entry))


def character(entry: dict[str, Any]) -> Character:
    cells = {key: _value(value) for key, value in _cells(entry).items()}
    sets: dict[tuple[str, Place], dict[Place, Fields]] = defaultdict(lambda: defaultdict(dict))
    extras = []
    for key, value in cells.items():
        if position := _position(key):
            area, group, place, part = position
            if part not in (fields := sets[area, group][place]):
                fields[part] = value
                continue
        if key not in _OWN_KEYS and (text := prose(value)):
            extras.append((line(key), text))
    # With no portrait chosen, the browser saves the builder's own address.
    image = cells.get("image")
    is_blank = isinstance(image, str) and image.partition("?")[0].endswith(("/sheet.html", "//"))
    return Character(
        name=line(cells.get("character-name")),
        sets=[_set(area, sets[area, group], _style(entry, area, group)) for area, group in sorted(sets)],
        notes=[prose(cells.get("description"))],
        extras=extras,
        portrait=None if is_blank else image,
    )


def _cells(entry: dict[str, Any]) -> dict[str, Any]:
    # Before version 2 the fields were the whole file.
    return record(entry.get("data")) or entry


def _value(value: Any) -> Any:
    while isinstance(value, dict) and "value" in value:
        value = value["value"]
    if not isinstance(value, str):
        return value
    return _DRAWN_DIE.sub(lambda match: f"d{_GLYPHS[match[1]]}", value).replace("<pp></pp>", "PP")


def _position(key: str) -> tuple[str, Place, Place, str] | None:
    """The area, set, trait and field that a key stands for. A set's title is at the place ()."""
    if not (found := _KEY.fullmatch(key)):
        return None
    area, path = found[1], tuple(map(int, found[2].split("/")[1:]))
    match area, path:
        case "distinctions", (1, index, *_) if index % 4 in _DISTINCTION_FIELDS:
            return area, (), (index // 4,), _DISTINCTION_FIELDS[index % 4]
        case "attributes", (index, (0 | 1) as part):
            return area, (), (index,), "name" if part else "die"
        case (("distinctions" | "attributes"), _):
            return None
        case _, (0, _, _, _):
            return area, path[:3], (), "name"
        case _, (0, _, _, _, _, _, 0):
            return area, path[:3], path[3:5], "die"
        # Some versions have no remove button before the name, which moves every field up by one.
        case _, (0, _, _, _, _, part):
            return area, path[:3], path[3:5], "name" if part <= 1 else "text"
    return None


def _style(entry: dict[str, Any], area: str, group: Place) -> str:
    key = "/".join(map(str, (area, *group)))
    return word(line(record(entry.get("styles")).get(key) or record(_cells(entry).get(f"{key}/1")).get("style")))


def _set(area: str, places: dict[Place, Fields], style: str) -> TraitSet:
    title = line(places[()].get("name"))
    # Some versions draw a Distinction's d8 and do not save it.
    defaults = {"die": "8"} if area == "distinctions" else {}
    traits = [_trait(defaults | places[place]) for place in sorted(places) if place]
    if area == "attributes":
        return TraitSet(gettext("Attributes"), traits, "abilities")
    if area == "distinctions":
        return TraitSet(gettext("Distinctions"), [_with_sfx(trait) for trait in traits], "distinctions")
    if (style or word(title)) == "milestones" or style == "stress":
        # These are drawn with no die, yet each saves the d6 that a new trait is given.
        traits = [replace(trait, dice=[]) if trait.dice == [6] else trait for trait in traits]
    target = our_set(title) or ("stress" if style == "stress" else None)
    # Most styles are only a layout, which any set may borrow.
    return TraitSet(title, traits, target, kind=kind_of(title) or (style if style in _STYLED_KINDS else None))


def _trait(fields: Fields) -> Trait:
    name, typed = line(fields.get("name")), line(fields.get("die"))
    glyphs = typed.replace(" ", "")
    is_drawn = all(glyph in _GLYPHS for glyph in glyphs)
    trait = Trait(name, [_GLYPHS[glyph] for glyph in glyphs]) if is_drawn else rated(name, typed)
    trait.description = prose(fields.get("text"))
    return trait


def _with_sfx(trait: Trait) -> Trait:
    """A Distinction's text is a list: each "- Name: text" is an SFX, and what comes before is its description."""
    lead, *items = re.split(r"^[-•] ?", trait.description, flags=re.MULTILINE)
    for item in map(str.strip, items):
        if named := _SFX_NAME.fullmatch(item):
            trait.sfx.append(Sfx(named[1].strip(), named[2]))
        elif item:
            trait.sfx.append(Sfx("", item))
    trait.description = lead.strip()
    return trait
