"""Stress, trauma and rest."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from core.inputs import BasedOn, Input, Text, check_based_on
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.fields import Flag, HeldStressName, StressName
from sheets.cortex.serializers import StressInput, TraumaInput
from sheets.cortex.store import save, save_sheet, sheet_of
from sheets.cortex.words.lines import consequences_only, told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class TakeStressInput(StressInput):
    new = Flag(help_text="Refuse a name that is in use, where otherwise that stress would be raised.")


def _check_name_is_free(sheet: cortex.Sheet, name: str) -> None:
    """A table's basic stress has its name even while nobody holds it."""
    if cortex.fold(name) in map(cortex.fold, sheet.tracks):
        raise Invalid("basic_stress_name", rule="C19", name=name)
    if held := cortex.find(sheet.stress, name):
        raise Invalid("duplicate_name", set="stress", name=held.name)


@action(CHARACTERS, "cortex/take-stress", input=TakeStressInput, outcome=outcomes.Named, words=consequences_only)
def take_stress(change: Change, character: Character, data: Data) -> Data:
    """Takes stress (C20). The kind, switches and note count for a new one; the kind `gm` is the GM's to give."""
    if data.get("kind") == "gm":
        change.require_gm()
    sheet = sheet_of(character)
    if data.get("new"):
        _check_name_is_free(sheet, data["name"])
    return save(change, cortex.take_stress(sheet, **{name: value for name, value in data.items() if name != "new"}))


@action(CHARACTERS, "cortex/set-stress", input=TraumaInput, outcome=outcomes.Named, words=consequences_only)
def set_stress(change: Change, character: Character, data: Data) -> Data:
    """Puts a stress at exactly this size."""
    return save(change, cortex.set_stress(sheet_of(character), **data))


class HeldStressInput(Input):
    name = HeldStressName()


@action(
    CHARACTERS,
    "cortex/clear-stress",
    input=HeldStressInput,
    outcome=outcomes.Named,
    words=consequences_only,
    refusals=("not_held",),
)
def clear_stress(change: Change, character: Character, data: Data) -> Data:
    """Removes a stress wholly. One made by the GM enters Growth (C23)."""
    return save(change, cortex.clear_stress(sheet_of(character), data["name"]))


class EditStressInput(Input):
    stress = HeldStressName()
    name = StressName(required=False, help_text="A new name.")
    note = Text(required=False)
    pushable = Flag()
    falls_at_rest = Flag()
    overflows = Flag()
    based_on = BasedOn()


@action(
    CHARACTERS,
    "cortex/edit-stress",
    input=EditStressInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s: %(thing)s is edited.")),
    refusals=("not_held", "edit_conflict"),
)
def edit_stress(change: Change, character: Character, data: Data) -> Data:
    """Changes a special stress's name, note or switches. One made by the GM is the GM's to change."""
    sheet = sheet_of(character)
    held = sheet.held_stress(data["stress"])
    if held.kind == "gm":
        change.require_gm()
    check_based_on(data, name=held.name, note=held.note)
    if not held.basic and cortex.fold(data.get("name", held.name)) != cortex.fold(held.name):
        _check_name_is_free(sheet, data["name"])
    edited = replace(held, **{name: value for name, value in data.items() if name not in ("stress", "based_on")})
    stress = tuple(edited if each is held else each for each in sheet.stress)
    save_sheet(change, character, cortex.check_new_names(cortex.clean_sheet(replace(sheet, stress=stress)), sheet))
    return {"name": edited.name}


class RestInput(Settling):
    growth = StressName(required=False, allow_null=True, help_text="The basic stress that is copied to Growth.")


@action(
    CHARACTERS,
    "cortex/rest",
    input=RestInput,
    outcome=outcomes.CortexOutcome,
    words=told(_("%(name)s rests.")),
    refusals=("not_held", *KEEP_REFUSALS),
)
def rest(change: Change, character: Character, data: Data) -> Data:
    """Copies a stress die to Growth, steps every basic stress down and restores Abilities (C22)."""
    settle_open_roll(change, character, data.get("keep"))
    return save(change, cortex.rest(sheet_of(character), growth=data.get("growth")), rest_offered=False)


class RejoinInput(Input):
    even_if_lost = Flag(help_text="GM only: brings back a lost character.")


@action(CHARACTERS, "cortex/rejoin", input=RejoinInput, outcome=outcomes.CortexOutcome, words=consequences_only)
def rejoin(change: Change, character: Character, data: Data) -> Data:
    """Lets a character who is out of the scene play on."""
    if data.get("even_if_lost"):
        change.require_gm()
    return save(change, cortex.rejoin(sheet_of(character), **data))
