"""The scene, and what the whole party does at once."""

from collections import Counter

from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Input, Items, Name, Reference
from dice.services import caseless, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import settle_open_roll
from sheets.cortex.fields import Die, Step, StressName
from sheets.cortex.house_rules import STRESSES
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_documents import MAX_STRESSES
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, prefetch_sheets, save, save_scene_end, sheet_of
from sheets.cortex.words.lines import consequences_only, party_rest, told
from sheets.scenes.store import close_scene
from sheets.selectors import party
from sheets.subjects import also_on_a_sheet
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

OPTIONS = {"permission": Permission.GM, "outcome": outcomes.Named, "words": consequences_only}


class NewAssetInput(Input):
    name = Name()
    die = Die()


@action(TABLES, "cortex/add-scene-asset", input=NewAssetInput, **OPTIONS)
def add_scene_asset(change: Change, table: Table, data: Data) -> Data:
    """Adds an Asset that anyone may use until the scene ends."""
    return save(change, cortex.add_scene_asset(scene_of(table), id=new_id(), **data))


class OneAssetInput(Input):
    name = Reference()


class StepAssetInput(OneAssetInput):
    by = Step()


@action(TABLES, "cortex/step-scene-asset", input=StepAssetInput, refusals=("off_ladder",), **OPTIONS)
def step_scene_asset(change: Change, table: Table, data: Data) -> Data:
    """Steps a scene Asset up or down."""
    return save(change, cortex.step_scene_asset(scene_of(table), **data))


@action(TABLES, "cortex/remove-scene-asset", input=OneAssetInput, **OPTIONS)
def remove_scene_asset(change: Change, table: Table, data: Data) -> Data:
    """Removes a scene Asset."""
    return save(change, cortex.remove_scene_asset(scene_of(table), **data))


@action(
    TABLES,
    "cortex/end-scene",
    permission=Permission.GM,
    outcome=outcomes.CortexOutcome,
    words=told(_("The scene ends.")),
)
def end_scene(change: Change, table: Table, data: Data) -> Data:
    """Drops all that lasts for a scene, such as its Assets, complications and foes. Those who are out rejoin."""
    close_scene(change, table)
    return save_scene_end(change, table)


@action(TABLES, "cortex/rest", permission=Permission.GM, outcome=outcomes.PartyRest, words=party_rest)
def rest_party(change: Change, table: Table, data: Data) -> Data:
    """Rests the party. A player with a real Growth choice is asked, and answers with their own `cortex/rest`.

    One who has not answered the last party rest first takes that one, with the default (C22).
    """
    outcome: Data = {"rested": [], "asked": [], "overdue": [], "consequences": []}
    prefetch_sheets(party(table, KEY))
    for character in party(table, KEY):
        settle_open_roll(change, character)
    for character in party(table, KEY):
        if character.cortex.rest_offered:
            outcome["consequences"] += save(change, cortex.rest(sheet_of(character)))["consequences"]
            outcome["overdue"].append(character.name)
        sheet = sheet_of(character)
        change.touch(character.id)
        if cortex.rest_needs_choice(sheet):
            change.save(character.cortex, rest_offered=True)
            outcome["asked"].append(character.name)
        else:
            outcome["consequences"] += save(change, cortex.rest(sheet), rest_offered=False)["consequences"]
            outcome["rested"].append(character.name)
    return outcome


class StressesInput(Input):
    stresses = Items(child=StressName(), max_length=MAX_STRESSES, label=_("Basic stresses"))


@action(
    TABLES,
    "cortex/name-stresses",
    permission=Permission.GM,
    input=StressesInput,
    words=told(_("The table's basic stresses are changed.")),
)
def name_stresses(change: Change, table: Table, data: Data) -> None:
    """Sets the basic stresses that every sheet shows beyond the ruleset's (C19)."""
    stored = Counter(map(cortex.fold, table.house_rules.get(STRESSES, [])))
    # Stored names may fold alike, and each of those stays a stress of its own.
    names = {
        caseless(name) if stored[cortex.fold(name)] > 1 else cortex.fold(name): name
        for name in data["stresses"]
        if name not in ruleset_of(table).stress
    }
    change.save(table, house_rules=table.house_rules | {STRESSES: list(names.values())})


for _action in (add_scene_asset, step_scene_asset, remove_scene_asset, end_scene, name_stresses):
    also_on_a_sheet(_action)
