"""A character read from a file and not yet stored."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from sheets.imports.reading import Unreadable
from sheets.imports.text import shortened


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


@dataclass(frozen=True, slots=True)
class Matched:
    """A validated `document` put into a campaign's sets. `targets` holds the title of each place that a set can go."""

    document: dict[str, Any]
    sets: list[SetMapping]
    targets: dict[str, str]
    warnings: list[str]


def check_targets(remap: Mapping[str, str], targets: Collection[str]) -> None:
    for name, target in remap.items():
        if target not in targets:
            message = _("The set “%(set)s” cannot go to “%(target)s”: a sheet has no such place.")
            raise Unreadable(message % {"set": shortened(name, 60), "target": shortened(target, 60)})
