"""The documents that presets are written in."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from sheets.cortex.progress_documents import TRIGGERS
from sheets.cortex.words.terms import SETS
from tables.registry import Data

# The place of the character who does it, or None for the table, then an action and its input.
Step = tuple[int | None, str, Data]


def trait(name: str, die: int | None = None, **more: object) -> Data:
    return {"name": name, "die": die, **more}


def rated(names: Iterable[str], dice: Iterable[int]) -> list[Data]:
    return [trait(name, die) for name, die in zip(names, dice, strict=True)]


def sfx(name: str, description: str, **terms: object) -> Data:
    return {"name": name, "description": description, **terms}


def limit(name: str, description: str) -> Data:
    """A shutdown that earns 1 PP (P8)."""
    return sfx(name, description, costs=["shutdown"], benefits=["plot_point"])


def trait_set(key: str, title: str, traits: list[Data], **options: object) -> Data:
    return {"key": key, "title": title, "traits": traits, **options}


def distinctions(*names: str) -> Data:
    traits = [trait(name, 8) for name in names]
    return trait_set("distinctions", str(SETS["distinctions"]), traits, prime=True, moves=["hinder"])


def specialties(*traits: Data, **options: object) -> Data:
    return trait_set("specialties", str(SETS["specialties"]), list(traits), **options)


def assets(*traits: Data) -> Data:
    return trait_set("assets", str(SETS["assets"]), list(traits), picks="any")


def character(preset: str, name: str, notes: str, sets: dict[str, list[Data]], **more: object) -> Data:
    held = [{"key": key, "traits": traits} for key, traits in sets.items()]
    return {"name": name, "system": "cortex", "ruleset": preset, "notes": notes, "trait_sets": held, **more}


def milestone(name: str, *triggers: str) -> Data:
    return {"name": name, **dict(zip(TRIGGERS.values(), triggers, strict=True))}


def roll(examples: list[Data], number: int, about: str, terms: Data | None = None, **picks: int) -> Step:
    """A roll of a past session. Each pick is a set's key with the place of a trait in that set."""
    held = {each["key"]: each["traits"] for each in examples[number]["trait_sets"]}
    traits = [held[key][place]["name"] for key, place in picks.items()]
    return number, "cortex/roll", {"traits": traits, "about": about, "difficulty": "2d8", "auto": True} | (terms or {})


def thrown(*faces: int, against: tuple[int, ...], **terms: object) -> Data:
    """The terms of a roll whose faces are given, because the rest of the session follows from them."""
    return {"faces": list(faces), "opposition_faces": list(against), **terms}


def record_session(number: int) -> Step:
    """A character who is on offer is not of the party, so the end of the session leaves them no record of it."""
    return number, "cortex/record-session", {"title": _("Setting out")}
