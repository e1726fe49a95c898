"""A ruleset as it is given and shown. Whether its options are legal is the rules' to say."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import CharField, ValidationError

from core.inputs import Input, Items, Name, refusal_of, serializer_of
from core.refusals import word
from dice.services import Refusal, cortex
from sheets.cortex.fields import Flag, StressName
from sheets.cortex.presets import PRESETS
from sheets.cortex.rulesets import checked
from sheets.cortex.trait_serializers import SetTraitInput, listed
from tables.registry import Data


def _option(choices: tuple[str, ...], rule: str) -> CharField:
    return CharField(required=False, max_length=40, help_text=f"{', '.join(f'`{each}`' for each in choices)} ({rule}).")


@extend_schema_field({"oneOf": [{"type": "integer", "enum": [1]}, {"type": "string", "enum": ["any"]}]})
class PickLimit(serializers.Field):
    def to_internal_value(self, data: Any) -> int | str:
        return 1 if str(data) == "1" else str(data)[:40]


class RulesetSet(Input):
    key = CharField(max_length=100, help_text="Lower-case letters, digits, `-` and `_`. It never changes.")
    title = Name(label=_("Title"))
    prime = Flag(help_text="Every pool draws on it (P1).")
    picks = PickLimit(required=False, help_text="How many of its traits join a pool for free (P1).")
    use = _option(cortex.USES, "P6, P9")
    moves = Items(child=_option(cortex.MOVES, "P5"), max_length=20, required=False)
    statements = Flag()
    constant_sum = Flag()
    traits = listed(SetTraitInput(), help_text="Those that a new sheet starts with.")


class PriceInput(Input):
    ignored = ("id",)

    buys = CharField(max_length=40, help_text=", ".join(f"`{each}`" for each in cortex.PURCHASES))
    cost = serializers.IntegerField(label=_("Price"), help_text="In XP or in sessions.")
    set = CharField(required=False, allow_blank=True, max_length=100, help_text="A set's key, if it buys a trait.")
    name = Name(required=False, allow_blank=True, help_text="What `other` buys.")


class Ruleset(Input):
    """Options that are left out are off, or have the first of their values."""

    ignored = ("blurb",)

    key = CharField(required=False, allow_blank=True, max_length=40, help_text="The preset that it was made from.")
    name = Name(required=False, allow_blank=True)
    sets = Items(child=RulesetSet(), max_length=cortex.MAX_SETS)
    stress = Items(child=StressName(), max_length=cortex.MAX_TRACKS, required=False, help_text="Its tracks (P10).")
    trauma = Flag()
    push = _option(cortex.OPTIONS["push"], "P10")
    complications = Flag(help_text="P11.")
    stress_on = CharField(required=False, allow_null=True, max_length=100, help_text="A set's key (P12).")
    opposition = _option(cortex.OPTIONS["opposition"], "P13")
    order = _option(cortex.OPTIONS["order"], "P15")
    effect = _option(cortex.OPTIONS["effect"], "P16")
    hero_dice = Flag(help_text="P17.")
    advancement = _option(cortex.OPTIONS["advancement"], "P21")
    prices = Items(
        child=PriceInput(),
        max_length=cortex.MAX_PRICES,
        required=False,
        allow_null=True,
        help_text="For `milestones` and `sessions`. By default, a standard list that follows the sets (P21).",
    )


class RulesetField(serializers.Field):
    """Takes a preset's key or a ruleset, and gives the whole ruleset. Each error is named by its path."""

    def __init__(self, **options: Any) -> None:
        defaults = {"label": _("Ruleset"), "help_text": "A preset's key, from `GET /rulesets/`, or a whole ruleset."}
        super().__init__(**{**defaults, **options})

    @property
    def fields(self) -> Any:
        """A form's values are shaped by these."""
        return serializer_of(Ruleset).fields

    def to_internal_value(self, data: Any) -> Data:
        if isinstance(data, str):
            data = PRESETS[_preset_key(data)].ruleset()
        try:
            given = serializer_of(Ruleset, bool(self.context.get("strict_names"))).run_validation(data)
            if given.get("key"):
                _preset_key(given["key"], place="key")
            return checked(cortex.Ruleset.from_json(given)).to_json()
        except ValidationError as error:
            errors: Any = refusal_of(error.detail).details["errors"]
            raise ValidationError({each["field"] or "non_field_errors": [each["detail"]] for each in errors}) from None
        except Refusal as refusal:
            raise ValidationError({str(refusal.details.get("place", "sets")): [word(refusal)]}) from None


def _preset_key(key: str, place: str = "") -> str:
    if key in PRESETS:
        return key
    message = gettext("Choose one of: %(choices)s.") % {"choices": ", ".join(PRESETS)}
    raise ValidationError({place: [message]} if place else message)


class RulesetFieldSchema(OpenApiSerializerFieldExtension):
    target_class = RulesetField

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> Data:
        return {
            "oneOf": [{"type": "string", "example": "classic"}, auto_schema.resolve_serializer(Ruleset, direction).ref]
        }
