"""Editing a sheet: its traits, their SFX, and saved pools."""

from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.ids import new_id
from core.inputs import BasedOn, Input, Name, Reference, Text, check_based_on
from core.refusals import Refused, invalid
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.documents import sfx_of
from sheets.cortex.fields import PICKS, Die, Flag, Picks, Step, pool_request
from sheets.cortex.models import Trait
from sheets.cortex.saved_pools import MAX_POOLS, names_in, pool_named, saved_pool, with_ids
from sheets.cortex.serializers import SfxInput
from sheets.cortex.store import save_sheet, scene_of, sheet_of
from sheets.cortex.words.lines import told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action

ADDED = told(_("%(name)s: %(thing)s is added."))
EDITED = told(_("%(name)s: %(thing)s is edited."))
REMOVED = told(_("%(name)s: %(thing)s is removed."))


def _put(change: Change, character: Character, old: cortex.Trait | None, new: cortex.Trait | None) -> None:
    sheet = sheet_of(character)
    traits = [*sheet.traits, new] if old is None else [new if trait == old else trait for trait in sheet.traits]
    edited = cortex.clean_sheet(replace(sheet, traits=tuple(filter(None, traits))))
    save_sheet(change, character, cortex.check_new_names(edited, sheet))


def _row(character: Character, trait: cortex.Trait) -> Trait:
    return next(row for row in character.rows(Trait) if row.id == trait.id)


class NewTraitInput(Input):
    set = serializers.ChoiceField(cortex.TRAIT_SETS)
    name = Name()
    die = Die()
    description = Text(required=False)


@action(CHARACTERS, "cortex/add-trait", input=NewTraitInput, outcome=outcomes.Named, words=ADDED)
def add_trait(change: Change, character: Character, data: Data) -> Data:
    """Adds a trait at the end of its set."""
    trait = cortex.Trait(new_id(), data["set"], data["name"], data["die"])
    _put(change, character, None, trait)
    change.save(_row(character, trait), description=data.get("description", ""))
    return {"name": trait.name, "id": trait.id}


class OneTraitInput(Input):
    set = serializers.ChoiceField(cortex.TRAIT_SETS)
    trait = Reference()


class EditTraitInput(OneTraitInput):
    name = Name(required=False, help_text="A new name.")
    description = Text(required=False, label=_("Description"))
    based_on = BasedOn()


@action(
    CHARACTERS,
    "cortex/edit-trait",
    input=EditTraitInput,
    outcome=outcomes.Named,
    words=EDITED,
    refusals=("edit_conflict",),
)
def edit_trait(change: Change, character: Character, data: Data) -> Data:
    """Renames or describes a trait."""
    trait = sheet_of(character).trait(data["set"], data["trait"])
    row = _row(character, trait)
    check_based_on(data, name=row.name, description=row.description)
    _put(change, character, trait, replace(trait, name=data.get("name", trait.name)))
    change.save(row, description=data.get("description", row.description))
    return {"name": row.name}


class MoveTraitInput(OneTraitInput):
    by = Step(help_text="-1 is toward the top.")


@action(
    CHARACTERS,
    "cortex/move-trait",
    input=MoveTraitInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s: %(thing)s is moved.")),
)
def move_trait(change: Change, character: Character, data: Data) -> Data:
    """Swaps a trait with its neighbour."""
    row = _row(character, sheet_of(character).trait(data["set"], data["trait"]))
    rows = [each for each in character.rows(Trait) if each.set == row.set]
    place = rows.index(row) + data["by"]
    if abs(data["by"]) != 1 or not 0 <= place < len(rows):
        raise invalid(gettext("It cannot move any further that way."))
    position = row.position
    change.save(row, position=rows[place].position)
    change.save(rows[place], position=position)
    return {"name": row.name}


@action(CHARACTERS, "cortex/remove-trait", input=OneTraitInput, outcome=outcomes.Named, words=REMOVED)
def remove_trait(change: Change, character: Character, data: Data) -> Data:
    """Removes a trait."""
    trait = sheet_of(character).trait(data["set"], data["trait"])
    _put(change, character, trait, None)
    return {"name": trait.name}


class NewSfxInput(SfxInput):
    distinction = Reference()


