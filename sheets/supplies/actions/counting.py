"""Counters (U12)."""

from django.utils.translation import pgettext_lazy
from rest_framework import serializers

from core.inputs import BasedOn, Input, Reference, check_based_on
from dice.services import supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies.actions.moves import edit
from sheets.supplies.fields import Count, CounterTerms, ThingName
from sheets.supplies.outcomes import PackCounterChanged
from sheets.supplies.store import pack_of
from sheets.supplies.words.lines import counter_changed
from tables.change import Change
from tables.registry import Data, action

OPTIONS = {"outcome": PackCounterChanged, "words": counter_changed}


@action(CHARACTERS, "supplies/add-counter", input=CounterTerms, **OPTIONS)
def add_counter(change: Change, character: Character, data: Data) -> Data:
    """Adds a named counter, such as hit points."""
    return edit(supplies.add_counter, change, character, counter=supplies.new_counter(**data))


class OneCounterInput(Input):
    counter = Reference(help_text="A counter's id or name.")


class EditCounterInput(OneCounterInput, CounterTerms):
    name = ThingName(required=False)
    value = Count(required=False)
    based_on = BasedOn()


@action(CHARACTERS, "supplies/edit-counter", input=EditCounterInput, refusals=("edit_conflict",), **OPTIONS)
def edit_counter(change: Change, character: Character, data: Data) -> Data:
    """Changes a counter. What is left out stays as it is, but a lowered maximum takes the value down with it."""
    check_based_on(data, name=supplies.find_counter(pack_of(character), data["counter"]).name)
    return edit(supplies.edit_counter, change, character, **{name: data[name] for name in data.keys() - {"based_on"}})


class StepCounterInput(OneCounterInput):
    by = Count(label=pgettext_lazy("a change to a counter", "How much"), help_text="Negative to count down.")
    down = serializers.BooleanField(default=False, help_text="Counts down, whatever the sign of `by`.")


@action(CHARACTERS, "supplies/step-counter", input=StepCounterInput, refusals=("at_maximum",), **OPTIONS)
def step_counter(change: Change, character: Character, data: Data) -> Data:
    """Counts up or down. A counter stops at its maximum, and may go below zero."""
    by = -abs(data["by"]) if data["down"] else data["by"]
    return edit(supplies.step_counter, change, character, counter=data["counter"], by=by)


@action(CHARACTERS, "supplies/remove-counter", input=OneCounterInput, **OPTIONS)
def remove_counter(change: Change, character: Character, data: Data) -> Data:
    """Removes a counter."""
    return edit(supplies.remove_counter, change, character, **data)
