"""Reading and saving a table's scenes and foes."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from core.ids import new_id
from core.refusals import invalid
from dice.services import foes
from sheets.scenes.models import Foe, Scene, Status
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import referred_to


def scenes_at(table: Table) -> QuerySet[Scene]:
    """All of them, so for a GM alone."""
    return table.scene_set.order_by("created", "id")


def running_scene(table: Table) -> Scene | None:
    return table.scene_set.filter(status=Status.RUNNING).first() if table.shared else None


def scene_named(table: Table, reference: str) -> Scene:
    """Of several with one name, the first that is yet to be played."""
    if not (found := referred_to(list(scenes_at(table).only("table", "name", "status")), reference)):
        raise invalid(_("There is no such scene in this campaign."))
    return table.scene_set.get(id=min(found, key=lambda each: each.status != Status.PREPARED).id)


def close_scene(change: Change, table: Table) -> Scene | None:
    """Ends the running scene, if there is one, and takes the foes away. The games' parts are theirs to end."""
    for foe in foe_rows(table):
        change.delete(foe)
    scene = running_scene(table)
    return scene and change.save(scene, status=Status.ENDED.value, unrevealed=[])


def foe_rows(table: Table) -> list[Foe]:
    return table.rows(Foe) if table.shared else []


def foe_of(row: Foe) -> foes.Foe:
    traits = tuple(foes.Trait(each["name"], tuple(each["dice"]), each["id"]) for each in row.traits)
    return foes.Foe(row.name, traits, row.stress, row.out, row.id)


def foes_at(table: Table) -> list[foes.Foe]:
    return [foe_of(row) for row in foe_rows(table)]


def traits_of(foe: foes.Foe) -> list[Data]:
    return [{"id": trait.id, "name": trait.name, "dice": list(trait.dice)} for trait in foe.traits]


def save_foe(change: Change, table: Table, foe: foes.Foe) -> None:
    if not (row := next((row for row in foe_rows(table) if row.id == foe.id), None)):
        scene = running_scene(table)
        row = Foe(id=foe.id, table=table, scene_id=scene.id if scene else "")
    change.save(row, name=foe.name, traits=traits_of(foe), stress=foe.stress, out=foe.out)


def bring_foe(change: Change, table: Table, foe: foes.Foe) -> foes.Foe:
    save_foe(change, table, foe := foes.enter(foe, foes_at(table), id=new_id()))
    return foe