@action(CHARACTERS, "cortex/add-sfx", input=NewSfxInput, outcome=outcomes.Named, words=ADDED)
def add_sfx(change: Change, character: Character, data: Data) -> Data:
    """Gives a Distinction a bonus (C30)."""
    trait = sheet_of(character).trait("distinctions", data["distinction"])
    _put(change, character, trait, replace(trait, sfx=(*trait.sfx, sfx_of(data))))
    return {"name": data["name"]}


class OneSfxInput(Input):
    distinction = Reference()
    sfx = Reference()


def _sfx(character: Character, data: Data) -> tuple[cortex.Trait, cortex.Sfx]:
    trait = sheet_of(character).trait("distinctions", data["distinction"])
    if sfx := cortex.find(trait.sfx, data["sfx"]):
        return trait, sfx
    raise Invalid("unknown_sfx", rule="C30", name=data["sfx"])


class EditSfxInput(OneSfxInput, SfxInput):
    name = Name(required=False, help_text="A new name.")
    based_on = BasedOn()


@action(
    CHARACTERS, "cortex/edit-sfx", input=EditSfxInput, outcome=outcomes.Named, words=EDITED, refusals=("edit_conflict",)
)
def edit_sfx(change: Change, character: Character, data: Data) -> Data:
    """Changes a Distinction's bonus."""
    trait, sfx = _sfx(character, data)
    check_based_on(data, name=sfx.name, description=sfx.description)
    edited = replace(sfx, **{name: data[name] for name in ("name", "description", "cost", "effect") if name in data})
    _put(change, character, trait, replace(trait, sfx=tuple(edited if each is sfx else each for each in trait.sfx)))
    return {"name": edited.name}


@action(CHARACTERS, "cortex/remove-sfx", input=OneSfxInput, outcome=outcomes.Named, words=REMOVED)
def remove_sfx(change: Change, character: Character, data: Data) -> Data:
    """Removes a Distinction's bonus."""
    trait, sfx = _sfx(character, data)
    _put(change, character, trait, replace(trait, sfx=tuple(each for each in trait.sfx if each is not sfx)))
    return {"name": sfx.name}


class SavePoolInput(Picks):
    name = Name()
    pool = Reference(required=False, help_text="A saved pool to change, or to rename.")
    replace = Flag(help_text="If false, a name that another saved pool has is `name_in_use`.")


@action(
    CHARACTERS,
    "cortex/save-pool",
    input=SavePoolInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s: the pool %(thing)s is saved.")),
    refusals=("incomplete_pool", "ability_exhausted", "not_held", "not_pushable", "off_ladder", "name_in_use"),
)
def save_pool(change: Change, character: Character, data: Data) -> Data:
    """Keeps picks under a name, for `cortex/roll`'s `pool`. By default, one of the same name is replaced."""
    sheet, scene, pools = sheet_of(character), scene_of(change.table), character.cortex.saved_pools
    cortex.check_complete(cortex.preview_pool(sheet, pool_request(data), scene=scene))
    namesake = pool_named(pools, data["name"])
    old = saved_pool(character, data["pool"]) if "pool" in data else None
    if namesake and namesake is not old and not data.get("replace", True):
        text = gettext("There is already a saved pool called %(name)s. Replace it, or choose another name.")
        raise Refused("name_in_use", text % namesake)
    old = old or namesake
    if old is None and len(pools) >= MAX_POOLS:
        raise invalid(gettext("A sheet keeps at most %(limit)s saved pools.") % {"limit": MAX_POOLS})
    picks = with_ids({name: data[name] for name in PICKS if data.get(name)}, sheet, scene)
    pool = {"id": old["id"] if old else new_id(), "name": data["name"], "picks": picks}
    pools = [pool if each is old else each for each in pools if each is old or each is not namesake]
    save_sheet(
        change, character, sheet, saved_pools=pools if old else [*pools, pool], pick_names=names_in(sheet, scene)
    )
    return {"name": pool["name"], "id": pool["id"]}


class OnePoolInput(Input):
    pool = Reference()


@action(CHARACTERS, "cortex/remove-pool", input=OnePoolInput, outcome=outcomes.Named, words=REMOVED)
def remove_pool(change: Change, character: Character, data: Data) -> Data:
    """Forgets a saved pool."""
    pool = saved_pool(character, data["pool"])
    change.save(character.cortex, saved_pools=[each for each in character.cortex.saved_pools if each is not pool])
    return {"name": pool["name"]}
