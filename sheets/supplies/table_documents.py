"""Supplies' part of a campaign's document: its item list, its stashes and its day."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core import limits
from core.inputs import Input, Items, Reference
from dice.services import supplies
from sheets.models import Character
from sheets.selectors import seen_at
from sheets.supplies import documents, item_documents
from sheets.supplies.days import MAX_DAY, day_at, save_day
from sheets.supplies.fields import ThingName
from sheets.supplies.item_list import catalogue_at
from sheets.supplies.serializers import ContentsDetail, ContentsInput
from sheets.supplies.stashes import MAX_STASHES, contents_of, new_stash, save_contents, stashes_at
from sheets.viewer import Viewer
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class FiledStash(ContentsInput):
    name = ThingName()


class FiledMeal(Input):
    character = Reference(help_text="Its id in this file.")
    meal = serializers.ChoiceField([meal.value for meal in supplies.Meal if meal])


class TableExportSerializer(item_documents.ItemListInput):
    stashes = Items(child=FiledStash(), max_length=MAX_STASHES, required=False, label=_("Stashes"))
    day = serializers.IntegerField(min_value=1, max_value=MAX_DAY, required=False, label=_("Day"))
    meals = Items(child=FiledMeal(), max_length=limits.CHARACTERS, required=False)


class StashDetail(ContentsDetail):
    id = serializers.CharField()
    name = serializers.CharField()


class TableDetailSerializer(item_documents.ItemListDetail):
    stashes = StashDetail(many=True)
    day = serializers.IntegerField(help_text="The party's day that has not ended yet, from 1.")


def describe(table: Table, viewer: Viewer) -> Data:
    stashes = [
        {"id": stash.id, "name": stash.name, **documents.describe_contents(contents_of(stash), catalogue_at(table))}
        for stash in stashes_at(table)
    ]
    return item_documents.describe_table(table, viewer) | {"stashes": stashes, "day": day_at(table)}


def export(table: Table, viewer: Viewer) -> Data:
    """What version 1.0 would not read is left out unless it is used."""
    document = item_documents.export_table(table, viewer)
    if not table.shared:
        return document
    stashes = [
        {"name": stash.name, **documents.export_contents(contents_of(stash), catalogue_at(table))}
        for stash in stashes_at(table)
    ]
    meals = [
        {"character": each.id, "meal": each.purse.meal} for each in seen_at(table, viewer.user_id) if each.purse.meal
    ]
    more = {"stashes": stashes, "meals": meals, "day": day_at(table) > 1 and day_at(table)}
    return document | {name: value for name, value in more.items() if value}


def create(change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
    item_documents.create_table(change, table, data)
    for filed in data.get("stashes", ()):
        stash = new_stash(table, filed["name"])
        save_contents(change, stash, documents.read_contents(change, table, filed, founding=True))
    if "day" in data:
        save_day(change, data["day"])
    for filed in data.get("meals", ()):
        # A character that the file had no room for arrives later, as from another campaign.
        if character := characters.get(filed["character"]):
            change.save(character.purse, meal=filed["meal"])
