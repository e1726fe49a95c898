"""Serializer fields for Cortex's inputs. Whether a value is legal is the rules' to say."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.inputs import Input, Items, Name, Reference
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


class TraitPick(Input):
    trait = Reference()
    move = serializers.ChoiceField(cortex.MOVES, required=False, allow_null=True)
    into = serializers.IntegerField(min_value=2, max_value=3, required=False, help_text="For `split`. By default, 2.")

    def validate(self, data: Any) -> Any:
        if "into" in data and data.get("move") != "split":
            raise serializers.ValidationError({"into": [_("Only a split makes several dice of one.")]})
        return data


class ResourcePick(Input):
    trait = Reference()
    count = serializers.IntegerField(min_value=1, max_value=cortex.MAX_POOL, required=False, help_text="By default, 1.")


class ReferenceOr(serializers.Field):
    """A trait's id or name, or an object that says more about it."""

    def __init__(self, whole: type[Input]) -> None:
        super().__init__()
        self.whole, self.reference, self.serializer = whole, Reference(), whole()

    def to_internal_value(self, data: Any) -> Any:
        return (self.serializer if isinstance(data, dict) else self.reference).run_validation(data)


class ReferenceOrSchema(OpenApiSerializerFieldExtension):
    target_class = ReferenceOr

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        return {"oneOf": [{"type": "string"}, auto_schema.resolve_serializer(self.target.whole, direction).ref]}


class SfxUse(Input):
    name = Reference(required=False)
    target = Reference(required=False, help_text="The trait whose die it steps up or doubles.")


class Picks(Input):
    """A pool as the player picks it: with `traits`, with the hack's own fields, or with both."""

    traits = Items(
        child=ReferenceOr(TraitPick),
        max_length=cortex.MAX_POOL,
        required=False,
        help_text="Traits of any set, and scene Assets, in their dice's order. A second from a set costs 1 PP (P1).",
    )
    moves = Items(
        child=serializers.RegexField(rf"^[a-z0-9_-]+:({'|'.join(cortex.MOVES)}|split:[23])$", max_length=100),
        max_length=cortex.MAX_POOL,
        required=False,
        help_text="`SET:MOVE`, such as `skills:split:3`: a move for the first trait picked from that set (P5).",
    )
    resources = Items(
        child=ReferenceOr(ResourcePick),
        max_length=cortex.MAX_POOL,
        required=False,
        help_text="Resource dice to commit (P6). Their faces come after the pool's.",
    )
    distinction = Reference(required=False, allow_null=True)
    hinder = Flag()
    ability = Reference(required=False, allow_null=True)
    all_out = Flag()
    motive = Reference(required=False, allow_null=True)
    specialty = Reference(required=False, allow_null=True)
    specialty_as_effect = Flag()
    assets = References()
    push = StressName(required=False, allow_null=True)
    extra_dice = ExtraDice()
    extra_traits = References(help_text="More traits from sets in the pool, for 1 PP each (C24).")
    sfx = Items(child=SfxUse(), max_length=cortex.MAX_SFX, required=False)


class RollPicks(Picks):
    """With those that belong to one roll, and are never saved."""

    complications = References(help_text="Complications held at d4. Each joins the pool, earns 1 PP and is gone (P11).")
    scale = Flag(help_text="The character is the far greater side: a d8 joins, and three dice make the total (P19).")


PICKS = tuple(Picks().fields)
ROLL_PICKS = tuple(RollPicks().fields)


def pool_request(data: dict[str, Any]) -> cortex.PoolRequest:
    picks: dict[str, Any] = {
        name: tuple(v) if isinstance(v, list) else v for name, v in data.items() if name in ROLL_PICKS
    }
    picks["sfx"] = tuple(cortex.SfxUse(use["name"], use.get("target")) for use in data.get("sfx", ()) if "name" in use)
    picks["traits"] = tuple(
        cortex.TraitPick(pick["trait"], pick.get("move") or "", pick.get("into", 2))
        for pick in map(whole_pick, data.get("traits", ()))
    )
    picks["resources"] = tuple(cortex.ResourceUse(**whole_pick(use)) for use in data.get("resources", ()))
    picks["moves"] = tuple(map(set_move_of, data.get("moves", ())))
    return cortex.PoolRequest(**picks)


def whole_pick(pick: str | dict[str, Any]) -> dict[str, Any]:
    return {"trait": pick} if isinstance(pick, str) else pick


def set_move_of(text: str) -> cortex.SetMove:
    set, move, *into = text.split(":")
    return cortex.SetMove(set, move, *map(int, into))


def set_move_text(move: cortex.SetMove) -> str:
    return f"{move.set}:{move.move}" + (":3" if move.into == 3 else "")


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
