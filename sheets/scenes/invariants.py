"""The limits on scenes and foes, which an undo must keep too."""

from django.utils.translation import gettext as _

from core.refusals import invalid
from dice.services import Invalid, foes, fold
from sheets.scenes.models import MAX_SCENES, Foe, Scene
from sheets.scenes.store import running_scene
from tables.invariants import Write, invariant
from tables.models import Table
from tables.undo import undo


@invariant(Scene)
def a_campaign_has_room_for_its_scenes(table: Table, writes: list[Write]) -> None:
    if Scene.objects.filter(table=table.id).count() > MAX_SCENES:
        message = _("A campaign holds at most %(limit)s scenes. Remove some that have been played.")
        raise invalid(message % {"limit": MAX_SCENES})


@invariant(Foe)
def a_scene_has_room_for_its_foes(table: Table, writes: list[Write]) -> None:
    if Foe.objects.filter(table=table.id).count() > foes.MAX_FOES:
        raise Invalid("too_many_foes", limit=foes.MAX_FOES)


@invariant(Scene, "status")
@invariant(Foe, "name")
def a_foe_stays_in_its_scene_under_a_name_of_its_own(table: Table, writes: list[Write]) -> None:
    """Only an undo could do otherwise."""
    if not any(write.action == undo.name for write in writes):
        return
    scene, names = running_scene(table), set()
    for name, scene_id in Foe.objects.filter(table=table.id).values_list("name", "scene_id"):
        if scene_id != (scene.id if scene else ""):
            raise invalid(_("A foe would be in another scene than its own: %(name)s.") % {"name": name})
        if fold(name) in names:
            raise invalid(_("There is already one called %(name)s.") % {"name": name})
        names.add(fold(name))
