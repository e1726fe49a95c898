"""Complications (P11). A character's is stepped with `cortex/step`, and recovered with `cortex/call-recovery`."""

from core.inputs import Input, Name, Reference
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.fields import Die, Step
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words.lines import consequences_only
from sheets.models import Character
from sheets.subjects import CHARACTERS, also_on_a_sheet
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

OPTIONS = {"outcome": outcomes.Named, "words": consequences_only}
ON_THE_SCENE = {"permission": Permission.GM, **OPTIONS}


class NewComplicationInput(Input):
    name = Name()
    die = Die(default=6)


class OneComplicationInput(Input):
    name = Reference()


class StepComplicationInput(OneComplicationInput):
    by = Step()


@action(CHARACTERS, "cortex/take-complication", input=NewComplicationInput, **OPTIONS)
def take_complication(change: Change, character: Character, data: Data) -> Data:
    """Takes a complication. One that is held rises as stress does, and past d12 the character is out."""
    return save(change, cortex.take_complication(sheet_of(character), data["name"], data["die"]))


@action(CHARACTERS, "cortex/clear-complication", input=OneComplicationInput, refusals=("not_held",), **OPTIONS)
def clear_complication(change: Change, character: Character, data: Data) -> Data:
    """Removes a complication wholly."""
    return save(change, cortex.clear_complication(sheet_of(character), data["name"]))


@action(TABLES, "cortex/add-scene-complication", input=NewComplicationInput, **ON_THE_SCENE)
def add_scene_complication(change: Change, table: Table, data: Data) -> Data:
    """Adds a complication that may oppose anyone until the scene ends, or raises the one of that name."""
    return save(change, cortex.add_scene_complication(scene_of(table), data["name"], data["die"]))


@action(
    TABLES,
    "cortex/step-scene-complication",
    input=StepComplicationInput,
    refusals=("not_held", "off_ladder"),
    **ON_THE_SCENE,
)
def step_scene_complication(change: Change, table: Table, data: Data) -> Data:
    """Steps one of the scene's complications. A d6 stepped down is gone."""
    return save(change, cortex.step_scene_complication(scene_of(table), data["name"], data["by"]))


@action(TABLES, "cortex/remove-scene-complication", input=OneComplicationInput, refusals=("not_held",), **ON_THE_SCENE)
def remove_scene_complication(change: Change, table: Table, data: Data) -> Data:
    """Removes one of the scene's complications."""
    return save(change, cortex.remove_scene_complication(scene_of(table), data["name"]))


for _action in (add_scene_complication, step_scene_complication, remove_scene_complication):
    also_on_a_sheet(_action)
