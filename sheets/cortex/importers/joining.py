"""A file's character joining a campaign whose sets are not its own."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from dice.services import cortex, fold
from sheets.cortex.documents import given_sheet, has_new_sets
from sheets.cortex.importers.kinds import key_for
from sheets.cortex.importers.tracks import onto_tracks, same_rules
from sheets.cortex.renaming import renamed_pool
from sheets.cortex.rulesets import hack, ruleset_document, ruleset_of
from sheets.cortex.saved_pools import in_any_set
from sheets.cortex.trait_documents import trait_sets
from sheets.imports.draft import Matched, SetMapping, check_targets
from tables.models import Table
from tables.registry import Data

# The target of a set that stays as it is. No set's key looks like it.
APART = "-"


def matched(document: Data, table: Table, remap: Mapping[str, str]) -> Matched | None:
    """A validated document in the campaign's sets, or None if those are its own."""
    ruleset = ruleset_of(table)
    # A sheet that has only the five lists is the hack's.
    sheet = given_sheet(document, ruleset if "trait_sets" in document else hack())
    if same_rules(sheet.ruleset, ruleset) and not has_new_sets(document, sheet):
        return None
    targets = {each.key: each.title for each in ruleset.sets} | {APART: _("Set aside")}
    check_targets(remap, targets)
    titles, chosen = cortex.held_sets(sheet), {fold(name): target for name, target in remap.items()}
    suggested = cortex.suggest_match(sheet, ruleset)
    match = {key: chosen.setdefault(fold(title), suggested[key] or APART) for key, title in titles.items()}
    apart = {key for key, target in match.items() if target == APART}
    sheet, renamed = _keyed_apart(sheet, apart, ruleset)
    moved = cortex.move_sets(cortex.under(sheet, ruleset), {key: match[key] for key in match if key not in apart})

    message = _("The campaign has no set for “%(name)s”. Its traits stay on the sheet, but are not rolled until moved.")
    warnings = [message % {"name": title} for key, title in titles.items() if key in apart and not suggested[key]]
    message = _("“%(name)s” stays in its own set, because the other has a trait of that name.")
    warnings += [message % {"name": name} for name in moved.outcome["stayed"]]

    renaming = onto_tracks(moved.sheet, sheet.ruleset)
    placed = renaming.sheet(moved.sheet)
    fitted = {name: value for name, value in document.items() if name not in cortex.TRAIT_SETS}
    fitted |= {"ruleset": ruleset_document(table), "trait_sets": trait_sets(placed, "export")}
    held = {"stress": [each.name for each in placed.stress], "trauma": [each.name for each in placed.trauma]}
    for part, names in held.items():
        fitted[part] = [row | {"name": name} for row, name in zip(document.get(part, ()), names, strict=True)]
    fitted["saved_pools"] = [renamed_pool(each, renaming) for each in document.get("saved_pools", ())]
    if renamed or moved.outcome["moved"]:
        fitted["saved_pools"] = [each | {"picks": in_any_set(each["picks"])} for each in fitted["saved_pools"]]
    sets = [SetMapping(title, match[key], guessed=False) for key, title in titles.items()]
    return Matched(fitted, sets, targets, warnings)


def _keyed_apart(sheet: cortex.Sheet, apart: set[str], ruleset: cortex.Ruleset) -> tuple[cortex.Sheet, bool]:
    """A set is apart by having a key that the ruleset lacks."""
    keys: dict[str, str] = {}
    for key in sorted(apart & ruleset.by_key.keys()):
        keys[key] = key_for(sheet.title_of(key), None, {*ruleset.by_key, *sheet.titles, *keys.values()})
    traits = tuple(replace(trait, set=keys.get(trait.set, trait.set)) for trait in sheet.traits)
    dropped = (*sheet.dropped, *((new, sheet.title_of(old)) for old, new in keys.items()))
    return replace(sheet, traits=traits, dropped=dropped), bool(keys)
