"""The rows that name a stress, besides a sheet's own, following the new names of its tracks."""

from dice.services import cortex
from sheets.cortex.models import Challenge
from sheets.cortex.preparing import CHALLENGES
from sheets.cortex.store import KEY, kept_roll_of
from sheets.models import Character, StartingSheet
from sheets.scenes.models import Scene
from tables.change import Change
from tables.models import Table
from tables.registry import Data


def renamed_pool(pool: Data, renaming: cortex.Renaming) -> Data:
    picks = pool["picks"]
    if not (old := picks.get("push")):
        return pool
    new = renaming.name(old)
    uses = [use | {"target": new} if use.get("target") == old else use for use in picks.get("sfx", ())]
    return pool | {"picks": picks | {"push": new} | ({"sfx": uses} if uses else {})}


def renamed_beside_sheet(character: Character, renaming: cortex.Renaming) -> Data:
    """Values for `save_sheet`. A saved pool may push a stress that is not held just now."""
    if not renaming.names:
        return {}
    row, kept = character.cortex, kept_roll_of(character)
    pushed = {pool["picks"].get("push") for pool in row.saved_pools}
    return {
        "saved_pools": [renamed_pool(pool, renaming) for pool in row.saved_pools],
        "pick_names": {id: renaming.name(name) if id in pushed else name for id, name in row.pick_names.items()},
        **({"kept_roll": renaming.kept_roll(kept).to_json()} if kept else {}),
    }


def _starting_sheet(document: Data, renaming: cortex.Renaming) -> Data:
    followed = {name: renaming.traits(document[name]) for name in cortex.TRAIT_SETS if name in document}
    if "trait_sets" in document:
        followed["trait_sets"] = [
            each | {"traits": renaming.traits(each.get("traits", ()))} for each in document["trait_sets"]
        ]
    for name in {"stress", "trauma"} & document.keys():
        held = [cortex.Stress(each["name"], each["die"], each.get("kind", "basic")) for each in document[name]]
        followed[name] = [
            each | {"name": new.name} for each, new in zip(document[name], renaming.held(held), strict=True)
        ]
    if "saved_pools" in document:
        followed["saved_pools"] = [renamed_pool(pool, renaming) for pool in document["saved_pools"]]
    return document | followed


def rename_at_table(change: Change, table: Table, renaming: cortex.Renaming) -> None:
    """Challenges, running and prepared, and the campaign's own starting sheet."""
    if not (renaming.names and table.shared):
        return
    for challenge in table.rows(Challenge):
        change.save(challenge, stress=renaming.name(challenge.stress))
    for scene in table.rows(Scene):
        if prepared := scene.contents.get(CHALLENGES.key):
            items = [each | {"stress": each.get("stress") and renaming.name(each["stress"])} for each in prepared]
            change.save(scene, contents=scene.contents | {CHALLENGES.key: items})
    for sheet in table.rows(StartingSheet):
        if sheet.system == KEY:
            change.save(sheet, document=_starting_sheet(sheet.document, renaming))
