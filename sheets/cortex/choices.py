"""What a player keeps of an open roll: its input, and the choice that the rules take."""

from typing import Any

from rest_framework import serializers

from core.inputs import Input, Items, Reference
from dice.services import cortex
from sheets.cortex.fields import Dice, StressName


class OpportunityInput(Input):
    """With neither field, the opportunity is narrated."""

    stress = StressName(required=False)
    asset = Reference(required=False)


class ChoiceInput(Input):
    total = Items(child=serializers.IntegerField(), max_length=cortex.MAX_POOL, required=False, allow_null=True)
    effect = serializers.IntegerField(required=False, allow_null=True)
    heroic = Items(
        child=serializers.ChoiceField(cortex.HEROIC_PICKS),
        max_length=100,
        required=False,
        help_text="An empty list declines the picks.",
    )
    opportunities = Items(child=OpportunityInput(), max_length=100, required=False)
    challenge_dice = Dice(required=False, help_text="The Challenge die that each effect die is aimed at.")
    extra_total = serializers.IntegerField(
        min_value=0, max_value=cortex.MAX_POOL, required=False, help_text="More dice in the total, for 1 PP each (C24)."
    )
    extra_effects = serializers.IntegerField(
        min_value=0, max_value=cortex.MAX_POOL, required=False, help_text="Extra effect dice, for 1 PP each (C24)."
    )


def choice_of(data: dict[str, Any]) -> cortex.Choice:
    total, heroic = data.get("total"), data.get("heroic")
    return cortex.Choice(
        total=None if total is None else tuple(total),
        effect=data.get("effect"),
        heroic=None if heroic is None else tuple(heroic),
        opportunities=tuple(cortex.Opportunity(**each) for each in data.get("opportunities", ())),
        challenge_dice=tuple(data.get("challenge_dice", ())),
        extra_total=data.get("extra_total", 0),
        extra_effects=data.get("extra_effects", 0),
    )
