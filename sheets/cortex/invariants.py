"""What an undo must leave true of the scene. The rules guard every other route."""

from dice.services import Invalid, cortex
from sheets.cortex.models import SceneAsset
from tables.invariants import Write, invariant
from tables.models import Table
from tables.undo import undo


@invariant(SceneAsset)
def a_scene_has_room(table: Table, writes: list[Write]) -> None:
    returned = any(write.action == undo.name and write.before is None for write in writes)
    if returned and SceneAsset.objects.filter(table=table.id).count() > cortex.MAX_TRAITS:
        raise Invalid("too_many_scene_assets", limit=cortex.MAX_TRAITS)
