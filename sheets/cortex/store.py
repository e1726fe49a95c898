"""A character's rows to the rules' frozen sheet, and back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from core.ids import new_id
from dice.services import caseless, cortex
from sheets.cortex.house_rules import STRESSES, basic_stresses
from sheets.cortex.models import TRAIT_FIELDS, Challenge, Stress, Trait
from sheets.cortex.rulesets import prefetch_rulesets, ruleset_of
from sheets.cortex.saved_pools import names_for, names_in
from sheets.cortex.scene_store import finish_scene, save_scene, scene_of
from sheets.cortex.words.terms import stress_key
from sheets.models import ACTIVE, Character
from sheets.scenes.store import foe_rows
from sheets.selectors import characters_at, loaded_characters
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import Row, prefetch_rows

KEY = "cortex"
STRESS_FIELDS = ("name", "die", "kind", "pushable", "falls_at_rest", "overflows", "peak", "note")
R = TypeVar("R", bound=Row)


def sheet_of(character: Character) -> cortex.Sheet:
    """Always the whole sheet: `save_sheet` deletes the rows that one lacks."""
    row = character.cortex
    return cortex.Sheet(
        id=character.id,
        name=character.name,
        traits=tuple(trait.frozen for trait in character.rows(Trait)),
        stress=stress_of(character),
        trauma=trauma_of(character),
        growth=tuple(row.growth),
        plot_points=row.plot_points,
        can_reevaluate=row.can_reevaluate,
        status=character.status,
        test=row.test and cortex.Test.from_json(row.test),
        open_roll=row.open_roll and cortex.OpenRoll.from_json(row.open_roll),
        aftermath=row.aftermath and cortex.Aftermath.from_json(row.aftermath),
        contest_end=row.contest_end and cortex.ContestEnd.from_json(row.contest_end),
        ruleset=ruleset_of(character.table),
        dropped=tuple((key, title) for key, title in row.dropped_sets),
        complications=complications_of(character),
        hero_dice=tuple(row.hero_dice),
        loans=tuple(map(cortex.Loan.from_json, row.loans)),
        xp=row.xp,
        milestones=tuple(map(cortex.Milestone.from_json, row.milestones)),
        sessions=tuple(map(cortex.SessionRecord.from_json, row.sessions)),
        recalled_points=row.recalled_points,
        named_stresses=tuple(character.table.house_rules.get(STRESSES, ())),
        held_as=stress_key,
    )


def complications_of(character: Character) -> tuple[cortex.Complication, ...]:
    return tuple(map(cortex.Complication.from_json, character.cortex.complications))


def tracks_of(character: Character) -> list[str]:
    """Its basic stresses, held or not. Only stress on traits needs the traits to be read."""
    table = character.table
    return list(sheet_of(character).tracks) if ruleset_of(table).stress_on else basic_stresses(table)


def stress_of(character: Character) -> tuple[cortex.Stress, ...]:
    rows = character.rows(Stress)
    return tuple(cortex.Stress(id=row.id, **_fields(row, STRESS_FIELDS)) for row in rows if row.set == "stress")


def trauma_of(character: Character) -> tuple[cortex.Trauma, ...]:
    return tuple(cortex.Trauma(row.name, row.die, row.id) for row in character.rows(Stress) if row.set == "trauma")


def prefetch_sheets(characters: Sequence[Character]) -> None:
    prefetch_rows(characters, Trait, Stress)
    prefetch_rulesets({id(each.table): each.table for each in characters}.values())


def kept_roll_of(character: Character) -> cortex.KeptRoll | None:
    stored = character.cortex.kept_roll
    return cortex.KeptRoll.from_json(stored) if stored else None


def sheets_at(table: Table) -> list[cortex.Sheet]:
    characters = [each for each in characters_at(table) if each.system == KEY]
    prefetch_sheets(characters)
    return [sheet_of(each) for each in characters]


def actors_at(table: Table) -> list[cortex.Actor]:
    """All who can take a turn (P15), which everyone at the table can see."""
    playing = (each for each in characters_at(table) if each.status == ACTIVE and not (each.hidden or each.offered))
    challenges = (each for each in scene_of(table).challenges if each.status == "active" and not each.crisis)
    return [
        *(cortex.Actor(each.id, each.name) for each in playing),
        *(cortex.Actor(each.id, each.name, "foe") for each in foe_rows(table) if not each.out),
        *(cortex.Actor(each.id, each.name, "challenge") for each in challenges),
    ]


def tests_at(table: Table) -> list[cortex.Test]:
    """Every unsettled test, the hidden characters' too."""
    stored = (character.cortex.test for character in characters_at(table) if character.system == KEY)
    return [cortex.Test.from_json(test) for test in stored if test]


def check_turn(test: cortex.Test | None, table: Table) -> None:
    """C18. Only a test against a Challenge loads the others' tests."""
    if test and test.challenge_id:
        cortex.check_turn_may_go_on(test, scene_of(table), tests_at(table))


def others_of(character: Character) -> list[cortex.Sheet]:
    """The sheets that the end of the character's test could touch. A plain test touches none, and loads none."""
    test = character.cortex.test and cortex.Test.from_json(character.cortex.test)
    return sheets_at(character.table) if test and (test.other_id or test.challenge_id) else []


