"""Gear (U11)."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import BasedOn, Input, Reference, check_based_on
from dice.services import supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies.actions.moves import edit
from sheets.supplies.fields import GearTerms, ThingName
from sheets.supplies.outcomes import GearChanged
from sheets.supplies.store import pack_of
from sheets.supplies.words.lines import gear_changed
from tables.change import Change
from tables.registry import Data, action

OPTIONS = {"outcome": GearChanged, "words": gear_changed}


@action(CHARACTERS, "supplies/add-gear", input=GearTerms, **OPTIONS)
def add_gear(change: Change, character: Character, data: Data) -> Data:
    """Adds gear, for free. It joins a line that has the same name, weight and note."""
    return edit(supplies.add_gear, change, character, gear=supplies.Gear(**data))


class OneGearInput(Input):
    gear = Reference(label=_("Gear"), help_text="A line's id or name.")


class EditGearInput(OneGearInput, GearTerms):
    name = ThingName(required=False)
    based_on = BasedOn()


@action(CHARACTERS, "supplies/edit-gear", input=EditGearInput, refusals=("not_held", "edit_conflict"), **OPTIONS)
def edit_gear(change: Change, character: Character, data: Data) -> Data:
    """Changes a line of gear. What is left out stays as it is."""
    held = supplies.find_gear(pack_of(character), data["gear"])
    check_based_on(data, name=held.name, note=held.note)
    return edit(supplies.edit_gear, change, character, **{name: data[name] for name in data.keys() - {"based_on"}})


class StepGearInput(OneGearInput):
    by = serializers.IntegerField(min_value=-supplies.MAX_PIECES, max_value=supplies.MAX_PIECES)


@action(CHARACTERS, "supplies/step-gear", input=StepGearInput, refusals=("not_held",), **OPTIONS)
def step_gear(change: Change, character: Character, data: Data) -> Data:
    """Adds pieces to a line, or with a negative number uses some up. The line goes with its last piece."""
    return edit(supplies.step_gear, change, character, **data)


@action(CHARACTERS, "supplies/remove-gear", input=OneGearInput, refusals=("not_held",), **OPTIONS)
def remove_gear(change: Change, character: Character, data: Data) -> Data:
    """Removes a line of gear."""
    return edit(supplies.remove_gear, change, character, **data)
