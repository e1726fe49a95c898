"""The fields that supplies' documents and actions share."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core import limits
from core.inputs import Input, Name, Reference
from core.refusals import word
from dice.services import Refusal, supplies


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "number", "minimum": 0}], "example": "7.50"})
class Amount(serializers.Field):
    def __init__(self, **options: Any) -> None:
        help_text = "Coins, as a number or as typed: `7.50`, `7,5`, `1 000`. `1,000` is ambiguous and refused."
        super().__init__(**{"label": _("Coins"), "help_text": help_text, **options})

    def to_internal_value(self, data: Any) -> Decimal:
        try:
            return supplies.read_amount(data)
        except Refusal as refusal:
            raise serializers.ValidationError(word(refusal)) from None

    def to_representation(self, value: Decimal) -> str:
        return supplies.format_coins(value)


class Coins(serializers.CharField):
    """An amount in an answer."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"help_text": "Coins, with two decimals.", **options})


class UsageDie(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(supplies.CHAIN, **{"label": _("Usage die"), **options})


class ItemReference(Reference):
    def __init__(self, **options: Any) -> None:
        help_text = "An item's key or name. A standard item also answers to its title in any of our languages."
        super().__init__(**{"label": pgettext_lazy("supplies", "Item"), "help_text": help_text, **options})


class Pieces(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        label = pgettext_lazy("of pieces of gear", "Number")
        super().__init__(min_value=1, max_value=supplies.MAX_PIECES, required=False, label=label, **options)


class Count(serializers.IntegerField):
    """A counter's value, or a change to one."""

    def __init__(self, **options: Any) -> None:
        defaults = {"min_value": -supplies.MAX_COUNT, "label": pgettext_lazy("of a counter", "Value")}
        super().__init__(max_value=supplies.MAX_COUNT, **{**defaults, **options})


class Capacity(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        help_text = "The load past which there is a warning (U13). Null for no limit."
        defaults = {"allow_null": True, "label": _("Capacity"), "help_text": help_text}
        super().__init__(min_value=0, max_value=supplies.MAX_CAPACITY, **{**defaults, **options})


class ThingName(Name):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=pgettext_lazy("of a thing", "Name"), **options)


class GearTerms(Input):
    ignored = ("id", "load")

    name = ThingName()
    number = Pieces(help_text="For new gear, 1 if left out.")
    weight = serializers.IntegerField(
        min_value=0,
        max_value=supplies.MAX_WEIGHT,
        required=False,
        label=_("Weight"),
        help_text="Of one piece. For new gear, 1 if left out.",
    )
    note = Name(max_length=limits.ABOUT, required=False, allow_blank=True, label=_("Note"))


class CounterTerms(Input):
    ignored = ("id",)

    name = ThingName()
    value = Count(required=False, help_text="If left out, the maximum, or else 0.")
    maximum = Count(min_value=1, required=False, allow_null=True, label=_("Maximum"))


class ItemTerms(Input):
    name = ThingName(required=False, help_text="Custom items only.")
    kind = serializers.ChoiceField(
        [kind.value for kind in supplies.Kind],
        required=False,
        label=pgettext_lazy("of an item", "Kind"),
        help_text="Custom items only.",
    )
    standard = UsageDie(required=False, label=_("Standard die"))
    weight = serializers.IntegerField(min_value=0, max_value=supplies.MAX_WEIGHT, required=False, label=_("Weight"))
    price = Amount(required=False, label=_("Price"))
    for_sale = serializers.BooleanField(required=False)


# What a custom item is unless it says otherwise.
CUSTOM_TERMS = {"kind": supplies.Kind.OTHER.value, "standard": 6, "weight": 1, "price": Decimal("0.00")}
