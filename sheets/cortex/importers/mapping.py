"""From another tool's character to a draft that is always valid here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Character, TraitSet
from sheets.cortex.importers.kept_sets import kept_sheet
from sheets.cortex.importers.remarks import Remarks
from sheets.cortex.importers.traits import Lists
from sheets.cortex.importers.vocabulary import our_set, word
from sheets.imports.draft import Draft, SetMapping
from sheets.imports.text import labelled, line, shortened
from sheets.portraits.embedded import embedded_bytes, is_embedded
from tables.registry import Data

_MAX_ADDRESS_LENGTH = 500


def in_the_hack(character: Character, choices: Mapping[str, str]) -> Draft:
    """`choices` holds the user's target for a set, under the `word` of its name."""
    sets: dict[str, SetMapping] = {}

    def fitted(remarks: Remarks) -> Data:
        lists = Lists(remarks)
        for their_set in character.sets:
            if mapping := _place(their_set, lists, choices):
                sets.setdefault(word(mapping.name), mapping)
        return lists.rows

    return replace(_draft(character, fitted), sets=list(sets.values()))


def with_its_sets(character: Character) -> Draft:
    return _draft(character, lambda remarks: kept_sheet(character.sets, remarks, game=character.game))


def _draft(character: Character, traits_of: Callable[[Remarks], Data]) -> Draft:
    remarks = Remarks(notes=list(character.notes), warnings=list(character.warnings))
    private_note = _private_note(character.hidden, remarks)
    if not (name := character.name if fold(character.name) else ""):
        remarks.warn(_("The character has no name in the file."))
    name = remarks.fitted(name or _("Unnamed character"), cortex.MAX_NAME, name=name)
    traits = traits_of(remarks)
    for label, text in character.extras:
        message = _("“%(name)s” has no place on the sheet, so it is in the notes.")
        remarks.warn(message, keep=labelled(label, text), name=label)
    plot_points = _plot_points(character.plot_points, remarks)
    portrait = _portrait(character.portrait, remarks)
    notes, warnings = remarks.finish()
    document = {"name": name, "system": "cortex", **traits, "plot_points": plot_points, "notes": notes}
    return Draft(document, warnings, portrait, private_note=private_note)


def _private_note(hidden: list[tuple[str, str]], remarks: Remarks) -> str:
    """The whole table reads a sheet and its notes."""
    for name, _text in hidden:
        remarks.warn(
            _("“%(name)s” is hidden in the file, so it is in your private note and not on the sheet."), name=name
        )
    note = "\n".join(text for _name, text in hidden)
    if len(note) > limits.NOTES:
        message = _("The notes were cut to %(limit)s characters. Keep the file: the rest is only there.")
        remarks.warn(message, limit=limits.NOTES)
    return shortened(note, limits.NOTES)


def _place(their_set: TraitSet, lists: Lists, choices: Mapping[str, str]) -> SetMapping | None:
    """Add a set's traits to the lists. A set with no dice offers no choice, so it has no mapping."""
    name = shortened(their_set.name, cortex.MAX_NAME) or _("Unnamed set")
    known = choices.get(word(name)) or their_set.target or our_set(name)
    target = known or "assets"
    has_dice = any(trait.dice for trait in their_set.traits)
    if has_dice and not known:
        lists.remarks.warn(_("The set “%(name)s” is not one of ours, so its traits are Assets."), name=name)
    if their_set.name and not (their_set.traits or known or their_set.texts):
        lists.remarks.warn(_("The set “%(name)s” is empty and was left out."), name=name)
    for text in their_set.texts:
        message = _("The text of the set “%(name)s” is in the notes.")
        lists.remarks.warn(message, keep=labelled(name, text), name=name)
    for trait in their_set.traits:
        if target == "notes":
            lists.remarks.keep(labelled(name, str(trait)))
        else:
            lists.add(trait, target=target, source=name)
    return SetMapping(name, target, guessed=not known) if has_dice else None


def _plot_points(value: Any, remarks: Remarks) -> int:
    text = line(value)
    whole = re.match(r"\+?([0-9]{1,20})(\.0+$)?", text)
    points = min(int(whole[1]), cortex.MAX_PLOT_POINTS) if whole else 0
    if text and not (whole and whole[0] == text and int(whole[1]) == points):
        message = _("Plot Points are a whole number from 0 to %(limit)s, so “%(was)s” becomes %(points)s.")
        remarks.warn(message, limit=cortex.MAX_PLOT_POINTS, was=text, points=points)
    return points


def _portrait(value: Any, remarks: Remarks) -> bytes | None:
    address = value.strip() if isinstance(value, str) else line(value)
    if not address:
        return None
    if not is_embedded(address):
        message = _("The portrait is a link, and links are not followed. It is in the notes; upload the image itself.")
        remarks.warn(message, keep=labelled(_("Portrait"), line(address[:_MAX_ADDRESS_LENGTH])))
        return None
    if (content := embedded_bytes(address)) is None:
        remarks.warn(_("The portrait could not be read and was left out."))
    return content
