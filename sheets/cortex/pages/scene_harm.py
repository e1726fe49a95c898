"""The harm that the GM's forms offer: what can be at stake, and what can join the opposition."""

from collections.abc import Sequence

from dice.services import cortex
from sheets.cortex.house_rules import basic_stresses
from sheets.cortex.models import Stress
from sheets.cortex.recent import recent_complications
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, complications_of, prefetch_sheets, sheet_of, tracks_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.selectors import characters_at
from tables.models import Table
from tables.registry import Data


def complication_names(table: Table) -> list[str]:
    """The recent ones, then any others that are held where everyone can see them."""
    shown = (each for each in characters_at(table) if each.system == KEY and not each.hidden)
    held = (*scene_of(table).complications, *(each for character in shown for each in complications_of(character)))
    names: dict[str, str] = {}
    for name in (*recent_complications(table), *(stress_title(each.name) for each in held)):
        names.setdefault(cortex.fold(name), name)
    return list(names.values())


def stakes(table: Table, characters: Sequence[Character]) -> list[tuple[str, str]]:
    """The stresses that can be at stake, each with its title. Those on traits are the characters' own (P12)."""
    names = basic_stresses(table)
    if ruleset_of(table).stress_on:
        prefetch_sheets(characters)
        names += [name for character in characters for name in tracks_of(character)]
    return [(name, stress_title(name)) for name in dict.fromkeys(names)]


def burdens(character: Character) -> list[Data]:
    """What the GM may add to a difficulty (C26). A trait's own stress joins by itself (P12)."""
    sheet = sheet_of(character) if ruleset_of(character.table).stress_on else None
    on_traits = {each.id for each in sheet.stress if cortex.lies_on_trait(sheet, each)} if sheet else set()
    return [
        {"id": row.id, "name": row.name, "title": stress_title(row.name), "die": row.die, "trauma": row.set == "trauma"}
        for row in sorted(character.rows(Stress), key=lambda row: row.set)
        if row.id not in on_traits
    ]


def opposing_complications(table: Table, characters: Sequence[Character]) -> dict[str, Sequence[cortex.Complication]]:
    """Those that could join the opposition, by their holder's id. The scene's are under ""."""
    if not ruleset_of(table).complications:
        return {}
    found = {
        each.id: cortex.Sheet(complications=complications_of(each), ruleset=scene_of(table).ruleset)
        for each in characters
    }
    return {
        "": cortex.opposing_complications(scene_of(table)),
        **{id: cortex.opposing_complications(sheet) for id, sheet in found.items()},
    }
