"""The serializers of Cortex's part of a character: as given, as kept in a file, and as shown."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField

from core import limits
from core.inputs import Input, Items, Name, Text
from dice.services import Invalid, cortex
from sheets.cortex.fields import Dice, Die, Flag, StressName
from sheets.cortex.outcomes import CalledTest, RollOutcome
from sheets.cortex.picks import Picks
from sheets.cortex.progress_documents import (
    MilestoneDetail,
    MilestoneExport,
    MilestoneInput,
    SessionRecordDetail,
    SessionRecordExport,
)
from sheets.cortex.ruleset_serializers import Ruleset, RulesetField
from sheets.cortex.saved_pools import MAX_POOLS
from sheets.cortex.trait_serializers import (
    TraitDetail,
    TraitExport,
    TraitInput,
    TraitSetDetail,
    TraitSetExport,
    TraitSetInput,
    listed,
)
from sheets.cortex.words.terms import SETS
from tables.registry import Data

# The ruleset's, and a dropped one for each trait.
MAX_HELD_SETS = cortex.MAX_SETS + cortex.MAX_TRAITS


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


class ComplicationInput(Input):
    ignored = ("id",)

    name = Name()
    die = Die()


class LeftForTheGm(Input):
    instructions = Name(max_length=limits.ABOUT, allow_blank=True, default="")
    plot_points = IntegerField(
        min_value=0, max_value=cortex.MAX_PLOT_POINTS, default=0, help_text="The most that a roll of it may spend."
    )


class SavedPoolInput(Input):
    ignored = ("id",)

    name = Name()
    picks = Picks()
    left = LeftForTheGm(required=False, help_text="On the one pool that the GM may roll: see `cortex/leave-pool`.")


def _merged(set: str, whole: list[tuple[Data, Data]], short: list[tuple[Data, Data]]) -> list[Data]:
    """The `short` list's traits, each with what only `whole` can tell of it, then those that it cannot list.

    Each trait comes as validated and as sent.
    """
    told = ("description", "sfx") if set == "distinctions" else ("description",)
    twins = {
        str(sent.get("id") or trait["name"]): {name: value for name, value in trait.items() if name not in told}
        for trait, sent in whole
    }
    merged = [twins.get(str(sent.get("id") or trait["name"]), {}) | trait for trait, sent in short]
    return merged + [trait for trait, _sent in whole if not trait.get("die")]


def _check_names(set: str, traits: Sequence[Data], title: str = "") -> None:
    cortex.check_namesakes(set, [trait["name"] for trait in traits], title=title)
    for trait in traits:
        cortex.check_namesakes("sfx", [sfx["name"] for sfx in trait.get("sfx", ())])
        _check_names(set, trait.get("traits", ()), title)


class CreateSerializer(Input):
    ignored = (
        "can_reevaluate",
        "test",
        "open_roll",
        "rest_offered",
        "aftermath",
        "loans",
        "sessions",
        "recalled_points",
    )

    ruleset = RulesetField(
        required=False,
        help_text="A preset's key, or a whole ruleset. In a campaign, the sheet's sets are matched to the campaign's.",
    )
    trait_sets = Items(
        child=TraitSetInput(),
        max_length=MAX_HELD_SETS,
        required=False,
        label=_("Traits"),
        help_text="The traits of any set. To edit these in a document that you send back, leave out all five lists.",
    )
    distinctions = listed(TraitInput(), label=SETS["distinctions"])
    abilities = listed(TraitInput(), label=SETS["abilities"])
    motives = listed(TraitInput(), label=SETS["motives"])
    specialties = listed(TraitInput(), label=SETS["specialties"])
    assets = listed(TraitInput(), label=SETS["assets"])
    stress = listed(StressInput())
    trauma = listed(TraumaInput())
    growth = Dice(max_length=cortex.MAX_GROWTH, required=False)
    plot_points = IntegerField(min_value=0, max_value=cortex.MAX_PLOT_POINTS, required=False)
    saved_pools = Items(child=SavedPoolInput(), max_length=MAX_POOLS, required=False)
    complications = Items(child=ComplicationInput(), max_length=cortex.MAX_COMPLICATIONS, required=False)
    hero_dice = Dice(max_length=cortex.MAX_HERO_DICE, required=False)
    xp = IntegerField(min_value=0, max_value=cortex.MAX_XP, required=False)
    milestones = Items(child=MilestoneInput(), max_length=cortex.MAX_MILESTONES, required=False)

    def to_internal_value(self, data: Any) -> Any:
        """A program may send back a whole document, in which it has changed one of the five lists."""
        given = super().to_internal_value(data)
        knows_lists = any(key in given for key in cortex.TRAIT_SETS)
        for each, sent in zip(given.get("trait_sets", ()), data.get("trait_sets", ()), strict=True):
            key, whole = each["key"], list(zip(each.get("traits", ()), sent.get("traits", ()), strict=True))
            # Ids show that the set was only sent back, by a program that knows the lists and has taken this one out.
            taken_out = knows_lists and all("id" in as_sent for _trait, as_sent in whole)
            if key in cortex.TRAIT_SETS and (key in given or taken_out):
                each["traits"] = _merged(key, whole, list(zip(given.pop(key, ()), data.get(key, ()), strict=True)))
        return given

    def validate(self, data: Any) -> Any:
        keys = [each["key"] for each in data.get("trait_sets", ())]
        for place, key in enumerate(keys):
            cortex.check_key(key)
            if key in keys[:place]:
                raise Invalid("set_key_twice", name=key)
        for trait in (trait for key in cortex.TRAIT_SETS[1:] for trait in data.get(key, ()) if trait.get("sfx")):
            raise Invalid("sfx_needs_distinction", rule="C30", name=trait["name"])
        if sum("left" in pool for pool in data.get("saved_pools", ())) > 1:
            raise serializers.ValidationError({"saved_pools": [_("Only one pool can be left for the GM.")]})
        # A file or a template may hold stored names that fold alike.
        if self.context.get("strict_names"):
            for set in (*cortex.TRAIT_SETS, "stress", "trauma"):
                cortex.check_namesakes(set, [each["name"] for each in data.get(set, ())])
            for trait in data.get("distinctions", ()):
                _check_names("distinctions", [trait])
            titles = {each["key"]: each["title"] for each in data.get("ruleset", {}).get("sets", ())}
            for each in data.get("trait_sets", ()):
                _check_names(each["key"], each.get("traits", ()), titles.get(each["key"], ""))
        return super().validate(data)


class ExportSerializer(CreateSerializer):
    trait_sets = Items(child=TraitSetExport(), max_length=MAX_HELD_SETS, required=False, label=_("Traits"))
    abilities = listed(TraitExport())
    assets = listed(TraitExport())
    stress = listed(StressExport())
    can_reevaluate = Flag()
    status = serializers.ChoiceField(("active", "out", "lost"), required=False)
    milestones = Items(child=MilestoneExport(), max_length=cortex.MAX_MILESTONES, required=False)
    sessions = Items(child=SessionRecordExport(), max_length=cortex.MAX_SESSION_RECORDS, required=False)
    recalled_points = IntegerField(min_value=0, max_value=cortex.MAX_PLOT_POINTS, required=False)


class StressDetail(StressExport):
    id = CharField()


class TraumaDetail(TraumaInput):
    id = CharField()


class SavedPoolDetail(SavedPoolInput):
    id = CharField()


class ComplicationDetail(ComplicationInput):
    id = CharField()


class LoanDetail(serializers.Serializer):
    name = CharField(help_text="Of the helper's trait.")
    die = IntegerField()
    helper = CharField()
    helper_id = CharField()


class Aftermath(serializers.Serializer):
    hitches = IntegerField(help_text="Hitches that the GM may still buy (C25).")
    opportunities = IntegerField(help_text="The opposition's 1s that may still be bought (C24).")
    hitched = ListField(child=IntegerField(), required=False, help_text="The sizes of those hitches' dice.")


class DetailSerializer(serializers.Serializer):
    ruleset = Ruleset()
    trait_sets = TraitSetDetail(many=True)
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
    complications = ComplicationDetail(many=True)
    hero_dice = ListField(child=IntegerField())
    loans = LoanDetail(many=True, help_text="Dice that others have lent to the next roll (P18).")
    xp = IntegerField()
    milestones = MilestoneDetail(many=True)
    sessions = SessionRecordDetail(
        many=True, help_text="Those that it has played, in a ruleset that counts them (P21)."
    )
    recalled_points = IntegerField(help_text="Those of its PP that stand for a recalled session.")
