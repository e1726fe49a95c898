"""A sheet going from one table's ruleset to another's."""

from collections.abc import Mapping
from dataclasses import replace

from dice.services import cortex
from sheets.cortex.actions.rulesets import move_sets, ruleset_outcome, set_ruleset
from sheets.cortex.importers import onto_tracks, same_rules
from sheets.cortex.progress_documents import with_titles
from sheets.cortex.renaming import renamed_beside_sheet
from sheets.cortex.rulesets import is_the_hack, ruleset_from, ruleset_of, ruleset_row, save_ruleset
from sheets.cortex.saved_pools import with_none_left
from sheets.cortex.store import save_sheet, sheet_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.subjects import concern
from tables.change import Change
from tables.models import Table
from tables.registry import Data


def match_for(character: Character, destination: Table) -> dict[str, str | None]:
    """How its sets would be matched there. Empty if the ruleset there has them all."""
    match = cortex.suggest_match(sheet_of(character), ruleset_of(destination))
    return {} if all(old == new for old, new in match.items()) else match


def leave(change: Change, character: Character, destination: Table) -> None:
    """The sets that the next table lacks keep their titles. A secret from this table's GM is not for the next one's."""
    sheet = replace(with_titles(sheet_of(character), character.table), loans=())
    row = ruleset_row(character.table)
    values: Data = {"last_roll": None, "kept_roll": None, "aftermath": None, "picks": {}, "confidant_id": ""}
    if destination.shared:
        ruleset = ruleset_of(destination)
        if not character.table.shared:
            sets = {trait.id: trait.set for trait in sheet.traits}
            values["came_with"] = {"ruleset": row and row.document, "dropped": sheet.dropped, "sets": sets}
        sheet = cortex.move_sets(cortex.under(sheet, ruleset), {}).sheet
    save_sheet(change, character, sheet, saved_pools=with_none_left(character.cortex.saved_pools))
    change.save(character.cortex, rest_offered=False, contest_end=None, challenged_at=0, **values)


def arrive(change: Change, character: Character, source: Table, match: Mapping[str, str | None]) -> None:
    if character.table.shared:
        _match(change, character, ruleset_of(source), match)
    else:
        _take_ruleset_along(change, character, source)


def _match(change: Change, character: Character, earlier: cortex.Ruleset, wanted: Mapping[str, str | None]) -> None:
    """An entry of its own, so that it can be undone though the move cannot."""
    match = match_for(character, character.table) | dict(wanted)
    renaming = onto_tracks(sheet_of(character), earlier)
    if renaming.names or any(new not in (old, None) for old, new in match.items()):
        with change.aside(move_sets, character.table) as matching:
            matching.do(character, {"sets": match})
            _save_renamed(matching, character, sheet_of(character), renaming)
            tracks = [{"from": stress_title(old), "to": stress_title(new)} for old, new in renaming.names.items()]
            matching.entry.outcome["moved"] += tracks


def _save_renamed(change: Change, character: Character, sheet: cortex.Sheet, renaming: cortex.Renaming) -> None:
    save_sheet(change, character, renaming.sheet(sheet), **renamed_beside_sheet(character, renaming))


def _goes_back(sheet: cortex.Sheet, earlier: Data) -> bool:
    """It came with another ruleset, and has gained no trait since."""
    is_other = not same_rules(ruleset_from(earlier["ruleset"]), sheet.ruleset)
    return is_other and all(trait.id in earlier["sets"] for trait in sheet.traits)


def _take_ruleset_along(change: Change, character: Character, source: Table) -> None:
    sheet, earlier = replace(sheet_of(character), ruleset=ruleset_of(source)), character.cortex.came_with
    as_it_left = sheet
    if earlier and _goes_back(sheet, earlier):
        back = replace(
            sheet,
            traits=tuple(replace(trait, set=earlier["sets"][trait.id]) for trait in sheet.traits),
            ruleset=ruleset_from(earlier["ruleset"]),
            dropped=tuple((key, title) for key, title in earlier["dropped"]),
        )
        # A trait may have been renamed to the name of one that it would now stand beside.
        sheet = sheet if cortex.why_not(lambda: cortex.clean_sheet(back)) else back
    if sheet is not as_it_left or not is_the_hack(sheet.ruleset):
        with change.aside(set_ruleset, character.table) as setting:
            concern(setting, character)
            save_ruleset(setting, character.table, sheet.ruleset)
            _save_renamed(setting, character, sheet, onto_tracks(sheet, as_it_left.ruleset))
            setting.entry.outcome, setting.entry.undoable = ruleset_outcome(sheet.ruleset, sheet.ruleset), False
