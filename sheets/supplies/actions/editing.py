"""Free, logged edits (U10): loot, the purse, capacity, companions and the panel itself."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import BasedOn, Input, Name, Reference
from core.refusals import Refused
from dice.services import supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies import outcomes
from sheets.supplies.actions.moves import OneItemInput, apply, edit
from sheets.supplies.fields import Amount, Capacity, ItemReference, UsageDie
from sheets.supplies.store import always_carries
from sheets.supplies.words import lines
from tables.change import Change
from tables.registry import Data, action
from tables.wording import line


class LootInput(OneItemInput):
    die = UsageDie(required=False, help_text="The standard die if left out.")


@action(
    CHARACTERS,
    "supplies/loot",
    input=LootInput,
    outcome=outcomes.SupplyChanged,
    words=lines.told(_("%(name)s finds %(item)s %(after)s.")),
)
def loot(change: Change, character: Character, data: Data) -> Data:
    """Adds a die that was found or given, for free."""
    return apply(supplies.loot, change, character, data)


class OneDieInput(Input):
    item = ItemReference(help_text="A die's id; or an item's key or name, which means its smallest die.")


class StepSupplyInput(OneDieInput):
    by = serializers.ChoiceField((1, -1))


DIE_CHANGED = {"outcome": outcomes.SupplyChanged, "words": lines.changed}


@action(CHARACTERS, "supplies/drop", input=OneDieInput, refusals=("not_held",), **DIE_CHANGED)
def drop(change: Change, character: Character, data: Data) -> Data:
    """Removes a die that was lost or given away."""
    return apply(supplies.drop, change, character, data)


@action(CHARACTERS, "supplies/step", input=StepSupplyInput, refusals=("not_held", "off_ladder"), **DIE_CHANGED)
def step(change: Change, character: Character, data: Data) -> Data:
    """Moves a die one place along the chain, for free. A d4 stepped down is gone."""
    return apply(supplies.step, change, character, data)


class PurseInput(Input):
    operation = serializers.ChoiceField(("add", "take", "set"), default="add")
    amount = Amount()


@action(
    CHARACTERS,
    "supplies/edit-purse",
    input=PurseInput,
    outcome=outcomes.PurseChanged,
    words=lines.purse_changed,
    refusals=("not_enough_coins",),
)
def edit_purse(change: Change, character: Character, data: Data) -> Data:
    """Adds coins to the purse, takes some out, or sets what it holds."""
    amount = data["amount"]
    if data["operation"] == "set":
        return edit(supplies.set_coins, change, character, coins=amount)
    return edit(supplies.add_coins, change, character, amount=amount if data["operation"] == "add" else -amount)


class CapacityInput(Input):
    capacity = Capacity()
    based_on = BasedOn(help_text="Not needed: the latest number wins.")


@action(
    CHARACTERS, "supplies/set-capacity", input=CapacityInput, outcome=outcomes.CapacitySet, words=lines.capacity_set
)
def set_capacity(change: Change, character: Character, data: Data) -> Data:
    """Sets the load past which the sheet warns. Nothing is ever refused for it (U13)."""
    return edit(supplies.set_capacity, change, character, capacity=data["capacity"])


class NewCompanionInput(Input):
    name = Name()


class OneCompanionInput(Input):
    name = Reference()


class RenameCompanionInput(OneCompanionInput):
    to = Name()
    based_on = BasedOn(help_text="Not needed: `name` already says what the edit started from.")


@action(
    CHARACTERS,
    "supplies/add-companion",
    input=NewCompanionInput,
    outcome=outcomes.CompanionChanged,
    words=line(_("%(name)s gains a companion: %(after)s.")),
)
def add_companion(change: Change, character: Character, data: Data) -> Data:
    """Adds a companion, who has the character's dice and load and never rolls (U9)."""
    return edit(supplies.add_companion, change, character, name=data["name"])


@action(
    CHARACTERS,
    "supplies/rename-companion",
    input=RenameCompanionInput,
    outcome=outcomes.CompanionChanged,
    words=line(_("%(name)s renames a companion: %(before)s → %(after)s.")),
)
def rename_companion(change: Change, character: Character, data: Data) -> Data:
    """Renames a companion."""
    return edit(supplies.rename_companion, change, character, name=data["name"], to=data["to"])


@action(
    CHARACTERS,
    "supplies/remove-companion",
    input=OneCompanionInput,
    outcome=outcomes.CompanionChanged,
    words=line(_("%(name)s parts with a companion: %(before)s.")),
)
def remove_companion(change: Change, character: Character, data: Data) -> Data:
    """Removes a companion."""
    return edit(supplies.remove_companion, change, character, name=data["name"])


class SwitchPanelInput(Input):
    on = serializers.BooleanField()


@action(
    CHARACTERS,
    "supplies/switch-panel",
    input=SwitchPanelInput,
    outcome=outcomes.PanelSwitched,
    words=lines.panel_switched,
    refusals=("always_on",),
)
def switch_panel(change: Change, character: Character, data: Data) -> Data:
    """Shows or hides supplies on another game's sheet. Hiding them loses nothing."""
    if not data["on"] and always_carries(character):
        raise Refused("always_on", _("This sheet always shows supplies: its game or its campaign says so."))
    change.save(character.purse, panel_on=data["on"])
    return {"on": data["on"]}
