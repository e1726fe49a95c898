"""What an undo must leave true of the scene and of the sets. The rules guard every other route."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from core.refusals import invalid
from dice.services import Invalid, cortex
from sheets.cortex.models import CortexSheet, SceneAsset, SceneComplication, TableRuleset, Trait
from tables.invariants import Write, invariant
from tables.models import Table
from tables.undo import undo


@invariant(SceneAsset)
def a_scene_has_room(table: Table, writes: list[Write]) -> None:
    returned = any(write.action == undo.name and write.before is None for write in writes)
    if returned and SceneAsset.objects.filter(table=table.id).count() > cortex.MAX_TRAITS:
        raise Invalid("too_many_scene_assets", limit=cortex.MAX_TRAITS)


@invariant(SceneComplication)
def a_scene_has_each_complication_once(table: Table, writes: list[Write]) -> None:
    if any(write.action == undo.name and write.before is None for write in writes):
        cortex.check_complications(SceneComplication.objects.filter(table=table.id).values_list("name", flat=True))


def _check_sets(table: Table, among: Collection[str] | None) -> None:
    row = TableRuleset.objects.filter(table=table.id).first()
    keys = (row.frozen if row else cortex.HACK).by_key
    strays = Trait.objects.filter(character__table=table.id).exclude(set__in=keys)
    strays = strays if among is None else strays.filter(character__in=among)
    for set, dropped in strays.values_list("set", "character__cortex__dropped_sets"):
        if set not in dict(dropped):
            raise invalid(_("It would leave a trait in a set that the ruleset does not have."))


@invariant(Trait, "set")
@invariant(CortexSheet, "dropped_sets")
def a_trait_has_its_set(table: Table, writes: list[Write]) -> None:
    if among := {write.row.character_id for write in writes if write.action == undo.name}:
        _check_sets(table, among)


@invariant(TableRuleset, "document")
def a_ruleset_has_every_set(table: Table, writes: list[Write]) -> None:
    if any(write.action == undo.name for write in writes):
        _check_sets(table, None)
