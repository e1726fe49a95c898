"""A character as another tool sees it, with no limit of ours applied yet, and lenient ways to read one."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from sheets.imports.text import labelled, line, plain

_PLACEHOLDERS = {"description", "trait description", "trait set description", "sfx description"}
_DICE = re.compile(r"(?:([1-9])?[dкд])?([0-9]{1,4})(?:\.0+)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Sfx:
    name: str
    description: str = ""
    locked: bool = False

    @property
    def text(self) -> str:
        return labelled(_("Not unlocked yet"), self.description) if self.locked else self.description

    def __str__(self) -> str:
        return labelled(self.name, self.text)


@dataclass(slots=True)
class Trait:
    """`rating` is a rating that is not dice, such as a counter. `extras` are lines that have no field on a sheet.

    `is_stress` says that the tool keeps its parent's stress in it.
    """

    name: str
    dice: list[int] = field(default_factory=list)
    rating: str = ""
    description: str = ""
    sfx: list[Sfx] = field(default_factory=list)
    children: list["Trait"] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    shutdown: bool = False
    is_stress: bool = False

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.description, *self.statements]))

    @property
    def asides(self) -> list[str]:
        return [*self.extras, *([_("shut down")] if self.shutdown else [])]

    def __str__(self) -> str:
        """Everything about the trait, for the notes."""
        head = " ".join(filter(None, [self.name, *(f"d{die}" for die in self.dice), self.rating]))
        body = [self.text, *map(str, self.sfx), *map(str, self.children), *self.asides]
        return labelled(head, "; ".join(filter(None, body)))


@dataclass(slots=True)
class TraitSet:
    """`about` is the set's own text, its SFX and, as a nameless trait, its rating.

    The rest is given where the tool itself says so: its `target` in the hack, and its `kind` and `use` in a ruleset.
    """

    name: str
    traits: list[Trait]
    target: str | None = None
    about: list[str | Sfx | Trait] = field(default_factory=list)
    kind: str | None = None
    use: str | None = None
    prime: bool = False
    shutdown: bool = False

    @property
    def texts(self) -> list[str]:
        return [text for text in map(str, self.about) if text]


@dataclass(slots=True)
class Character:
    """`notes` belong in the notes; `extras`, by label, go there for want of a better place.

    `hidden` is the name and text of each thing that the tool shows to the character's owner alone.
    """

    name: str
    sets: list[TraitSet]
    plot_points: Any = None
    notes: list[str] = field(default_factory=list)
    extras: list[tuple[str, str]] = field(default_factory=list)
    portrait: Any = None
    hidden: list[tuple[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    game: str = ""


def record(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    """A list's items, be it an array, an object keyed "0", "1"..., or one item standing alone."""
    if isinstance(value, dict) and all(key.isdecimal() for key in value):
        value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]
    return [item for item in (value if isinstance(value, list) else [value]) if item not in (None, "")]


def records(value: Any, *, name: str = "name") -> list[dict[str, Any]]:
    """A list's objects. Bare text among them is kept, as the `name` of one."""
    return [item if isinstance(item, dict) else {name: item} for item in listed(value)]


def prose(value: Any) -> str:
    """Plain text, unless it is only what the tool puts in an empty field."""
    text = plain(value)
    return "" if text.casefold().rstrip(".") in _PLACEHOLDERS else text


def rated(name: str, value: Any) -> Trait:
    """A trait with the dice in `value`, written as 8, "8", "d8" or "2d8", alone or in a list. 0 is unrated."""
    trait = Trait(name)
    unread = []
    for text in filter(None, map(line, listed(value))):
        matches = [_DICE.fullmatch(part) for part in text.replace("+", " ").split()]
        if not all(matches):
            unread.append(text)
            continue
        for match in filter(None, matches):
            trait.dice += [int(match[2])] * int(match[1] or 1) if int(match[2]) else []
    trait.rating = " ".join(unread)
    return trait


def other_fields(entry: dict[str, Any], known: Collection[str]) -> list[tuple[str, str]]:
    """What the fields that no reader knows hold, so that a newer version of a tool loses nothing."""
    others = ((line(key), plain(value)) for key, value in entry.items() if key not in known)
    return [(key, text) for key, text in others if text]
