"""The limits on scenes and foes, which an undo must keep too."""

from django.utils.translation import gettext as _

from core.refusals import invalid
from dice.services import Invalid, foes
from sheets.scenes.models import MAX_SCENES, Foe, Scene
from tables.invariants import Write, invariant
from tables.models import Table


@invariant(Scene)
def a_campaign_has_room_for_its_scenes(table: Table, writes: list[Write]) -> None:
    if Scene.objects.filter(table=table.id).count() > MAX_SCENES:
        message = _("A campaign holds at most %(limit)s scenes. Remove some that have been played.")
        raise invalid(message % {"limit": MAX_SCENES})


@invariant(Foe)
def a_scene_has_room_for_its_foes(table: Table, writes: list[Write]) -> None:
    if Foe.objects.filter(table=table.id).count() > foes.MAX_FOES:
        raise Invalid("too_many_foes", limit=foes.MAX_FOES)
