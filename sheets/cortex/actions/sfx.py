"""A trait's SFX: editing them, and using one away from a roll (C30, P7)."""

from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import BasedOn, Input, Name, Reference, check_based_on
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.editing import ADDED, EDITED, REMOVED, put_trait
from sheets.cortex.fields import Flag
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, sheet_of
from sheets.cortex.trait_documents import sfx_of
from sheets.cortex.trait_serializers import SfxInput
from sheets.cortex.words.lines import told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class SfxOwner(Input):
    trait = Reference(required=False, help_text="The trait or group that it is on.")
    distinction = Reference(required=False, help_text="Or the Distinction.")

    def validate(self, data: Data) -> Data:
        if ("trait" in data) == ("distinction" in data):
            raise serializers.ValidationError({"distinction": [gettext("Name either a trait or a Distinction.")]})
        return data


def _owner(character: Character, data: Data) -> cortex.Trait:
    sheet = sheet_of(character)
    return sheet.any_trait(data["trait"]) if "trait" in data else sheet.trait("distinctions", data["distinction"])


class NewSfxInput(SfxInput, SfxOwner):
    pass


@action(CHARACTERS, "cortex/add-sfx", input=NewSfxInput, outcome=outcomes.Named, words=ADDED)
def add_sfx(change: Change, character: Character, data: Data) -> Data:
    """Gives a trait an SFX."""
    trait = _owner(character, data)
    put_trait(change, character, trait, replace(trait, sfx=(*trait.sfx, sfx_of(data))))
    return {"name": data["name"]}


class OneSfxInput(SfxOwner):
    sfx = Reference()


def _sfx(character: Character, data: Data) -> tuple[cortex.Trait, cortex.Sfx]:
    trait = _owner(character, data)
    if sfx := cortex.find(trait.sfx, data["sfx"]):
        return trait, sfx
    raise Invalid("no_such_sfx", rule="C30", name=data["sfx"])


class EditSfxInput(OneSfxInput, SfxInput):
    name = Name(required=False, help_text="A new name.")
    terms = serializers.DictField(
        child=Flag(), required=False, help_text="Switches single costs and benefits, such as `reroll`, on or off."
    )
    based_on = BasedOn()


@action(
    CHARACTERS, "cortex/edit-sfx", input=EditSfxInput, outcome=outcomes.Named, words=EDITED, refusals=("edit_conflict",)
)
def edit_sfx(change: Change, character: Character, data: Data) -> Data:
    """Changes an SFX, or locks or unlocks it."""
    trait, sfx = _sfx(character, data)
    check_based_on(data, name=sfx.name, description=sfx.description)
    edited = replace(sfx, **{name: value for name, value in data.items() if name in vars(sfx)})
    for term, on in data.get("terms", {}).items():
        edited = cortex.with_term(edited, term, on=on)
    all_sfx = tuple(edited if each is sfx else each for each in trait.sfx)
    put_trait(change, character, trait, replace(trait, sfx=all_sfx))
    return {"name": edited.name}


@action(CHARACTERS, "cortex/remove-sfx", input=OneSfxInput, outcome=outcomes.Named, words=REMOVED)
def remove_sfx(change: Change, character: Character, data: Data) -> Data:
    """Removes an SFX."""
    trait, sfx = _sfx(character, data)
    put_trait(change, character, trait, replace(trait, sfx=tuple(each for each in trait.sfx if each is not sfx)))
    return {"name": sfx.name}


class UseSfxInput(Input):
    sfx = Reference()
    trait = Reference(required=False, help_text="The trait that it is on, if several have one of that name.")


@action(
    CHARACTERS,
    "cortex/use-sfx",
    input=UseSfxInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s uses %(thing)s (%(trait)s).")),
    refusals=("borrowed_rules_off", "not_enough_plot_points", "shut_down", "sfx_locked", "doom_full"),
)
def use_sfx(change: Change, character: Character, data: Data) -> Data:
    """Pays for an SFX that does nothing to a roll, and logs it (P7). Any other goes in `cortex/roll`'s `sfx`."""
    require_borrowed(change.table)
    terms: Data = {"trait": data.get("trait"), "scene": scene_of(change.table)}
    return save(change, cortex.use_sfx(sheet_of(character), data["sfx"], **terms))
