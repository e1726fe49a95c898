"""The serializers of a trait and its SFX: as given, as kept in a file, and as shown."""

from typing import Any, ClassVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, IntegerField

from core.inputs import Input, Items, Name, Text
from core.refusals import word
from dice.services import cortex
from sheets.cortex.fields import Die, Flag, SetKey, StressName


def _on_the_ladder(die: int) -> int:
    """As an error of its field, since one trait among many is at fault."""
    if refusal := cortex.why_not(lambda: cortex.check_die(die)):
        raise serializers.ValidationError(word(refusal))
    return die


class SfxInput(Input):
    ignored = ("id",)

    name = Name()
    description = Text(required=False)
    cost = IntegerField(min_value=0, max_value=99, required=False, help_text="In PP.")
    effect = ChoiceField(cortex.SFX_EFFECTS, required=False, allow_null=True, allow_blank=True)
    costs = Items(child=ChoiceField(cortex.SFX_COSTS), max_length=10, required=False, help_text="Besides `cost` (P7).")
    benefits = Items(
        child=ChoiceField(cortex.SFX_BENEFITS), max_length=10, required=False, help_text="Besides `effect` (P7)."
    )
    stress = StressName(
        required=False, allow_blank=True, help_text="What the cost `stress` steps up. By default, the first track."
    )
    locked = Flag()


class SfxDetail(SfxInput):
    id = CharField()


class TraitInput(Input):
    """A trait in one of the hack's five lists."""

    ignored = ("id", "current")

    name = Name()
    die = Die()
    description = Text(required=False)
    sfx = Items(child=SfxInput(), max_length=cortex.MAX_SFX, required=False, help_text="Distinctions only.")

    def validate_die(self, die: int) -> int:
        return cortex.check_die(die)


class TraitExport(TraitInput):
    current = Die(required=False)


class TraitDetail(serializers.Serializer):
    id = CharField()
    name = CharField()
    die = IntegerField(help_text="The base die.")
    current = IntegerField(required=False, help_text="Abilities and Assets: the die after temporary steps.")
    description = CharField(allow_blank=True)
    sfx = SfxDetail(many=True, required=False)


class TraitTerms(Input):
    die = Die(required=False, allow_null=True, help_text="Null for a group (P3) or a trait that is only text (P9).")
    count = IntegerField(
        min_value=1, max_value=cortex.MAX_COUNT, required=False, label=_("Number of dice"), help_text="P4, P6."
    )
    statement = Name(max_length=cortex.MAX_STATEMENT, required=False, allow_blank=True, label=_("Statement"))
    description = Text(required=False, label=_("Description"))
    counter = IntegerField(
        min_value=0,
        max_value=cortex.MAX_COUNTER,
        required=False,
        allow_null=True,
        label=_("Counter"),
        help_text="A number that it keeps, or how many of its boxes are ticked (P9).",
    )
    boxes = IntegerField(min_value=0, max_value=cortex.MAX_BOXES, required=False, label=_("Boxes"))

    def validate_die(self, die: int | None) -> int | None:
        return None if die is None else _on_the_ladder(die)


def listed(child: Input, **options: Any) -> Items:
    return Items(child=child, max_length=cortex.MAX_TRAITS, required=False, **options)


class SubTraitInput(TraitTerms):
    ignored: ClassVar[tuple[str, ...]] = ("id", "current", "challenged", "spent", "traits")

    name = Name()
    shutdown = Flag()
    sfx = Items(child=SfxInput(), max_length=cortex.MAX_SFX, required=False)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and data.get("traits") and "traits" not in self.fields:
            raise serializers.ValidationError({"traits": [gettext("A sub-trait has no sub-traits of its own.")]})
        return super().to_internal_value(data)


class SetTraitInput(SubTraitInput):
    traits = listed(SubTraitInput(), help_text="Its sub-traits (P2, P3).")


class SubTraitExport(SubTraitInput):
    current = Die(required=False, allow_null=True)
    challenged = IntegerField(min_value=0, max_value=len(cortex.LADDER), required=False)
    spent = IntegerField(min_value=0, max_value=cortex.MAX_COUNT, required=False)


class SetTraitExport(SubTraitExport):
    traits = listed(SubTraitExport())


class TraitSetInput(Input):
    key = SetKey()
    title = Name(required=False, label=_("Title"), help_text="For a set that the ruleset lacks.")
    traits = listed(SetTraitInput())


class TraitSetExport(TraitSetInput):
    traits = listed(SetTraitExport())


class SubTraitDetail(serializers.Serializer):
    id = CharField()
    name = CharField()
    die = IntegerField(allow_null=True, help_text="The base die.")
    count = IntegerField()
    current = IntegerField(allow_null=True, help_text="The die after temporary steps.")
    statement = CharField(allow_blank=True)
    description = CharField(allow_blank=True)
    counter = IntegerField(allow_null=True)
    boxes = IntegerField()
    challenged = IntegerField(help_text="Its steps down that wait for the statement to be rewritten or kept (P5).")
    spent = IntegerField(help_text="A resource's dice that are gone until the session ends (P6).")
    shutdown = BooleanField()
    sfx = SfxDetail(many=True)
    traits = serializers.ListField(child=serializers.DictField(), help_text="Always empty.")


class SetTraitDetail(SubTraitDetail):
    traits = SubTraitDetail(many=True)  # type: ignore[assignment]


class TraitSetDetail(serializers.Serializer):
    key = CharField()
    title = CharField(required=False, help_text="Only for a set that the ruleset lacks, whose traits cannot be rolled.")
    traits = SetTraitDetail(many=True)
