"""What a player picks for a pool: its input, and the request that the rules take."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from rest_framework import serializers

from core.inputs import Input, Items, Reference
from dice.services import cortex
from sheets.cortex.fields import ExtraDice, Flag, References, StressName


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
