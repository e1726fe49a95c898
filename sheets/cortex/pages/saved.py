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


def described(character: Character, pools: list[Data]) -> list[Data]:
    sheet, scene = sheet_of(character), scene_of(character.table)
    names = names_in(sheet, scene)

    def describe(pool: Data) -> Data:
        found = find_picks(pool["picks"], character.cortex.pick_names, sheet, scene)
        traits = [*(found.picks.get(field) for field in SETS), *found.picks.get("assets", ())]
        return {
            "id": pool["id"],
            "name": pool["name"],
            "traits": [names[id] for id in traits if id],
            "missing": found.missing_titles,
            "fields": json.dumps(_tray_fields(found.picks, sheet)),
        }

    return list(map(describe, pools))


def pools(character: Character, viewer: Viewer) -> Data:
    saved = character.cortex.saved_pools
    return {"pools": described(character, saved) if viewer.can_act and saved else []}
