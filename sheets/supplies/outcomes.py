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
    earlier = BooleanField(required=False, help_text="They had ended their own day, and nothing is rolled (U17).")


class PartyRolls(Serializer):
    characters = MemberRolls(many=True)
    day = IntegerField(required=False, help_text="The number of the day that ended.")


class DaySet(Serializer):
    day = IntegerField()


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


class GearLine(Serializer):
    name = CharField()
    number = IntegerField()
    weight = IntegerField(help_text="Of one piece.")
    note = CharField(allow_blank=True)


class GearChanged(Serializer):
    before = GearLine(allow_null=True, help_text="Null for a new line.")
    after = GearLine(allow_null=True, help_text="Null for a line that is gone.")


class CounterLine(Serializer):
    name = CharField()
    value = IntegerField()
    maximum = IntegerField(allow_null=True)


class PackCounterChanged(Serializer):
    before = CounterLine(allow_null=True, help_text="Null for a new counter.")
    after = CounterLine(allow_null=True, help_text="Null for one that is gone.")


class CapacitySet(Serializer):
    capacity = IntegerField(allow_null=True)


class Holder(Serializer):
    id = CharField()
    name = CharField()
    stash = BooleanField(help_text="Whether it is a stash, and not a character.")


class GoodsMoved(Serializer):
    giver = Holder(allow_null=True, help_text="Null for what was found.")
    receiver = Holder(allow_null=True, help_text="Null for what was spent or thrown away.")
    coins = Coins(required=False)
    gear = GearLine(required=False)
    item = CharField(required=False, help_text="The key of a usage die's item.")
    name = CharField(required=False, allow_blank=True, help_text="A custom item's name; empty for a standard one.")
    die = IntegerField(required=False)
    overload = IntegerField(help_text="By how much the receiver is now over capacity, or 0.")


class CoinsSplit(Serializer):
    giver = Holder(allow_null=True, help_text="Null for coins that were found.")
    among = Holder(many=True)
    coins = Coins()
    share = Coins(help_text="What each of them got.")
    left = Coins(help_text="What did not divide.")
    left_with = Holder(allow_null=True, help_text="Who keeps that. Null if nothing is left.")


class StashChanged(CapacitySet):
    stash = CharField(help_text="Its id.")
    title = CharField(help_text="Its name.")
    was = CharField(required=False, help_text="Its name before a renaming.")
