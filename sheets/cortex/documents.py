"""Cortex's part of a character's document."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from core.ids import new_id
from dice.services import cortex
from sheets.cortex.models import CortexSheet, Trait
from sheets.cortex.saved_pools import pools_by_name, with_ids
from sheets.cortex.store import save_sheet, sheet_of
from sheets.models import Character
from sheets.viewer import Viewer
from tables.change import Change
from tables.registry import Data


def sfx_of(data: Mapping) -> cortex.Sfx:
    return cortex.Sfx(data["name"], data.get("description", ""), data.get("cost", 0), data.get("effect"), new_id())


def create(change: Change, character: Character, data: Data) -> None:
    given = [(new_id(), name, trait) for name in cortex.TRAIT_SETS for trait in data.get(name, ())]
    sheet = cortex.clean_sheet(
        cortex.Sheet(
            traits=tuple(_trait(*each) for each in given),
            stress=tuple(map(_stress, data.get("stress", ()))),
            trauma=tuple(cortex.Trauma(**trauma) for trauma in data.get("trauma", ())),
            growth=tuple(data.get("growth", ())),
            plot_points=data.get("plot_points", 0),
            can_reevaluate=data.get("can_reevaluate", True),
            status=data.get("status", "active"),
        )
    )
    character.cortex = CortexSheet(character=character)
    pools = [
        {"id": new_id(), "name": pool["name"], "picks": with_ids(pool["picks"], sheet, cortex.Scene())}
        for pool in data.get("saved_pools", ())
    ]
    save_sheet(change, character, sheet, saved_pools=pools)
    descriptions = {id: trait.get("description", "") for id, _set, trait in given}
    for row in character.rows(Trait):
        change.save(row, description=descriptions[row.id])


def _trait(id: str, set: str, data: Data) -> cortex.Trait:
    shift = cortex.steps_between(data["die"], data.get("current") or data["die"])
    return cortex.Trait(id, set, data["name"], data["die"], shift, tuple(map(sfx_of, data.get("sfx", ()))))


def _stress(data: Data) -> cortex.Stress:
    stress = cortex.new_stress(**{name: value for name, value in data.items() if name != "peak"})
    return replace(stress, peak=data.get("peak", stress.peak))


def sees_roll(character: Character, viewer: Viewer) -> bool:
    """Whether the viewer may see the latest roll: open, settled, its picks and what it left to buy."""
    return not character.cortex.confidant_id or viewer.sees_secret_of(character.cortex.confidant_id)


def describe(character: Character, viewer: Viewer) -> Data:
    sheet, told = sheet_of(character), sees_roll(character, viewer)
    return _lasting(character, sheet) | {
        "rest_offered": character.cortex.rest_offered,
        "test": sheet.test and sheet.test.to_json() | {"challenge": sheet.test.challenge_name},
        "open_roll": cortex.describe_roll(sheet.open_roll) if told and sheet.open_roll else None,
        "aftermath": sheet.aftermath.to_json() if told and sheet.aftermath else None,
    }


def export(character: Character) -> Data:
    return _without_ids(_lasting(character, sheet_of(character))) | {"status": character.status}


def _lasting(character: Character, sheet: cortex.Sheet) -> Data:
    descriptions = {row.id: row.description for row in character.rows(Trait)}
    document: Data = {name: [] for name in cortex.TRAIT_SETS}
    for trait in sheet.traits:
        shown = {"id": trait.id, "name": trait.name, "die": trait.die, "description": descriptions[trait.id]}
        if trait.set in ("abilities", "assets"):
            shown["current"] = trait.current
        elif trait.set == "distinctions":
            shown["sfx"] = [sfx.to_json() for sfx in trait.sfx]
        document[trait.set].append(shown)
    return document | {
        "stress": [dict(vars(stress)) for stress in sheet.stress],
        "trauma": [dict(vars(trauma)) for trauma in sheet.trauma],
        "growth": list(sheet.growth),
        "plot_points": sheet.plot_points,
        "can_reevaluate": sheet.can_reevaluate,
        "saved_pools": pools_by_name(character, sheet),
    }


def _without_ids(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_ids(item) for name, item in value.items() if name != "id"}
    return [_without_ids(item) for item in value] if isinstance(value, list) else value
