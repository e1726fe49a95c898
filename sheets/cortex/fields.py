"""Serializer fields for Cortex's inputs. Whether a value is legal is the rules' to say."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.inputs import Items, Name, Reference
from dice.services import caseless, cortex
from sheets.cortex.words.terms import stress_key

DIE_SCHEMA = {"type": "integer", "enum": list(cortex.LADDER)}


@extend_schema_field(DIE_SCHEMA)
class Die(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 0, "max_value": 1000, "label": _("Die"), **options})


@extend_schema_field({"type": "integer", "enum": [1, -1]})
class Step(serializers.IntegerField):
    pass


class Dice(Items):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"child": Die(), "max_length": cortex.MAX_POOL, **options})


@extend_schema_field(DIE_SCHEMA)
class DieOrTyped(serializers.Field):
    def to_internal_value(self, data: Any) -> list[int]:
        if isinstance(data, str):
            return list(cortex.parse_pool(data)) if data.strip() else []
        return [Die().run_validation(data)]


class ExtraDice(Dice):
    """Sizes, or from a form, dice as people type them."""

    def __init__(self) -> None:
        super().__init__(child=DieOrTyped(), required=False, label=_("Extra dice"))

    def to_internal_value(self, data: Any) -> list[int]:
        return [die for dice in super().to_internal_value(data) for die in dice]


class References(Items):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"child": Reference(), "max_length": cortex.MAX_POOL, "required": False, **options})


class Flag(serializers.BooleanField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, **options})


class StressName(Name):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"label": _("Stress"), **options})

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        # In a file, "Fear" with an invisible character was a stress of its own.
        return stress_key(name) if self.context.get("strict_names") or cortex.fold(name) == caseless(name) else name


class HeldStressName(StressName):
    """Names a stress that exists, whose stored name may have nothing to see."""

    def to_internal_value(self, data: Any) -> str:
        name = serializers.CharField.to_internal_value(self, data)
        return super().to_internal_value(data) if cortex.fold(name) else name


@extend_schema_field({"oneOf": [{"type": "string", "example": "2d8"}, {"type": "array", "items": DIE_SCHEMA}]})
class Pool(serializers.Field):
    """Dice as typed, or as a list."""

    def to_internal_value(self, data: Any) -> str | list[int]:
        if isinstance(data, list):
            return Dice().run_validation(data)
        return serializers.CharField().run_validation(data)


@extend_schema_field(
    {
        "oneOf": [
            {"type": "integer", "minimum": 0, "maximum": cortex.MAX_DIFFICULTY},
            {"type": "string", "example": "2d8"},
            {"type": "array", "items": DIE_SCHEMA},
        ]
    }
)
class Difficulty(Pool):
    """A static number, or dice, or `doom` for the whole doom pool."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, "allow_null": True, "label": _("Difficulty"), **options})


class ComplicationName(Name):
    def __init__(self, **options: Any) -> None:
        defaults = {"required": False, "allow_null": True, "allow_blank": True, "label": _("Complication")}
        super().__init__(**{**defaults, "help_text": "In place of `stress`: a complication (P11).", **options})


class Scale(serializers.ChoiceField):
    def __init__(self) -> None:
        about = "The far greater side, which adds a d8 and totals three dice (P19)."
        super().__init__(cortex.SCALES, required=False, allow_null=True, allow_blank=True, help_text=about)


class SetKey(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": 100, "help_text": "A set's key.", **options})


class SetMatch(serializers.DictField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"child": SetKey(allow_null=True), **options})
