"""Cortex's part of a character's document."""

from dataclasses import replace

from django.utils.translation import gettext as _

from core.ids import new_id
from core.refusals import invalid
from dice.services import cortex
from sheets.cortex.models import CortexSheet
from sheets.cortex.progress_documents import milestone_document, milestone_of, with_titles
from sheets.cortex.rulesets import ruleset_document, ruleset_from, ruleset_of, ruleset_row, save_ruleset
from sheets.cortex.saved_pools import HACK_PICKS, pools_by_name, with_ids, with_none_left
from sheets.cortex.store import save_sheet, sheet_of
from sheets.cortex.trait_documents import fits_hack_lists, hack_lists, trait_sets, traits_in_sets, whole_traits
from sheets.models import Character
from sheets.viewer import Viewer
from tables.change import Change
from tables.models import Table
from tables.registry import Data


def sheet_from(data: Data, ruleset: cortex.Ruleset) -> cortex.Sheet:
    """The sheet that a validated document comes to at a table with that ruleset. Its sets are matched to those."""
    sheet = given_sheet(data, ruleset)
    if sheet.ruleset.by_key.keys() == ruleset.by_key.keys() and not has_new_sets(data, sheet):
        return cortex.under(sheet, ruleset)
    return cortex.move_sets(cortex.under(sheet, ruleset), cortex.suggest_match(sheet, ruleset)).sheet


def has_new_sets(data: Data, sheet: cortex.Sheet) -> bool:
    """Of the sets that its ruleset lacks, one with a title was dropped already, and stays so under the same sets."""
    titled = {each["key"] for each in data.get("trait_sets", ()) if "title" in each}
    return any(key not in titled for key, _title in sheet.dropped)


def given_sheet(data: Data, ruleset: cortex.Ruleset) -> cortex.Sheet:
    """A validated document's sheet under its own ruleset or, if it names none, under that one."""
    own = ruleset_from(data["ruleset"]) if data.get("ruleset") else ruleset
    given = [each for each in data.get("trait_sets", ()) if each.get("traits")]
    given += [{"key": key, "traits": data[key]} for key in cortex.TRAIT_SETS if data.get(key)]
    known = ruleset_from(None).by_key | own.by_key
    for each in given:
        if each["key"] not in known and "title" not in each:
            facts = {"key": each["key"], "keys": ", ".join(own.by_key)}
            raise invalid(_("The ruleset has no set “%(key)s”. Its sets are: %(keys)s.") % facts)
    others = [each for each in given if each["key"] not in own.by_key]
    return cortex.clean_sheet(
        cortex.Sheet(
            traits=traits_in_sets(given),
            stress=tuple(map(_stress, data.get("stress", ()))),
            trauma=tuple(cortex.Trauma(**trauma) for trauma in data.get("trauma", ())),
            growth=tuple(data.get("growth", ())),
            plot_points=data.get("plot_points", 0),
            can_reevaluate=data.get("can_reevaluate", True),
            status=data.get("status", "active"),
            ruleset=own,
            dropped=tuple((each["key"], each.get("title") or known[each["key"]].title) for each in others),
            complications=tuple(cortex.Complication(**each) for each in data.get("complications", ())),
            hero_dice=tuple(data.get("hero_dice", ())),
            xp=data.get("xp", 0),
            milestones=tuple(map(milestone_of, data.get("milestones", ()))),
            sessions=tuple(cortex.SessionRecord(new_id(), **each) for each in data.get("sessions", ())),
            recalled_points=data.get("recalled_points", 0),
        )
    )


def create(change: Change, character: Character, data: Data) -> None:
    table = character.table
    if data.get("ruleset") and not table.shared:
        save_ruleset(change, table, ruleset_from(data["ruleset"]))
    sheet = sheet_from(data, ruleset_of(table))
    character.cortex = CortexSheet(character=character)
    pools = [
        {"id": new_id(), **pool, "picks": with_ids(pool["picks"], sheet, cortex.Scene())}
        for pool in data.get("saved_pools", ())
    ]
    save_sheet(change, character, sheet, saved_pools=pools)


def _stress(data: Data) -> cortex.Stress:
    stress = cortex.new_stress(**{name: value for name, value in data.items() if name != "peak"})
    return replace(stress, peak=data.get("peak", stress.peak))


def starting_sheet(ruleset: Data) -> Data:
    """The document of a new sheet under a validated ruleset."""
    sets = [{"key": each["key"], "traits": each["traits"]} for each in ruleset["sets"]]
    document = {"ruleset": ruleset, "trait_sets": sets, "plot_points": cortex.TEMPLATE_PLOT_POINTS}
    return document | _starting_milestones(ruleset)


