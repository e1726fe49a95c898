"""A file's character joining a campaign whose sets are not its own."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from dice.services import cortex, fold
from sheets.cortex.documents import given_sheet, has_new_sets
from sheets.cortex.importers.kinds import key_for
from sheets.cortex.importers.vocabulary import basic_stress
from sheets.cortex.rulesets import is_the_hack, ruleset_document, ruleset_of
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
    sheet = given_sheet(document, ruleset)
    same = sheet.ruleset == ruleset or (is_the_hack(sheet.ruleset) and is_the_hack(ruleset))
    if same and not has_new_sets(document, sheet):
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
    unmatched = [key for key in titles if key in apart and not suggested[key]]
    warnings = [message % {"name": titles[key]} for key in unmatched]
    message = _("“%(name)s” stays in its own set, because the other has a trait of that name.")
    warnings += [message % {"name": name} for name in moved.outcome["stayed"]]

    fitted = {name: value for name, value in document.items() if name not in cortex.TRAIT_SETS}
    fitted |= {"ruleset": ruleset_document(table), "trait_sets": trait_sets(moved.sheet, "export")}
    fitted |= {part: _on_tracks(document.get(part, []), ruleset) for part in ("stress", "trauma")}
    if renamed or moved.outcome["moved"]:
        fitted["saved_pools"] = [each | {"picks": in_any_set(each["picks"])} for each in fitted.get("saved_pools", ())]
    sets = [SetMapping(title, match[key], guessed=key in unmatched) for key, title in titles.items()]
    return Matched(fitted, sets, targets, warnings)


def _keyed_apart(sheet: cortex.Sheet, apart: set[str], ruleset: cortex.Ruleset) -> tuple[cortex.Sheet, bool]:
    """A set is apart by having a key that the ruleset lacks."""
    keys: dict[str, str] = {}
    for key in sorted(apart & ruleset.by_key.keys()):
        keys[key] = key_for(sheet.title_of(key), None, {*ruleset.by_key, *sheet.titles, *keys.values()})
    traits = tuple(replace(trait, set=keys.get(trait.set, trait.set)) for trait in sheet.traits)
    dropped = (*sheet.dropped, *((new, sheet.title_of(old)) for old, new in keys.items()))
    return replace(sheet, traits=traits, dropped=dropped), bool(keys)


def _on_tracks(held: list[Data], ruleset: cortex.Ruleset) -> list[Data]:
    """Another game's word for one of the campaign's tracks, such as Afraid for Fear, is that track."""
    taken = {fold(each["name"]) for each in held}
    free = {kind: track for track in ruleset.stress if (kind := basic_stress(track)) and fold(track) not in taken}
    tracks = set(map(fold, ruleset.stress))

    def name_of(each: Data) -> str:
        stays = each.get("kind", "basic") != "basic" or fold(each["name"]) in tracks
        return each["name"] if stays else free.pop(basic_stress(each["name"]) or "", each["name"])

    return [each | {"name": name_of(each)} for each in held]
