"""Telling the tools' files apart by their shape."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core import limits
from sheets.cortex.importers import curio, fari, foundry, tamas, toolkit
from sheets.cortex.importers.foreign import Character
from sheets.cortex.importers.kept_sets import kept_ruleset
from sheets.cortex.importers.mapping import in_the_hack, with_its_sets
from sheets.cortex.importers.remarks import RulesetRemarks
from sheets.cortex.importers.vocabulary import TARGETS, word
from sheets.imports.draft import Draft, check_targets
from sheets.imports.reading import Unreadable
from sheets.imports.text import labelled
from tables.registry import Data

MAX_VALUES = 300_000

# Curio's files are Toolkit's with more in them, so it is asked first.
TOOLS = (curio, toolkit, foundry, fari, tamas)


def read(data: Any, *, remap: Mapping[str, str], keep: bool = False) -> list[Draft] | None:
    """A draft of each character in a file's JSON, or None if no tool known here wrote it.

    With `keep` each has its own sets, in a ruleset. Otherwise `remap` sends them, by name, to keys of `TARGETS`.
    Raises `Unreadable` for a file that one of the tools wrote but that cannot be imported.
    """
    foundry.refuse_world_settings(data)
    curio.refuse_blank_sheet(data)
    bundled = foundry.bundled_actors(data) or curio.bundled_characters(data) or fari.bundled_characters(data)
    entries = data if isinstance(data, list) else bundled or [data]
    known = [entry for entry in entries if isinstance(entry, dict) and any(tool.wrote(entry) for tool in TOOLS)]
    if not known:
        return None
    if len(known) > limits.CHARACTERS:
        message = _("This file holds more than %(limit)s characters. Export fewer at a time.")
        raise Unreadable(message % {"limit": limits.CHARACTERS})
    _refuse_bulk(known)
    check_targets(remap, () if keep else TARGETS)
    choices = {word(name): target for name, target in remap.items()}
    characters = (_character(entry, keep) for entry in known)
    drafts = [with_its_sets(each) if keep else in_the_hack(each, choices) for each in characters]
    if skipped := len(entries) - len(known):
        message = ngettext(
            "%(count)s entry of the file is not a Cortex character and was left out.",
            "%(count)s entries of the file are not Cortex characters and were left out.",
            skipped,
        )
        drafts[0].warnings.append(message % {"count": skipped})
    return drafts


def read_ruleset(data: Any) -> tuple[Data, list[str]] | None:
    """The ruleset in a Curio blank sheet or a Foundry world's settings, with warnings, or None for any other JSON.

    Raises `Unreadable` for one that has no sets, or is too large.
    """
    if not (foundry.is_world(data) or curio.is_blank_sheet(data)):
        return None
    _refuse_bulk([data])
    blank = foundry.blank_sheet(data) if foundry.is_world(data) else curio.blank_sheet(data)
    remarks = RulesetRemarks(warnings=list(blank.warnings))
    for text in filter(None, [*blank.notes, *(labelled(*each) for each in blank.extras)]):
        remarks.warn("", keep=text)
    for name, _text in blank.hidden:
        remarks.warn(_("“%(name)s” is hidden in the file, so it was left out of the ruleset."), name=name)
    if not (ruleset := kept_ruleset(blank.sets, remarks, game=blank.game)):
        raise Unreadable(_("This file has no trait sets to make a ruleset from."))
    return ruleset, remarks.finish()[1]


def _character(entry: dict[str, Any], keep: bool) -> Character:
    tool = next(tool for tool in TOOLS if tool.wrote(entry))
    character: Character = fari.character(entry, keep=keep) if tool is fari else tool.character(entry)
    return character


def _refuse_bulk(entries: list[Any]) -> None:
    """Keep the work bounded: every value may become a trait, a warning and a line of notes."""
    values = list(entries)
    for value in values:
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
            if len(values) > MAX_VALUES:
                raise Unreadable(_("This file holds too many values. Export fewer characters at a time."))