def _starting_milestones(ruleset: Data) -> Data:
    """One that suits anybody, so that a new character can earn XP from the first scene."""
    if ruleset.get("advancement") != "milestones":
        return {}
    general = {
        "name": _("Finding my place"),
        "xp_1": _("You help an ally, or ask one for help."),
        "xp_3": _("You take a risk for what you believe."),
        "xp_10": _("You embrace this life, or give it up."),
    }
    return {"milestones": [general]}


def template_at(table: Table, document: Data, *, standard: bool) -> Data:
    """A campaign's own starting sheet may be older than its ruleset.

    A set that is new since then has the ruleset's starting traits, and one that is gone is left out. So it is with
    milestones.
    """
    row = ruleset_row(table)
    if "saved_pools" in document:
        document = document | {"saved_pools": with_none_left(document["saved_pools"])}
    if standard:
        return starting_sheet(row.document) if row else document
    if not (row or "ruleset" in document):
        return document
    traits = {name: document[name] for name in ("ruleset", "trait_sets", *cortex.TRAIT_SETS) if name in document}
    rest = {name: value for name, value in document.items() if name not in traits}
    sheet, known = sheet_from(traits, ruleset_of(table)), ruleset_from(document.get("ruleset")).by_key
    sets = [
        {"key": own.key, "traits": whole_traits(sheet, own.key, "start") or ([] if own.key in known else [*own.traits])}
        for own in sheet.ruleset.sets
    ]
    ruleset = ruleset_document(table)
    if sheet.ruleset.advancement != ruleset_from(document.get("ruleset")).advancement:
        rest = {name: value for name, value in rest.items() if name not in ("milestones", "xp")}
        rest |= _starting_milestones(ruleset)
    return rest | {"ruleset": ruleset, "trait_sets": sets}


def sees_roll(character: Character, viewer: Viewer) -> bool:
    """Whether the viewer may see the latest roll: open, settled, its picks and what it left to buy."""
    return not character.cortex.confidant_id or viewer.sees_secret_of(character.cortex.confidant_id)


def seen_test(test: cortex.Test, *, told: bool) -> Data:
    """The stress that joined a contest's answer would name a trait of the roll before it (P12)."""
    opposing = tuple(each for each in test.opposing if told or each.source != "trait_stress")
    return replace(test, opposing=opposing).to_json() | {"challenge": test.challenge_name}


def describe(character: Character, viewer: Viewer) -> Data:
    sheet, told = sheet_of(character), sees_roll(character, viewer)
    return {
        **hack_lists(sheet, "detail"),
        "ruleset": ruleset_document(character.table),
        "trait_sets": trait_sets(sheet, "detail"),
        **_lasting(character, sheet),
        **_beyond_the_hack(character, sheet),
        "loans": character.cortex.loans,
        "rest_offered": character.cortex.rest_offered,
        "test": sheet.test and seen_test(sheet.test, told=told),
        "open_roll": cortex.describe_roll(sheet.open_roll) if told and sheet.open_roll else None,
        "aftermath": sheet.aftermath.to_json() if told and sheet.aftermath else None,
    }


def export(character: Character) -> Data:
    """A sheet that the first release could hold is written as it would write it. Any other has its `ruleset`."""
    sheet = sheet_of(character)
    beyond = {name: value for name, value in _beyond_the_hack(character, sheet).items() if value}
    rest = _lasting(character, sheet) | beyond
    for part in rest.keys() & {"stress", "trauma", "saved_pools", "complications", "milestones", "sessions"}:
        rest[part] = [{name: value for name, value in each.items() if name != "id"} for each in rest[part]]
    old_pools = all(pool["picks"].keys() <= HACK_PICKS and "left" not in pool for pool in rest["saved_pools"])
    if old_pools and not (beyond or ruleset_row(character.table)) and all(map(fits_hack_lists, sheet.traits)):
        traits = hack_lists(sheet, "export")
    else:
        traits = {"ruleset": ruleset_document(character.table), "trait_sets": trait_sets(sheet, "export")}
    return traits | rest | {"status": character.status}


def _lasting(character: Character, sheet: cortex.Sheet) -> Data:
    return {
        "stress": [dict(vars(stress)) for stress in sheet.stress],
        "trauma": [dict(vars(trauma)) for trauma in sheet.trauma],
        "growth": list(sheet.growth),
        "plot_points": sheet.plot_points,
        "can_reevaluate": sheet.can_reevaluate,
        "saved_pools": pools_by_name(character, sheet),
    }


def _beyond_the_hack(character: Character, sheet: cortex.Sheet) -> Data:
    return {
        "complications": character.cortex.complications,
        "hero_dice": list(sheet.hero_dice),
        "xp": sheet.xp,
        "milestones": [*map(milestone_document, sheet.milestones)],
        "sessions": [each.to_json() for each in with_titles(sheet, character.table).sessions],
        "recalled_points": sheet.recalled_points,
    }
