"""What the editor's page sends as its draft. Only its shape is checked, since it may be unfinished."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DictField, IntegerField

from core.inputs import Input, Items
from dice.services import cortex
from sheets.cortex.ruleset_editor.prices import DraftPrice
from sheets.cortex.ruleset_editor.rows import Row, rows_of, typed
from tables.registry import Data

MAX_KNOWN = 20


class Rest(DictField):
    """Its names become parts of an error's path, which `place_of` reads."""

    def to_internal_value(self, data: Any) -> Data:
        rest = super().to_internal_value(data)
        if not all(name.isidentifier() for name in rest):
            raise serializers.ValidationError(_("This request could not be read."))
        return rest


class DraftTrack(Row):
    name = typed()
    # Its name as the draft began, by which the SFX in the traits' `rest` still know it.
    was = typed()


class DraftSubTrait(Row):
    name = typed()
    die = IntegerField(default=cortex.NO_DIE)
    count = IntegerField(default=1)
    statement = typed()
    boxes = IntegerField(default=0)
    rest = Rest(default=dict)


class DraftTrait(DraftSubTrait):
    traits = rows_of(DraftSubTrait(), cortex.MAX_TRAITS)


class DraftSet(Row):
    # Blank until the set is saved.
    key = CharField(allow_blank=True, default="")
    title = typed()
    use = ChoiceField(cortex.USES, default="pool")
    prime = BooleanField(default=False)
    any_picks = BooleanField(default=False)
    statements = BooleanField(default=False)
    constant_sum = BooleanField(default=False)
    traits = rows_of(DraftTrait(), cortex.MAX_TRAITS)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {move: BooleanField(default=False) for move in cortex.MOVES}


class Draft(Input):
    # The digests of the table's rulesets that its author has seen, the latest last.
    known = Items(child=CharField(max_length=40), min_length=1)
    # For each of those, the tracks' names in it by row. A save or an undo changes which of them the table holds.
    tracks_in = DictField(child=DictField(child=CharField()), default=dict)
    name = typed()
    sets = rows_of(DraftSet(), cortex.MAX_SETS)
    tracks = rows_of(DraftTrack(), cortex.MAX_TRACKS)
    trauma = BooleanField()
    push = ChoiceField(cortex.OPTIONS["push"])
    effect = BooleanField()
    complications = BooleanField()
    # A set's row, or blank.
    stress_on = typed()
    doom = BooleanField()
    actions = BooleanField()
    hero_dice = BooleanField()
    advancement = ChoiceField(cortex.OPTIONS["advancement"])
    own_prices = BooleanField()
    prices = rows_of(DraftPrice(), cortex.MAX_PRICES)
    hack = BooleanField()
    rest = Rest()

    def validate(self, data: Data) -> Data:
        if count_traits(data) > 2 * cortex.MAX_TRAITS:
            raise serializers.ValidationError(_("This request could not be read."))
        return data | {"known": data["known"][-MAX_KNOWN:]}


def with_sub_traits(traits: Iterable[Data]) -> Iterator[Data]:
    for trait in traits:
        yield trait
        yield from trait.get("traits", ())


def count_traits(draft: Data) -> int:
    return sum(1 for each in draft["sets"] for _trait in with_sub_traits(each["traits"]))
