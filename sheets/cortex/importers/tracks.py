"""Another game's word for one of a ruleset's stress tracks, such as Afraid for Fear, is that track."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from dice.services import cortex, fold
from sheets.cortex.importers.vocabulary import basic_stress
from sheets.cortex.rulesets import is_the_hack
from tables.registry import Data


def same_rules(one: cortex.Ruleset, other: cortex.Ruleset) -> bool:
    return one == other or (is_the_hack(one) and is_the_hack(other))


def on_tracks(sheet: cortex.Sheet, earlier: cortex.Ruleset) -> tuple[cortex.Sheet, dict[str, str]]:
    """A sheet that came from the `earlier` ruleset with its harm on its own one's tracks, and each new name by the old.

    The SFX that cost a stress follow it.
    """
    if same_rules(earlier, sheet.ruleset):
        return sheet, {}
    special = {each.name for each in sheet.stress if not each.basic}
    held, costs = [each.name for each in sheet.stress], [sfx.stress for trait in sheet.traits for sfx in trait.sfx]
    stress = _new_names([*held, *costs], held, special, sheet.ruleset)
    held = [each.name for each in sheet.trauma]
    trauma = _new_names(held, held, special, sheet.ruleset)
    traits = (
        replace(trait, sfx=tuple(replace(sfx, stress=stress.get(sfx.stress, sfx.stress)) for sfx in trait.sfx))
        for trait in sheet.traits
    )
    return replace(
        sheet,
        traits=tuple(traits),
        stress=tuple(replace(each, name=stress.get(each.name, each.name)) for each in sheet.stress),
        trauma=tuple(replace(each, name=trauma.get(each.name, each.name)) for each in sheet.trauma),
    ), trauma | stress


def pools_on_tracks(pools: Iterable[Data], new_names: Mapping[str, str], names_by_id: Mapping[str, str]) -> list[Data]:
    """A saved pool may know the stress that it pushes only by its name."""
    by_folded = {fold(old): new for old, new in new_names.items()}

    def renamed(picks: Data) -> Data:
        old = picks.get("push") or ""
        if not (new := by_folded.get(fold(names_by_id.get(old, old)))):
            return picks
        uses = [use | {"target": new} if use.get("target") == old else use for use in picks.get("sfx", ())]
        return picks | {"push": new} | ({"sfx": uses} if uses else {})

    return [pool | {"picks": renamed(pool["picks"])} for pool in pools]


def _new_names(names: Iterable[str], held: list[str], special: set[str], ruleset: cortex.Ruleset) -> dict[str, str]:
    """A track takes one die, so a second of the same meaning keeps its name."""
    taken, tracks = set(map(fold, held)), set(map(fold, ruleset.stress))
    free = {kind: track for track in ruleset.stress if (kind := basic_stress(track)) and fold(track) not in taken}
    strays = (name for name in names if name not in special and fold(name) not in tracks)
    return {name: free.pop(kind) for name in strays if (kind := basic_stress(name) or "") in free}
