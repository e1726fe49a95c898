"""The saved pools' buttons."""

import json

from dice.services import cortex
from sheets.cortex.pages.parts import form_fields, sfx_places
from sheets.cortex.saved_pools import SETS, find_picks, names_in
from sheets.cortex.store import scene_of, sheet_of
from sheets.cortex.words.terms import pool_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def _tray_fields(picks: Data, sheet: cortex.Sheet) -> list[tuple[str, str]]:
    """The picks as the tray's own fields name them."""
    places = sfx_places(sheet)
    fields = {name: "true" if value is True else value for name, value in picks.items() if value}
    fields["sfx"] = {str(places[use["name"]]): use for use in picks.get("sfx", ())}
    fields["extra_dice"] = pool_title(picks.get("extra_dice", ()))
    return list(form_fields(fields))


def _described(pool: Data, character: Character, sheet: cortex.Sheet) -> Data:
    scene = scene_of(character.table)
    found = find_picks(pool["picks"], character.cortex.pick_names, sheet, scene)
    names = names_in(sheet, scene)
    traits = [*(found.picks.get(field) for field in SETS), *found.picks.get("assets", ())]
    return {
        "id": pool["id"],
        "name": pool["name"],
        "traits": [names[id] for id in traits if id],
        "missing": found.missing_titles,
        "fields": json.dumps(_tray_fields(found.picks, sheet)),
    }


def shown(character: Character, pool: Data) -> Data:
    return _described(pool, character, sheet_of(character))


def pools(character: Character, viewer: Viewer) -> Data:
    if not (viewer.can_act and character.cortex.saved_pools):
        return {"pools": []}
    sheet = sheet_of(character)
    return {"pools": [_described(pool, character, sheet) for pool in character.cortex.saved_pools]}