def save(change: Change, result: cortex.Result, **values: Any) -> Data:
    """Stores a rule's result and returns its outcome. `values` are more for the acting character's CortexSheet."""
    # A rule returns only sheets that it was given.
    characters = {each.id: each for each in loaded_characters(change.table)}
    hidden, attacked = set(), False
    for index, sheet in enumerate(result.sheets):
        character = characters[sheet.id]
        attacked = attacked or _defends(character)
        save_sheet(change, character, sheet, **(values if index == 0 else {}))
        attacked = attacked or _defends(character)
        if character.hidden and character.id != change.entry.character_id:
            hidden.add(character.id)
    if result.scene is not None:
        save_scene(change, change.table, result.scene)
    if attacked:
        _mark_attacks(change)
    told = [each for each in result.outcome["consequences"] if each.get("character_id") not in hidden]
    return result.outcome | {"consequences": told}


def save_scene_end(change: Change, table: Table) -> Data:
    """Cortex's part of it. The foes and a prepared scene are `close_scene`'s."""
    outcome = save(change, cortex.end_scene(scene_of(table), sheets_at(table)))
    finish_scene(change, table)
    return outcome


def _defends(character: Character) -> bool:
    return (character.cortex.test or {}).get("kind") == "defence"


def _mark_attacks(change: Change) -> None:
    attacking = {test.challenge_id for test in tests_at(change.table) if test.kind == "defence"}
    for row in change.table.rows(Challenge):
        change.save(row, attacking=row.id in attacking)


def save_sheet(change: Change, character: Character, sheet: cortex.Sheet, **values: Any) -> None:
    if pools := values.get("saved_pools", character.cortex.saved_pools):
        known = character.cortex.pick_names | values.get("pick_names", {}) | names_in(sheet)
        values["pick_names"] = names_for(pools, known)
    change.save(character, status=sheet.status)
    change.save(
        character.cortex,
        growth=list(sheet.growth),
        plot_points=sheet.plot_points,
        can_reevaluate=sheet.can_reevaluate,
        test=sheet.test and sheet.test.to_json(),
        open_roll=sheet.open_roll and sheet.open_roll.to_json(),
        aftermath=sheet.aftermath and sheet.aftermath.to_json(),
        contest_end=sheet.contest_end and sheet.contest_end.to_json(),
        dropped_sets=[list(each) for each in sheet.dropped and cortex.under(sheet, sheet.ruleset).dropped],
        complications=_stored(replace(each, id=each.id or new_id()) for each in sheet.complications),
        hero_dice=list(sheet.hero_dice),
        loans=_stored(sheet.loans),
        xp=sheet.xp,
        milestones=_stored(sheet.milestones),
        sessions=_stored(sheet.sessions),
        recalled_points=sheet.recalled_points,
        **values,
    )
    _save_traits(change, character, sheet.traits)
    held = [(s.id, {"set": "stress", **_fields(s, STRESS_FIELDS)}) for s in sheet.stress]
    held += [(t.id, {"set": "trauma", "name": t.name, "die": t.die}) for t in sheet.trauma]
    rows = _keep(change, character.rows(Stress), (id for id, _values in held))
    # A name must be free at every step, an undo's too, and a renamed track may take another's.
    holders = {(row.set, row.key): id for id, row in rows.items()}
    for id, fields in held:
        if id in rows and (other := holders.get((fields["set"], caseless(fields["name"])), id)) != id:
            change.save(rows[other], key=other)
    end = max((row.position for row in rows.values()), default=0)
    for place, (id, fields) in enumerate(held, start=1):
        row = rows.get(id) or Stress(character=character, position=end + place, **({"id": id} if id else {}))
        _save_if_changed(change, row, fields | {"key": caseless(fields["name"])})


def _save_traits(change: Change, character: Character, traits: Sequence[cortex.Trait]) -> None:
    rows = _keep(change, character.rows(Trait), (trait.id for trait in traits))
    changed = [(place, t) for place, t in enumerate(traits, start=1) if t.id not in rows or rows[t.id].frozen != t]
    moved = [rows[t.id] for _place, t in changed if t.id in rows and rows[t.id].set != t.set]
    # Two traits of one name may change places, and a name must be free at every step, an undo's too.
    for row in moved if len({row.key for row in moved}) < len(moved) else ():
        change.save(row, key=row.id)
    end = max((row.position for row in rows.values()), default=0)
    for place, trait in changed:
        row = rows.get(trait.id) or Trait(id=trait.id, character=character, position=end + place)
        change.save(row, **_fields(trait, TRAIT_FIELDS), sfx=_stored(trait.sfx), key=caseless(trait.name))


def _keep(change: Change, rows: list[R], ids: Iterable[str]) -> dict[str, R]:
    """Deletes the rows that are not wanted, before their names are needed again."""
    wanted = set(ids)
    for row in rows:
        if row.id not in wanted:
            change.delete(row)
    return {row.id: row for row in rows if row.id in wanted}


def _save_if_changed(change: Change, row: Row, fields: Mapping[str, Any]) -> None:
    if row.stored is None or any(row.stored[name] != value for name, value in fields.items()):
        change.save(row, **fields)


def _fields(thing: object, names: Iterable[str]) -> Data:
    return {name: getattr(thing, name) for name in names}


def _stored(things: Iterable[cortex.Stored]) -> list[Data]:
    return [each.to_json() for each in things]
