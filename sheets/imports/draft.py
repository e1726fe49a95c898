"""A character read from a file and not yet stored."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class SetMapping:
    """Where a set of the file went. `name` is its key in a remapping; `guessed` says that nothing backs `target`."""

    name: str
    target: str
    guessed: bool


@dataclass(frozen=True, slots=True)
class Draft:
    """`document` is what creating a character takes. `portrait` is the file's own bytes, not yet checked."""

    document: dict[str, Any]
    warnings: list[str] = field(default_factory=list)
    portrait: bytes | None = None
    sets: list[SetMapping] = field(default_factory=list)
    # What the tool hid from the other players.
    private_note: str = ""
