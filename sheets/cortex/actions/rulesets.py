"""Changing a table's ruleset, and moving traits between sets."""

from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Input
from core.refusals import Refused, invalid
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.fields import SetKey, SetMatch, StressName
from sheets.cortex.renaming import rename_at_table, renamed_beside_sheet
from sheets.cortex.ruleset_serializers import RulesetField
from sheets.cortex.rulesets import ruleset_from, ruleset_of, ruleset_row, save_ruleset
from sheets.cortex.store import KEY, prefetch_sheets, save, save_sheet, sheet_of
from sheets.cortex.trait_documents import traits_of
from sheets.cortex.words import sets
from sheets.cortex.words.lines import told
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.selectors import everyone_at
from sheets.subjects import CHARACTERS, also_on_a_sheet
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class SetRulesetInput(Input):
    ruleset = RulesetField()
    match = SetMatch(required=False, help_text="For each dropped set, by key: the set that its traits move to.")
    renamed_stress = serializers.DictField(
        child=StressName(),
        required=False,
        help_text="For each renamed stress track, by its old name: its new one. What names that stress follows.",
    )
    version = serializers.IntegerField(
        required=False, help_text="The `ruleset_version` that the edit started from. If it has changed, it is refused."
    )


def ruleset_outcome(before: cortex.Ruleset, after: cortex.Ruleset) -> Data:
    """Titles as they are now, since the log outlives them."""
    kept = [(each, after.by_key[each.key]) for each in before.sets if each.key in after.by_key]
    # Another name says by itself that the options may all be new.
    options = [
        name for name in sets.OPTIONS if before.name == after.name and getattr(before, name) != getattr(after, name)
    ]
    return ({"options": options} if options else {}) | {
        "name": after.name,
        "added": [each.title for each in after.sets if each.key not in before.by_key],
        "dropped": [each.title for each in before.sets if each.key not in after.by_key],
        "renamed": [{"from": old.title, "to": new.title} for old, new in kept if old.title != new.title],
    }


@action(
    TABLES,
    "cortex/set-ruleset",
    permission=Permission.GM,
    input=SetRulesetInput,
    outcome=outcomes.RulesetChanged,
    words=sets.ruleset_changed,
    refusals=("edit_conflict",),
)
def set_ruleset(change: Change, table: Table, data: Data) -> Data:
    """Changes the table's ruleset. The traits of a set that it drops stay on their sheets, and cannot be rolled."""
    if change.entry.secret and table.shared:
        raise invalid(gettext("The whole table must hear of this, so it cannot be done through a hidden character."))
    row, before, after = ruleset_row(table), ruleset_of(table), ruleset_from(data["ruleset"])
    if data.get("version") not in (None, row.version if row else 0):
        raise Refused("edit_conflict", gettext("Someone changed the ruleset while you were editing it."))
    pairs = ((stress_key(old), new) for old, new in data.get("renamed_stress", {}).items())
    renaming = cortex.renaming(before, after, pairs)
    after = renaming.ruleset(after, before)
    characters = [each for each in everyone_at(table) if each.system == KEY]
    prefetch_sheets(characters)
    sheets = [cortex.under(sheet_of(each), after) for each in characters]
    known = {*before.by_key, *(key for sheet in sheets for key in sheet.titles)}
    if not all(old in known and new in (None, *after.by_key) for old, new in data.get("match", {}).items()):
        raise Invalid("unknown_set")
    save_ruleset(change, table, after)
    for character, sheet in zip(characters, sheets, strict=True):
        match = {old: new for old, new in data.get("match", {}).items() if old in sheet.titles}
        fitted = renaming.sheet(cortex.move_sets(sheet, match).sheet)
        save_sheet(change, character, fitted, **renamed_beside_sheet(character, renaming))
    rename_at_table(change, table, renaming)
    seen = (sheet for each, sheet in zip(characters, sheets, strict=True) if not each.hidden)
    return ruleset_outcome(before, after) | {
        "renamed_stress": [{"from": old, "to": new} for old, new in renaming.names.items()],
        "stress_stayed": [*dict.fromkeys(name for sheet in seen for name in renaming.stayed(sheet))],
    }


also_on_a_sheet(set_ruleset)


class MoveSetsInput(Input):
    sets = SetMatch(help_text="For each set to empty, by key: the set that its traits move to.")


@action(CHARACTERS, "cortex/move-sets", input=MoveSetsInput, outcome=outcomes.SetsMoved, words=sets.sets_moved)
def move_sets(change: Change, character: Character, data: Data) -> Data:
    """Moves whole sets of traits to other sets. A trait whose name is taken there stays where it is."""
    return save(change, cortex.move_sets(sheet_of(character), data["sets"]))


class OneSetInput(Input):
    set = SetKey()


@action(
    CHARACTERS,
    "cortex/add-starting-traits",
    input=OneSetInput,
    outcome=outcomes.CortexOutcome,
    words=told(_("%(name)s: the starting traits are added to %(title)s.")),
)
def add_starting_traits(change: Change, character: Character, data: Data) -> Data:
    """Gives a set those of the ruleset's starting traits that it lacks."""
    sheet = sheet_of(character)
    if (own := sheet.ruleset.by_key.get(data["set"])) is None:
        raise Invalid("unknown_set")
    held = {cortex.fold(trait.name) for trait in sheet.traits_in(own.key) if not trait.parent}
    added = tuple(traits_of(own.key, (each for each in own.traits if cortex.fold(each["name"]) not in held)))
    if not added:
        raise invalid(gettext("This set already has all of its starting traits."))
    save_sheet(change, character, cortex.clean_sheet(replace(sheet, traits=sheet.traits + added)))
    return {"title": own.title}
