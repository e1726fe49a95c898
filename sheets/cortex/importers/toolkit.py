"""Cortex Toolkit."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from sheets.cortex.importers.foreign import (
    Character,
    Sfx,
    Trait,
    TraitSet,
    listed,
    other_fields,
    prose,
    rated,
    record,
    records,
)
from sheets.cortex.importers.vocabulary import kind_of, our_set
from sheets.imports.text import labelled, line, plain

# `custom`, ids, dates, nouns and styles are the tool's own bookkeeping and layout.
_BOOKKEEPING = {
    *("id", "_lid", "custom", "noun", "plural", "nounSingular", "nounPlural", "removedSets", "removedTraits"),
    *("view", "style", "styles", "location", "features"),
}
_SET_FIELDS = _BOOKKEEPING | {"name", "description", "traits", "sfx", "rating", "portrait"}
_TRAIT_FIELDS = _SET_FIELDS - {"portrait"} | {"value", "dice"}
_CHARACTER_FIELDS = _BOOKKEEPING | {
    *("$schema", "version", "dateCreated", "dateModified", "dateTouched", "prefs", "sheet", "template", "curiosities"),
    *("name", "description", "pronouns", "game", "plotPoints", "notes", "portrait", "traitSets", "sets"),
}


def wrote(entry: dict[str, Any]) -> bool:
    return isinstance(entry.get("traitSets"), list)


def trait(entry: dict[str, Any]) -> Trait:
    result = described(rated(line(entry.get("name")), entry.get("dice") or entry.get("value")), entry)
    result.children = [trait(child) for child in records(entry.get("traits"))]
    return result


def described(result: Trait, entry: dict[str, Any]) -> Trait:
    """The trait with the text that `entry` holds about it."""
    result.description = prose(entry.get("description"))
    result.sfx = _sfx(entry)
    result.extras = [labelled(*other) for other in other_fields(entry, _TRAIT_FIELDS)]
    return result


def about(entry: dict[str, Any]) -> list[str | Sfx | Trait]:
    """A set's own text."""
    picture = _("[image left out]") if record(entry.get("portrait")).get("url") else ""
    others = (labelled(*other) for other in other_fields(entry, _SET_FIELDS))
    return [prose(entry.get("description")), *_sfx(entry), *others, picture]


def _set(entry: dict[str, Any]) -> TraitSet:
    name, traits = line(entry.get("name")), [trait(each) for each in records(entry.get("traits"))]
    noun = line(entry.get("nounSingular"))
    return TraitSet(name, traits, our_set(name) or our_set(noun), about(entry), kind_of(name) or kind_of(noun))


def character(entry: dict[str, Any], read_set: Callable[[dict[str, Any]], TraitSet] = _set) -> Character:
    portrait = entry.get("portrait")
    facts = {
        _("Pronouns"): entry.get("pronouns"),
        _("Game"): entry.get("game"),
        _("Portrait"): record(portrait).get("alt"),
    }
    return Character(
        name=line(entry.get("name")),
        sets=[read_set(each) for each in records(entry["traitSets"])],
        plot_points=entry.get("plotPoints"),
        notes=[
            prose(entry.get("description")),
            *(labelled(label, text) for label, value in facts.items() if (text := line(value))),
            plain(entry.get("notes")),
        ],
        extras=other_fields(entry, _CHARACTER_FIELDS),
        portrait=portrait.get("url") if isinstance(portrait, dict) else portrait,
        game=line(entry.get("game")),
    )


def _sfx(entry: dict[str, Any]) -> list[Sfx]:
    # Hinder is stored as the bare word.
    items = [_("Hinder") if item == "hinder" else item for item in listed(entry.get("sfx"))]
    return [Sfx(line(each.get("name")), prose(each.get("description"))) for each in records(items)]
