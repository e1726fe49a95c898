"""What a trait has left to give: shutdown (P8), resource dice (P6) and counters (P9)."""

from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import IntegerField

from core.inputs import Input, Reference
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.fields import Flag
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words.lines import consequences_only
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.rights import Permission

NAMED = {"outcome": outcomes.Named, "words": consequences_only}


class AnyTraitInput(Input):
    trait = Reference()


class ShutDownInput(AnyTraitInput):
    limit = Flag(help_text="It earns 1 PP.")


@action(CHARACTERS, "cortex/shut-down", input=ShutDownInput, refusals=("shut_down",), **NAMED)
def shut_down(change: Change, character: Character, data: Data) -> Data:
    """Shuts a trait or a group down, so that it cannot be picked (P8)."""
    return save(change, cortex.shut_down(sheet_of(character), data["trait"], limit=data.get("limit", False)))


@action(CHARACTERS, "cortex/restore-trait", input=AnyTraitInput, refusals=("not_shut_down",), **NAMED)
def restore_trait(change: Change, character: Character, data: Data) -> Data:
    """Restores a trait or a group that is shut down (P8)."""
    return save(change, cortex.restore_trait(sheet_of(character), data["trait"]))


class RegainInput(AnyTraitInput):
    count = IntegerField(min_value=1, max_value=cortex.MAX_COUNT, default=1)


@action(
    CHARACTERS,
    "cortex/regain-resource",
    input=RegainInput,
    refusals=("borrowed_rules_off", "resource_not_spent", "not_enough_plot_points"),
    **NAMED,
)
def regain_resource(change: Change, character: Character, data: Data) -> Data:
    """Buys spent resource dice back, for 1 PP each (P6)."""
    require_borrowed(change.table)
    return save(change, cortex.regain_resource(sheet_of(character), data["trait"], data["count"]))


@action(
    CHARACTERS,
    "cortex/return-resources",
    permission=Permission.GM,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
)
def return_resources(change: Change, character: Character, data: Data) -> Data:
    """Gives back all of the character's spent resource dice, as the end of a session does (P6)."""
    return save(change, cortex.return_resources([sheet_of(character)]))


class CountInput(AnyTraitInput):
    by = IntegerField(min_value=-cortex.MAX_COUNTER, max_value=cortex.MAX_COUNTER, required=False)
    to = IntegerField(
        min_value=0, max_value=cortex.MAX_COUNTER, required=False, label=_("Counter"), help_text="In place of `by`."
    )


@action(CHARACTERS, "cortex/count", input=CountInput, refusals=("off_counter",), **NAMED)
def count(change: Change, character: Character, data: Data) -> Data:
    """Moves a trait's counter, or ticks its boxes (P9)."""
    return save(change, cortex.count(sheet_of(character), data["trait"], by=data.get("by"), to=data.get("to")))
