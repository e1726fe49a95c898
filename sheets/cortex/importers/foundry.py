"""Foundry VTT's Cortex Prime system."""

import re
from typing import Any

from django.utils.translation import gettext as _

from sheets.cortex.importers.foreign import Character, Sfx, Trait, TraitSet, listed, prose, rated, record, records
from sheets.imports.reading import Unreadable
from sheets.imports.text import labelled, line, shortened

_DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg"
_LINK = re.compile(r"@\w{1,20}\[[^\]\n]{0,200}\]\{([^}\n]{0,200})\}")


def is_world(data: Any) -> bool:
    return isinstance(data, dict) and "actorTypes" in data and "cortexPrimeVersion" in data


def blank_sheet(data: dict[str, Any]) -> Character:
    """Of a world's types of actor, the players' has Plot Points and, as a rule, the most sets."""
    types = records(data["actorTypes"])
    played = max(
        types, key=lambda each: (bool(each.get("hasPlotPoints")), len(_entries(each, "traitSets"))), default={}
    )
    result = character({"system": {"actorType": played}})
    result.game = line(played.get("name"))
    if others := [line(each.get("name")) or "?" for each in types if each is not played]:
        message = _("The ruleset is made from the actor type “%(name)s”. These were left out: %(others)s.")
        result.warnings.append(
            message % {"name": shortened(result.game, 60) or "?", "others": shortened(", ".join(others), 200)}
        )
    return result


def refuse_world_settings(data: Any) -> None:
    if is_world(data):
        raise Unreadable(
            _(
                "This file holds a Foundry world's settings, not a character. "
                "In Foundry, right-click the actor and choose Export Data."
            )
        )


def bundled_actors(data: Any) -> list[Any]:
    return listed(data.get("items")) if isinstance(data, dict) and "package" in data else []


def wrote(entry: dict[str, Any]) -> bool:
    return "actorType" in _system(entry)


def character(entry: dict[str, Any]) -> Character:
    system = _system(entry)
    hidden: list[tuple[str, str]] = []
    sheet = _without_hidden(record(system["actorType"]), hidden)
    points = system.get("pp")
    simple = [_simple_trait(each) for each in _entries(sheet, "simpleTraits")]
    return Character(
        name=line(entry.get("name")),
        sets=[
            *map(_set, _entries(sheet, "traitSets")),
            *([TraitSet(_("Simple traits"), simple)] if simple else []),
            TraitSet(_("Assets"), [_trait(each, {}) for each in _entries(sheet, "assets")], "assets"),
            TraitSet(_("Complications"), [_trait(each, {}) for each in _entries(sheet, "complications")], "stress"),
        ],
        plot_points=points.get("value") if isinstance(points, dict) else points,
        notes=_passages(sheet, "notes"),
        extras=[
            (label, ", ".join(line(each.get("name") or each.get("label")) for each in _entries(entry, key)))
            for key, label in (("items", _("Items")), ("effects", _("Active effects")))
            if _entries(entry, key)
        ],
        portrait=None if entry.get("img") == _DEFAULT_PORTRAIT else entry.get("img"),
        hidden=hidden,
    )


def _without_hidden(value: Any, hidden: list[tuple[str, str]]) -> Any:
    """Moves whatever is marked `hidden`, at any depth, to that list."""
    if not isinstance(value, dict | list):
        return value
    shown = {}
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if not record(part).get("hidden"):
            shown[key] = _without_hidden(part, hidden)
            continue
        trait = _simple_trait(part)
        trait.description = "\n".join(filter(None, [trait.description, _text(part.get("value"))]))
        trait.children += _set(part).traits
        hidden.append((trait.name or _("Unnamed trait"), str(trait)))
    return shown if isinstance(value, dict) else list(shown.values())


def _system(entry: dict[str, Any]) -> dict[str, Any]:
    # Before version 10, Foundry called it `data`.
    return record(entry.get("system") or entry.get("data"))


def _entries(entry: dict[str, Any], key: str) -> list[dict[str, Any]]:
    return records(entry.get(key), name="label")


def _text(value: Any) -> str:
    return _LINK.sub(r"\1", prose(value))


def _passages(entry: dict[str, Any], key: str) -> list[str]:
    """Labelled text. A label with nothing under it is an empty field of the world's template."""
    passages = ((line(each.get("label")), _text(each.get("value"))) for each in records(entry.get(key), name="value"))
    return [labelled(label, text) for label, text in passages if text]


def _set(entry: dict[str, Any]) -> TraitSet:
    settings = record(entry.get("settings"))
    traits = [_trait(each, settings) for key in ("traits", "customTraits") for each in _entries(entry, key)]
    use = "none" if not settings.get("hasDice", True) else "resource" if settings.get("diceConsumable") else None
    name, description = line(entry.get("label")), _text(entry.get("description"))
    return TraitSet(name, traits, about=[description], use=use, shutdown=entry.get("shutdown") is True)


def _trait(entry: dict[str, Any], settings: dict[str, Any]) -> Trait:
    name, label = line(entry.get("name")), line(entry.get("label"))
    dice = entry.get("dice") if settings.get("hasDice", True) else None
    trait = rated(
        (label or name) if settings.get("hasLabel", True) else (name or label),
        dice.get("value", dice) if isinstance(dice, dict) else dice,
    )
    trait.description = "\n".join(filter(None, [_text(entry.get("description")), *_passages(entry, "descriptors")]))
    trait.sfx = [_sfx(each) for each in _entries(entry, "sfx")]
    child_settings = {"hasDice": settings.get("subTraitsHaveDice", True)}
    trait.children = [_trait(each, child_settings) for each in _entries(entry, "subTraits")]
    trait.shutdown = entry.get("shutdown") is True
    return trait


def _simple_trait(entry: dict[str, Any]) -> Trait:
    is_text = record(entry.get("settings")).get("valueType") == "text"
    trait = _trait(entry, {"hasDice": not is_text})
    trait.description = "\n".join(filter(None, [_text(entry.get("text")), trait.description]))
    return trait


def _sfx(entry: dict[str, Any]) -> Sfx:
    name = line(entry.get("label") or entry.get("name"))
    return Sfx(name, _text(entry.get("description")), locked=entry.get("unlocked") is False)
