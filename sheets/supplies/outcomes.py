"""The shapes of supplies' outcomes, for the API's schema."""

from rest_framework.serializers import BooleanField, CharField, IntegerField, Serializer

from sheets.supplies.fields import Coins


class ItemOutcome(Serializer):
    item = CharField(help_text="The item's key.")
    name = CharField(allow_blank=True, help_text="A custom item's name; empty for a standard one.")


class UsageRoll(ItemOutcome):
    die = IntegerField()
    face = IntegerField()
    after = IntegerField(allow_null=True, help_text="Null when the die is gone.")
    reserve = IntegerField(required=False, help_text="If the die is gone and another of the item is left: its size.")


class SupplyUsed(ItemOutcome):
    rolls = UsageRoll(many=True)
    marked = BooleanField(help_text="Ammunition is only marked, to be rolled when the fight ends.")


class FightEnded(Serializer):
    rolls = UsageRoll(many=True)


class DayEnded(FightEnded):
    hungry = BooleanField()


class MemberRolls(DayEnded):
    character = CharField(help_text="The character's id.")
    name = CharField()


class PartyRolls(Serializer):
    characters = MemberRolls(many=True)


class SupplyChanged(ItemOutcome):
    before = IntegerField(allow_null=True, help_text="Null for a new die.")
    after = IntegerField(allow_null=True, help_text="Null for a die that is gone.")


class SupplyPurchased(SupplyChanged):
    price = Coins()
    coins = Coins(help_text="What is left in the purse.")


class PurseChanged(Serializer):
    before = Coins()
    after = Coins()
    change = Coins(help_text="Negative when coins left the purse.")


class CompanionChanged(Serializer):
    before = CharField(allow_null=True, help_text="Null for a companion who joins.")
    after = CharField(allow_null=True, help_text="Null for a companion who leaves.")


class PanelSwitched(Serializer):
    on = BooleanField()


class ItemListed(ItemOutcome):
    kind = CharField()
    standard = IntegerField()
    weight = IntegerField()
    price = Coins()
    for_sale = BooleanField()
