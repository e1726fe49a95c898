"""Saving pools under a name."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Input, Name, Reference
from core.refusals import Refused, invalid
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.editing import REMOVED
from sheets.cortex.fields import Flag
from sheets.cortex.picks import PICKS, Picks, pool_request
from sheets.cortex.saved_pools import MAX_POOLS, names_in, pool_named, saved_pool, with_ids, with_moves_on_traits
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save_sheet, sheet_of
from sheets.cortex.words.lines import told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.viewer import owns
from tables.change import Change
from tables.registry import Data, action


class SavePoolInput(Picks):
    name = Name()
    pool = Reference(required=False, help_text="A saved pool to change, or to rename.")
    replace = Flag(help_text="If false, a name that another saved pool has is `name_in_use`.")


@action(
    CHARACTERS,
    "cortex/save-pool",
    input=SavePoolInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s: the pool %(thing)s is saved.")),
    refusals=(
        "incomplete_pool",
        "ability_exhausted",
        "not_held",
        "not_pushable",
        "off_ladder",
        "name_in_use",
        "shut_down",
        "resource_spent",
        "sfx_locked",
    ),
)
def save_pool(change: Change, character: Character, data: Data) -> Data:
    """Keeps picks under a name, for `cortex/roll`'s `pool`. By default, one of the same name is replaced."""
    sheet, scene, pools = sheet_of(character), scene_of(change.table), character.cortex.saved_pools
    picked = cortex.preview_pool(sheet, pool_request(data), scene=scene)
    cortex.check_complete(picked)
    if data.get("moves"):
        data = with_moves_on_traits(data, picked)
    namesake = pool_named(pools, data["name"])
    old = saved_pool(character, data["pool"]) if "pool" in data else None
    if namesake and namesake is not old and not data.get("replace", True):
        text = gettext("There is already a saved pool called %(name)s. Replace it, or choose another name.")
        raise Refused("name_in_use", text % namesake)
    old = old or namesake
    if old is None and len(pools) >= MAX_POOLS:
        raise invalid(gettext("A sheet keeps at most %(limit)s saved pools.") % {"limit": MAX_POOLS})
    picks = with_ids({name: data[name] for name in PICKS if data.get(name)}, sheet, scene)
    pool = {"id": old["id"] if old else new_id(), "name": data["name"], "picks": picks}
    if old and "left" in old:
        # Only its player can let the GM spend more.
        pool["left"] = old["left"] | ({"plot_points": picked.cost} if owns(change.user, character) else {})
    pools = [pool if each is old else each for each in pools if each is old or each is not namesake]
    save_sheet(
        change, character, sheet, saved_pools=pools if old else [*pools, pool], pick_names=names_in(sheet, scene)
    )
    return {"name": pool["name"], "id": pool["id"]}


class OnePoolInput(Input):
    pool = Reference()


@action(CHARACTERS, "cortex/remove-pool", input=OnePoolInput, outcome=outcomes.Named, words=REMOVED)
def remove_pool(change: Change, character: Character, data: Data) -> Data:
    """Forgets a saved pool."""
    pool = saved_pool(character, data["pool"])
    change.save(character.cortex, saved_pools=[each for each in character.cortex.saved_pools if each is not pool])
    return {"name": pool["name"]}
