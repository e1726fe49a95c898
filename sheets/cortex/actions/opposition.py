"""What an action says of the other side: who it is, its dice, and the test that they belong to."""

from django.utils.translation import gettext, gettext_lazy
from rest_framework import serializers

from core.inputs import Faces, Input
from core.refusals import invalid
from dice.services import Roller, cortex
from sheets.cortex.fields import (
    References,
)
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, sheet_of
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.scenes.store import foes_at
from sheets.subjects import character_named
from tables.change import Change
from tables.registry import Data


class Opposed(Input):
    opposition_faces = Faces(help_text="GM only: the faces of the opposition's physical dice.")


def opposition(change: Change, data: Data) -> Roller:
    if "opposition_faces" in data:
        change.require_gm()
    return change.roller(data.get("opposition_faces"))


class WithOpposing(Input):
    def get_fields(self) -> dict[str, serializers.Field]:
        about = (
            "Ids or names of complications (P11) and, for the GM, of foes, their traits, scene Assets, and one stress"
            " or trauma (C26). Their dice follow the difficulty's, or stand for it."
        )
        # `with` is a word of Python's.
        return super().get_fields() | {"with": References(help_text=about, label=gettext_lazy("Opposition"))}


def opposing(change: Change, data: Data, tested: list[Character]) -> list[cortex.Opposing]:
    if not data.get("with"):
        return []
    sheets, table = [sheet_of(each) for each in tested], change.table
    scene = scene_of(table)
    holders: list[cortex.Scene | cortex.Sheet] = [scene, *sheets]
    if not all(any(each.find_complication(key) for each in holders) for key in data["with"]):
        change.require_gm()
    picked = cortex.opposing(data["with"], scene=scene, foes=foes_at(table), tested=sheets, held_as=stress_key)
    if any(each.source in cortex.BURDENS for each in picked):
        require_borrowed(table)
    return picked


def depend_on_test(change: Change, test: cortex.Test | None) -> None:
    """Ties the entry, for undo, to the Challenge or the timed test that the test is part of."""
    if test and test.timed_test:
        change.touch(test.timed_test.id)
    if test and test.challenge_id:
        change.touch(test.challenge_id)


def other_side(change: Change, character: Character, reference: str) -> Character:
    """The other side of a contest, a recovery or a loan. Each side's sheet will name the other."""
    other = character_named(change, reference, KEY)
    if other is not character and (other.hidden or character.hidden):
        raise invalid(gettext("This would give away a hidden character. Reveal them first."))
    return other
