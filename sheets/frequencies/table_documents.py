"""Frequencies' part of a campaign as a document. A table that uses none of it has none of its keys."""

from collections.abc import Mapping

from rest_framework import serializers

from core import limits
from core.inputs import Input, Items, Reference
from sheets.frequencies.fields import CrewPageTexts, How
from sheets.frequencies.models import CrewPage
from sheets.frequencies.offers import offers_at, save_offer
from sheets.frequencies.store import KEY
from sheets.models import Character
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class OfferedHelp(Input):
    helper = Reference(help_text="A character's id.")
    to = Reference(help_text="A character's id.")
    how = How()


class TableExportSerializer(Input):
    crew_page = CrewPageTexts(required=False)
    help_offers = Items(child=OfferedHelp(), max_length=limits.CHARACTERS, required=False)


class TableDetailSerializer(serializers.Serializer):
    crew_page = CrewPageTexts(required=False, help_text="Frequencies: left out while it is blank.")
    help_offers = OfferedHelp(many=True, required=False, help_text="Frequencies: left out while there are none.")


def crew_page_of(table: Table) -> CrewPage:
    """A blank one, not yet stored, at a table that has none."""
    return next(iter(table.rows(CrewPage)), None) or CrewPage(table=table)


def describe(table: Table) -> Data:
    document: Data = {}
    if any((texts := crew_page_of(table).texts).values()):
        document["crew_page"] = texts
    if offers := offers_at(table):
        document["help_offers"] = [{"helper": each.helper.id, "to": each.to.id, "how": each.row.how} for each in offers]
    return document


def create(change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
    if texts := data.get("crew_page"):
        change.save(crew_page_of(table), **texts)
    crew = {id: character for id, character in characters.items() if character.system == KEY}
    for offer in data.get("help_offers", ()):
        # A very large campaign keeps some of its characters in other files.
        helper, to = crew.get(offer["helper"]), crew.get(offer["to"])
        if helper and to and helper != to:
            save_offer(change, helper, to=to, how=offer["how"])
