"""Calling a test, and ending one without a roll."""

from dataclasses import fields

from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import ValidationError

from core import limits
from core.inputs import Input, Reference, WithAbout
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, WithOpposing, depend_on_test, opposing, opposition
from sheets.cortex.fields import ComplicationName, Dice, Difficulty, Flag, References, Scale, StressName
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, check_turn, others_of, save, sheet_of, tests_at
from sheets.cortex.words import calls
from sheets.cortex.words.lines import told
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.selectors import characters_at
from sheets.subjects import CHARACTERS, character_named
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class Calling(WithOpposing, Opposed, WithAbout):
    stress = StressName(required=False, allow_null=True, help_text="The stress at stake.")
    complication = ComplicationName()
    doom = Dice(required=False, help_text="GM only: the part of the doom pool that is rolled (P13).")
    scale = Scale()
    acts = Flag(
        allow_null=True,
        help_text="The character rolls first, and wins a tie (P15). The opposition's dice, and their faces, come with"
        " `cortex/choose`. By default, only in a turn against a Challenge.",
    )
    timed_test = Reference(required=False, allow_null=True, help_text="The timed test of which it is a step (P20).")


def _terms(change: Change, data: Data, tested: list[Character]) -> Data:
    if data.get("doom"):
        change.require_gm()
    terms = {field.name: data[field.name] for field in fields(cortex.Call) if field.name in data}
    return terms | {"opposing": opposing(change, data, tested), "scene": scene_of(change.table)}


class CallInput(Calling, Settling):
    difficulty = Difficulty()
    challenge = Reference(required=False, allow_null=True, help_text="In place of a difficulty: a turn against it.")
    against_stress = StressName(required=False, help_text="GM only: this stress's die joins the difficulty (C26).")
    against_trauma = StressName(required=False, help_text="GM only: this trauma's die joins the difficulty (C26).")


@action(
    CHARACTERS,
    "cortex/call-test",
    input=CallInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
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
    terms = _terms(change, data, [character])
    if data.get("challenge"):
        terms["pending"] = tests_at(change.table)
    result = cortex.call_test(sheet_of(character), opposition=against, **terms)
    depend_on_test(change, result.sheet.test)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


class GroupCallInput(Calling):
    characters = References(required=True, allow_empty=False, max_length=limits.CHARACTERS, label=_("Characters"))
    difficulty = Difficulty(allow_null=False, help_text="Needed unless there is a `with` or a `doom`.")

    def validate(self, data: Data) -> Data:
        if "difficulty" not in data and not (data.get("with") or data.get("doom")):
            raise ValidationError({"difficulty": [self.error_messages["required"]]})
        return data


@action(
    TABLES,
    "cortex/call-test",
    permission=Permission.GM,
    input=GroupCallInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", "foe_out", "borrowed_rules_off", "not_held", "challenge_over"),
)
def call_group_test(change: Change, table: Table, data: Data) -> Data:
    """Rolls one difficulty, and calls a test against it on each of the characters.

    A character's own complications count against them alone, and their faces come after all the others.
    """
    characters = list(dict.fromkeys(character_named(change, name, KEY) for name in data["characters"]))
    against = opposition(change, data)
    if not (named := [character.name for character in characters if not character.hidden]):
        change.keep_secret()
    for character in characters:
        settle_open_roll(change, character)
    terms = _terms(change, data, characters)
    result = cortex.call_group_test([sheet_of(each) for each in characters], opposition=against, **terms)
    depend_on_test(change, result.sheet.test)
    outcome = save(change, cortex.with_about(result, change.reason_to_keep(data)))
    if named and "own" in outcome:
        hidden = {character.id for character in characters if character.hidden}
        outcome["own"] = [each for each in outcome["own"] if each["character_id"] not in hidden]
    return outcome | {"characters": named or [character.name for character in characters]}


class GiveInInput(Input):
    stress = StressName(required=False, allow_null=True, help_text="The stress to take; by default the one at stake.")
    complication = ComplicationName()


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
    depend_on_test(change, sheet.test)
    return save(change, cortex.give_in(sheet, **data, scene=scene, others=others_of(character)))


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
    depend_on_test(change, test)
    if test and test.waiting:
        # The rival's dice are thrown, so they count, and may end the contest by themselves.
        for rival in characters_at(change.table):
            if rival.id == test.other_id:
                settle_open_roll(change, rival)
        if not character.cortex.test:
            return {"consequences": []}
    return save(change, cortex.withdraw(sheet_of(character), others=others_of(character), leaving=leaving))
