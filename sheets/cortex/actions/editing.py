"""Editing a sheet's traits."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import BasedOn, Input, Name, Reference, check_based_on
from core.refusals import invalid
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.fields import Die, SetKey, Step
from sheets.cortex.models import Trait
from sheets.cortex.store import save_sheet, sheet_of
from sheets.cortex.trait_serializers import TraitTerms
from sheets.cortex.words.lines import told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action

ADDED = told(_("%(name)s: %(thing)s is added."))
EDITED = told(_("%(name)s: %(thing)s is edited."))
REMOVED = told(_("%(name)s: %(thing)s is removed."))


def _save(change: Change, character: Character, traits: Iterable[cortex.Trait]) -> None:
    sheet = sheet_of(character)
    edited = cortex.clean_sheet(replace(sheet, traits=tuple(traits)))
    save_sheet(change, character, cortex.with_stress_on_traits(cortex.check_new_names(edited, sheet), sheet))


def put_trait(change: Change, character: Character, old: cortex.Trait, new: cortex.Trait) -> None:
    """Its sub-traits follow it to another set."""
    traits = (new if trait.id == old.id else trait for trait in sheet_of(character).traits)
    _save(change, character, (replace(trait, set=new.set) if trait.parent == old.id else trait for trait in traits))


def _terms(data: Data) -> Data:
    terms = {
        name: data[name] for name in ("name", "count", "statement", "description", "counter", "boxes") if name in data
    }
    return terms | ({"die": data["die"] or cortex.NO_DIE} if "die" in data else {})


def _own_set(sheet: cortex.Sheet, key: str) -> str:
    if key not in sheet.ruleset.by_key:
        raise Invalid("unknown_set", set=key)
    return key


class NewTraitInput(TraitTerms):
    set = SetKey()
    name = Name()
    die = Die(allow_null=True, help_text="Null for a group (P3) or a trait that is only text (P9).")
    parent = Reference(required=False, help_text="The trait of that set whose sub-trait it is (P2).")  # type: ignore[assignment]


@action(CHARACTERS, "cortex/add-trait", input=NewTraitInput, outcome=outcomes.Named, words=ADDED)
def add_trait(change: Change, character: Character, data: Data) -> Data:
    """Adds a trait at the end of its set."""
    sheet = sheet_of(character)
    set = _own_set(sheet, data["set"])
    parent = sheet.trait(set, data["parent"]).id if "parent" in data else ""
    trait = cortex.Trait(new_id(), set, parent=parent, **_terms(data))
    _save(change, character, (*sheet.traits, trait))
    return {"name": trait.name, "id": trait.id}


class OneTraitInput(Input):
    set = SetKey(required=False, help_text="Its set's key, if several traits have that name.")
    trait = Reference()


def _trait(character: Character, data: Data) -> cortex.Trait:
    sheet = sheet_of(character)
    return sheet.trait(data["set"], data["trait"]) if "set" in data else sheet.any_trait(data["trait"])


class EditTraitInput(OneTraitInput, TraitTerms):
    name = Name(required=False, help_text="A new name.")
    to_set = SetKey(required=False, help_text="Another set to move it to, with its sub-traits.")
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
    """Renames or describes a trait, changes its dice or its counter, or moves it to another set."""
    trait = _trait(character, data)
    check_based_on(data, name=trait.name, description=trait.description, statement=trait.statement)
    edited = replace(trait, **_terms(data))
    if edited.boxes and "counter" not in data:
        edited = replace(edited, counter=min(edited.counter or 0, edited.boxes))
    if "to_set" in data:
        edited = replace(edited, set=_own_set(sheet_of(character), data["to_set"]), parent="")
    put_trait(change, character, trait, edited)
    return {"name": edited.name}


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
    trait = _trait(character, data)
    rows = [each for each in character.rows(Trait) if (each.set, each.parent) == (trait.set, trait.parent)]
    row = next(each for each in rows if each.id == trait.id)
    place = rows.index(row) + data["by"]
    if abs(data["by"]) != 1 or not 0 <= place < len(rows):
        raise invalid(gettext("It cannot move any further that way."))
    position = row.position
    change.save(row, position=rows[place].position)
    change.save(rows[place], position=position)
    return {"name": row.name}


@action(CHARACTERS, "cortex/remove-trait", input=OneTraitInput, outcome=outcomes.Named, words=REMOVED)
def remove_trait(change: Change, character: Character, data: Data) -> Data:
    """Removes a trait, with its sub-traits."""
    trait = _trait(character, data)
    _save(change, character, (each for each in sheet_of(character).traits if trait.id not in (each.id, each.parent)))
    return {"name": trait.name}
