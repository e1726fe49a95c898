"""A sheet's saved rolls, as the API and files have them."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core import limits
from core.ids import new_id
from core.inputs import Input, Items, Name
from core.refusals import word
from dice.services import Refusal, ordinary
from sheets.models import Character
from sheets.ordinary.words import spelt
from tables.registry import Data

MAX_SAVED = 30


class Notation(Name):
    """A line of dice, which becomes its `Formula`."""

    def __init__(self, **options: Any) -> None:
        defaults = {
            "max_length": None,
            "label": gettext_lazy("Dice"),
            "help_text": "Such as `d20+3`, `4d6kh3` or `d%`, and then any label.",
        }
        super().__init__(**{**defaults, **options})

    def run_validation(self, data: Any = serializers.empty) -> ordinary.Formula:
        try:
            return ordinary.parse(super().run_validation(data))
        except Refusal as refusal:
            raise serializers.ValidationError(word(refusal)) from None


class RollName(Name):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.ABOUT, "required": False, "allow_blank": True, **options})


class NewSavedRoll(Input):
    ignored = ("id",)

    dice = Notation()
    name = RollName(help_text="By default, the label after the dice. A roll may have none.")

    def validate(self, data: Data) -> Data:
        return {"name": data.get("name") or data["dice"].label, "dice": data["dice"].notation}


class SavedRoll(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    dice = serializers.CharField()


class WithSavedRolls(Input):
    saved_rolls = Items(child=NewSavedRoll(), max_length=MAX_SAVED, required=False, label=gettext_lazy("Saved rolls"))


class SavedRollsDetail(serializers.Serializer):
    saved_rolls = SavedRoll(many=True)


SERIALIZERS = {"create": WithSavedRolls, "export": WithSavedRolls, "detail": SavedRollsDetail}


def with_ids(rolls: list[Data]) -> list[Data]:
    return [{"id": new_id(), **roll} for roll in rolls]


def export(character: Character) -> Data:
    """Nothing for a sheet with none, which 1.0.0 can then read."""
    rolls = [{"name": roll["name"], "dice": roll["dice"]} for roll in character.saved_rolls]
    return {"saved_rolls": rolls} if rolls else {}


def title(roll: Data) -> str:
    return f"{roll['name']} ({spelt(roll['dice'])})" if roll["name"] else spelt(roll["dice"])


def outline(character: Character) -> list[tuple[str, list[str]]]:
    return [(_("Saved rolls"), [*map(title, character.saved_rolls)])] if character.saved_rolls else []
