"""Finding a thing by its id or by its name."""

import unicodedata
from collections.abc import Sequence
from typing import Protocol, TypeVar

from dice.cortex.ladder import MAX_NAME
from dice.names import by_name, caseless
from dice.refusal import Invalid

BASIC_STRESSES = ("fear", "anger", "fatigue", "wounds", "doubt")


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def find(things: Sequence[N], key: str) -> N | None:
    """The thing with that id, else the first with that name."""
    for thing in things:
        if thing.id and thing.id == key:
            return thing
    return by_name(things, key, lambda thing: thing.name)


def find_again(things: Sequence[N], id: str, name: str) -> N | None:
    """A thing noted earlier, which may have been renamed, or removed and made anew."""
    return (find(things, id) if id else None) or find(things, name)


def swap(things: Sequence[N], old: N | None, new: N | None) -> tuple[N, ...]:
    """The things with one replaced, added (no `old`) or removed (no `new`)."""
    changed = [*things, new] if old is None else [new if thing is old else thing for thing in things]
    return tuple(thing for thing in changed if thing is not None)


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise Invalid("blank_name")
    if len(name) > MAX_NAME:
        raise Invalid("long_name", limit=MAX_NAME)
    return name


def stress_name(name: str) -> str:
    """The name under which a stress or trauma is kept: the five basic ones go by their keys."""
    name = clean_name(name)
    return caseless(name) if caseless(name) in BASIC_STRESSES else name
