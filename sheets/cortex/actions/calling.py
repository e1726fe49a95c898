"""Calling a test, and ending one without a roll."""

from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import Field, ValidationError

from core import limits
from core.inputs import Input, Reference, WithAbout
from dice.services import PhysicalRoller, Roller, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.rolling import (
    KEEP_REFUSALS,
    SHOWS_DICE,
    Opposed,
    Settling,
    opposition,
    rest_on_challenge,
    settle_open_roll,
)
from sheets.cortex.fields import Difficulty, References, StressName
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.store import KEY, check_turn, others_of, save, scene_of, sheet_of, tests_at
from sheets.cortex.words import rolls
from sheets.cortex.words.lines import told
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.scenes.store import foes_at
from sheets.selectors import characters_at
from sheets.subjects import CHARACTERS, character_named
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class Calling(Opposed, WithAbout):
    def get_fields(self) -> dict[str, Field]:
        about = (
            "GM only: ids or names of foes, their traits, scene Assets, and one stress or trauma (C26)."
            " Their dice follow the difficulty's, or stand for it."
        )
        # `with` is a word of Python's.
        return super().get_fields() | {"with": References(help_text=about, label=_("Opposition"))}


def _opposing(change: Change, data: Data, tested: list[Character]) -> list[cortex.Opposing]:
    if not data.get("with"):
        return []
    change.require_gm()
    sheets, table = [sheet_of(each) for each in tested], change.table
    picked = cortex.opposing(
        data["with"], scene=scene_of(table), foes=foes_at(table), tested=sheets, held_as=stress_key
    )
    if any(each.source in cortex.BURDENS for each in picked):
        require_borrowed(table)
    return picked


class CallInput(Calling, Settling):
    difficulty = Difficulty()
    stress = StressName(required=False, allow_null=True, help_text="The stress at stake.")
    challenge = Reference(required=False, allow_null=True, help_text="In place of a difficulty: a turn against it.")
    against_stress = StressName(required=False, help_text="GM only: this stress's die joins the difficulty (C26).")
    against_trauma = StressName(required=False, help_text="GM only: this trauma's die joins the difficulty (C26).")


@action(
    CHARACTERS,
    "cortex/call-test",
    input=CallInput,
    outcome=outcomes.CalledTest,
    words=rolls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "already_acted", "challenge_over", "out_of_scene", "not_held", "foe_out", *KEEP_REFUSALS),
)
def call_test(change: Change, character: Character, data: Data) -> Data:
    """Rolls the difficulty first. The character then rolls or gives in.

    A turn against a Challenge is `test_pending` until its attack is settled or withdrawn (C18).
    """
    against = opposition(change, data)
    if "against_stress" in data or "against_trauma" in data:
        change.require_gm()
        require_borrowed(change.table)
    settle_open_roll(change, character, data.get("keep"))
    terms = {name: value for name, value in data.items() if name not in ("opposition_faces", "keep", "with", "about")}
    terms["opposing"] = _opposing(change, data, [character])
    if data.get("challenge"):
        terms["pending"] = tests_at(change.table)
    result = cortex.call_test(sheet_of(character), opposition=against, scene=scene_of(change.table), **terms)
    rest_on_challenge(change, result.sheet.test)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


class GroupCallInput(Calling):
    characters = References(required=True, allow_empty=False, max_length=limits.CHARACTERS, label=_("Characters"))
    difficulty = Difficulty(allow_null=False, help_text="Needed unless there is a `with`.")
    stress = StressName(required=False, allow_null=True, help_text="The stress at stake.")

    def validate(self, data: Data) -> Data:
        if "difficulty" not in data and not data.get("with"):
            raise ValidationError({"difficulty": [self.error_messages["required"]]})
        return data


@action(
    TABLES,
    "cortex/call-test",
    permission=Permission.GM,
    input=GroupCallInput,
    outcome=outcomes.CalledTest,
    words=rolls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", "foe_out", "borrowed_rules_off"),
)
def call_group_test(change: Change, table: Table, data: Data) -> Data:
    """Rolls one difficulty, and calls a test against it on each of the characters."""
    characters = list(dict.fromkeys(character_named(change, name, KEY) for name in data["characters"]))
    against: Roller = opposition(change, data)
    if not (named := [character.name for character in characters if not character.hidden]):
        change.keep_secret()
    for character in characters:
        settle_open_roll(change, character)
    terms: Data = {name: data.get(name) for name in ("difficulty", "stress")}
    terms["opposing"] = _opposing(change, data, characters)
    for character in characters:
        result = cortex.call_test(sheet_of(character), opposition=against, **terms)
        outcome = save(change, cortex.with_about(result, change.reason_to_keep(data)))
        against = PhysicalRoller([die["face"] for die in outcome["dice"]])
    return outcome | {"characters": named or [character.name for character in characters]}


class GiveInInput(Input):
    stress = StressName(required=False, allow_null=True, help_text="The stress to take; by default the one at stake.")


@action(
    CHARACTERS,
    "cortex/give-in",
    input=GiveInInput,
    outcome=outcomes.Verdict,
    words=told(_("%(name)s gives in.")),
    refusals=("no_test", "cannot_give_in", "test_pending"),
)
def give_in(change: Change, character: Character, data: Data) -> Data:
    """Fails the pending test without rolling, and shapes the failure."""
    sheet, scene = sheet_of(character), scene_of(change.table)
    check_turn(sheet.test, change.table)
    rest_on_challenge(change, sheet.test)
    return save(change, cortex.give_in(sheet, stress=data.get("stress"), scene=scene, others=others_of(character)))


@action(
    CHARACTERS,
    "cortex/cancel",
    permission=Permission.GM,
    outcome=outcomes.CortexOutcome,
    words=told(_("%(name)s: the test is withdrawn.")),
    refusals=("no_test",),
)
def cancel(change: Change, character: Character, data: Data) -> Data:
    """Withdraws the pending test and any open roll, with no consequences. A contest ends for both sides."""
    if character.cortex.open_roll and character.cortex.confidant_id:
        change.keep_secret(character.cortex.confidant_id)
    return withdraw(change, character)


def withdraw(change: Change, character: Character, *, leaving: bool = False) -> Data:
    test = sheet_of(character).test
    rest_on_challenge(change, test)
    if test and test.waiting:
        # The rival's dice are thrown, so they count, and may end the contest by themselves.
        for rival in characters_at(change.table):
            if rival.id == test.other_id:
                settle_open_roll(change, rival)
        if not character.cortex.test:
            return {"consequences": []}
    return save(change, cortex.withdraw(sheet_of(character), others=others_of(character), leaving=leaving))
