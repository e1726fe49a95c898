"""The saved pools' buttons."""

import json

from dice.services import cortex
from sheets.cortex.pages.form_names import FormNames, form_names
from sheets.cortex.pages.parts import form_fields, sfx_places
from sheets.cortex.picks import pool_request
from sheets.cortex.saved_pools import find_picks, in_any_set, names_in
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.terms import pool_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def _tray_fields(picks: Data, sheet: cortex.Sheet, names: FormNames) -> list[tuple[str, str]]:
    """The picks as the tray's own fields name them."""
    request, places, traits = pool_request(in_any_set(picks)), sfx_places(sheet), {t.id: t for t in sheet.traits}
    fields: dict[tuple[str, str], None] = {}
    moves, bought = list(request.moves), list(request.extra_traits)
    for pick in request.traits:
        trait = traits.get(pick.trait)
        name = names.of_trait(trait) if trait else names.of_scene_asset(pick.trait)
        if name != "assets" and any(name == taken for taken, _value in fields):
            bought.append(pick.trait)
        else:
            fields[name, pick.trait] = None
        moves += [cortex.SetMove(trait.set, pick.move, pick.into)] if trait and pick.move else []
    rest = {
        "push": request.push,
        "extra_traits": bought,
        "resources": [use.trait for use in request.resources for _die in range(use.count)],
        "sfx": {str(places[use["name"]]): use for use in picks.get("sfx", ())},
        "extra_dice": pool_title(request.extra_dice),
    }
    return [*fields, *map(names.of_move, moves), *form_fields(rest)]


def described(character: Character, pools: list[Data]) -> list[Data]:
    sheet, scene = sheet_of(character), scene_of(character.table)
    names = names_in(sheet, scene)

    def describe(pool: Data) -> Data:
        found = find_picks(pool["picks"], character.cortex.pick_names, sheet, scene)
        return {
            "id": pool["id"],
            "name": pool["name"],
            "left": pool.get("left"),
            "traits": [names[pick.trait] for pick in pool_request(in_any_set(found.picks)).traits],
            "missing": found.missing_titles,
            "fields": json.dumps(_tray_fields(found.picks, sheet, form_names(character.table))),
        }

    return list(map(describe, pools))


def pools(character: Character, viewer: Viewer) -> Data:
    saved = character.cortex.saved_pools
    return {"pools": described(character, saved) if viewer.can_act and saved else []}
