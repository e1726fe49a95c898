"""The serializers of what a character or a stash holds: as given, and as shown."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField

from core.inputs import Input, Items, Name
from dice.services import supplies
from sheets.supplies.fields import Amount, Capacity, Coins, CounterTerms, GearTerms, ItemReference, UsageDie
from sheets.supplies.item_documents import MAX_DEFINITIONS, ItemDefinition, ItemDetail
from sheets.supplies.outcomes import CounterLine, GearLine


class SupplyInput(Input):
    ignored = ("id", "title", "load", "expected_uses")

    item = ItemReference()
    die = UsageDie(required=False, allow_null=True, help_text="The standard die if left out; null for none.")
    marked = BooleanField(required=False, help_text="Ammunition that was used in this fight.")


class CompanionInput(Input):
    ignored = ("load",)

    name = Name()


class ContentsInput(Input):
    """Of a character or a stash."""

    coins = Amount(required=False)
    gear = Items(child=GearTerms(), max_length=supplies.MAX_GEAR, required=False, label=_("Gear"))
    capacity = Capacity(required=False)
    supplies = Items(child=SupplyInput(), max_length=supplies.MAX_SUPPLIES, required=False, label=_("Supplies"))
    item_list = Items(
        child=ItemDefinition(),
        max_length=MAX_DEFINITIONS,
        label=_("Item list"),
        required=False,
        help_text="Custom items and changed prices. A campaign takes only what is carried, and does not sell it.",
    )


class CreateSerializer(ContentsInput):
    ignored = ("load", "overload", "has_eaten")

    companions = Items(
        child=CompanionInput(), max_length=supplies.MAX_COMPANIONS, required=False, label=_("Companions")
    )
    counters = Items(child=CounterTerms(), max_length=supplies.MAX_COUNTERS, required=False, label=_("Counters"))
    supplies_panel = BooleanField(required=False, help_text="If left out, it is on when there is anything to show.")


class SupplyDetail(serializers.Serializer):
    id = CharField()
    item = CharField(help_text="The item's key.")
    title = CharField(help_text="Its name in the caller's language.")
    die = IntegerField()
    load = IntegerField()
    marked = BooleanField()
    expected_uses = serializers.FloatField()


class CompanionDetail(serializers.Serializer):
    name = CharField()
    load = IntegerField()


class GearDetail(GearLine):
    id = CharField()
    load = IntegerField()


class CounterDetail(CounterLine):
    id = CharField()


class ContentsDetail(serializers.Serializer):
    coins = Coins()
    load = IntegerField(help_text="Of the usage dice and the gear.")
    capacity = IntegerField(allow_null=True)
    overload = IntegerField(help_text="By how much the load is over capacity, or 0.")
    supplies = SupplyDetail(many=True)
    gear = GearDetail(many=True)
    item_list = ItemDetail(many=True, help_text="The custom items among its supplies.")


class DetailSerializer(ContentsDetail):
    companions = CompanionDetail(many=True)
    counters = CounterDetail(many=True)
    has_eaten = BooleanField(help_text="Whether the party's next End day will skip the character (U17).")
    supplies_panel = BooleanField(help_text="Whether the sheet shows its supplies.")
