"""The serializers of Cortex's part of a character: as given, as kept in a file, and as shown."""

from typing import Any, ClassVar

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField

from core.inputs import Input, Items, Name, Text
from dice.services import cortex
from sheets.cortex.fields import Dice, Die, Flag, Picks, StressName
from sheets.cortex.outcomes import CalledTest, RollOutcome
from sheets.cortex.saved_pools import MAX_POOLS
from sheets.cortex.words.terms import SETS


class SfxInput(Input):
    ignored = ("id",)

    name = Name()
    description = Text(required=False)
    cost = IntegerField(min_value=0, max_value=99, required=False, help_text="In PP.")
    effect = serializers.ChoiceField(cortex.SFX_EFFECTS, required=False, allow_null=True, allow_blank=True)


class TraitInput(Input):
    ignored = ("id", "current")

    name = Name()
    die = Die()
    description = Text(required=False)
    sfx = Items(child=SfxInput(), max_length=cortex.MAX_SFX, required=False, help_text="Distinctions only.")


class TraitExport(TraitInput):
    current = Die(required=False)


class TraumaInput(Input):
    ignored: ClassVar[tuple[str, ...]] = ("id",)

    name = StressName()
    die = Die()


class StressInput(TraumaInput):
    ignored = ("id", "peak")

    kind = serializers.ChoiceField(cortex.STRESS_KINDS, required=False)
    pushable = Flag()
    falls_at_rest = Flag()
    overflows = Flag()
    note = Text(required=False)


class StressExport(StressInput):
    peak = Die(required=False)


class SavedPoolInput(Input):
    ignored = ("id",)

    name = Name()
    picks = Picks()


def _many(child: Input, **options: Any) -> Items:
    return Items(child=child, max_length=cortex.MAX_TRAITS, required=False, **options)


class CreateSerializer(Input):
    ignored = ("can_reevaluate", "test", "open_roll", "rest_offered", "aftermath")

    distinctions = _many(TraitInput(), label=SETS["distinctions"])
    abilities = _many(TraitInput(), label=SETS["abilities"])
    motives = _many(TraitInput(), label=SETS["motives"])
    specialties = _many(TraitInput(), label=SETS["specialties"])
    assets = _many(TraitInput(), label=SETS["assets"])
    stress = _many(StressInput())
    trauma = _many(TraumaInput())
    growth = Dice(max_length=cortex.MAX_GROWTH, required=False)
    plot_points = IntegerField(min_value=0, max_value=cortex.MAX_PLOT_POINTS, required=False)
    saved_pools = Items(child=SavedPoolInput(), max_length=MAX_POOLS, required=False)

    def validate(self, data: Any) -> Any:
        # A file or a template may hold stored names that fold alike.
        if self.context.get("strict_names"):
            for set in (*cortex.TRAIT_SETS, "stress", "trauma"):
                cortex.check_namesakes(set, [each["name"] for each in data.get(set, ())])
            for trait in data.get("distinctions", ()):
                cortex.check_namesakes("sfx", [sfx["name"] for sfx in trait.get("sfx", ())])
        return super().validate(data)


class ExportSerializer(CreateSerializer):
    abilities = _many(TraitExport())
    assets = _many(TraitExport())
    stress = _many(StressExport())
    can_reevaluate = Flag()
    status = serializers.ChoiceField(("active", "out", "lost"), required=False)


class SfxDetail(SfxInput):
    id = CharField()


class TraitDetail(serializers.Serializer):
    id = CharField()
    name = CharField()
    die = IntegerField(help_text="The base die.")
    current = IntegerField(required=False, help_text="Abilities and Assets: the die after temporary steps.")
    description = CharField(allow_blank=True)
    sfx = SfxDetail(many=True, required=False)


class StressDetail(StressExport):
    id = CharField()


class TraumaDetail(TraumaInput):
    id = CharField()


class SavedPoolDetail(SavedPoolInput):
    id = CharField()


class Aftermath(serializers.Serializer):
    hitches = IntegerField(help_text="Hitches that the GM may still buy (C25).")
    opportunities = IntegerField(help_text="The opposition's 1s that may still be bought (C24).")


class DetailSerializer(serializers.Serializer):
    distinctions = TraitDetail(many=True)
    abilities = TraitDetail(many=True)
    motives = TraitDetail(many=True)
    specialties = TraitDetail(many=True)
    assets = TraitDetail(many=True)
    stress = StressDetail(many=True)
    trauma = TraumaDetail(many=True)
    growth = ListField(child=IntegerField())
    plot_points = IntegerField()
    saved_pools = SavedPoolDetail(many=True)
    can_reevaluate = BooleanField()
    rest_offered = BooleanField(help_text="The party has rested, and this character has a Growth choice to make.")
    test = CalledTest(allow_null=True)
    open_roll = RollOutcome(allow_null=True)
    aftermath = Aftermath(allow_null=True)
