"""What can be done with an open roll: settling it, or throwing it again."""

from rest_framework import serializers

from core.inputs import Faces, Input, Reference
from dice.services import Refusal, Roller, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.opposition import Opposed, depend_on_test, opposition
from sheets.cortex.choices import ChoiceInput, choice_of
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import Die
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import others_of, save, sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS, concern
from sheets.viewer import viewer_of
from tables.change import Change
from tables.models import Entry
from tables.registry import Data, action

# The 409 codes that a `keep` can meet.
KEEP_REFUSALS = ("illegal_choice", "not_enough_plot_points", "borrowed_rules_off")


class KeptChoice(ChoiceInput):
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is ignored.")


class Settling(Input):
    keep = KeptChoice(required=False, help_text="How to settle an open roll first. By default, with its suggestion.")


class HeroFace(Input):
    hero_face = serializers.IntegerField(required=False, help_text="The face of a physical hero die.")


def hero_roller(change: Change, data: Data) -> Roller:
    return change.roller([data["hero_face"]] if "hero_face" in data else None)


class ChooseInput(ChoiceInput, HeroFace, Opposed):
    hero_die = Die(required=False, help_text="For 1 PP, this hero die is thrown and its face joins the total (P17).")
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is refused.")


@action(
    CHARACTERS,
    "cortex/choose",
    input=ChooseInput,
    outcome=outcomes.RollOutcome,
    words=rolls.roll,
    item_words=rolls.roll_and_keeping,
    shows=SHOWS_DICE,
    refusals=("no_open_roll", "illegal_choice", "not_enough_plot_points", "borrowed_rules_off", "not_held"),
)
def choose(change: Change, character: Character, data: Data) -> Data:
    """Settles the open roll. What is left out is filled in by the suggestion."""
    if not means_latest_roll(change, character, data):
        raise Refusal("no_open_roll")
    return _settle(change, character, data)


def means_latest_roll(change: Change, character: Character, data: Data) -> bool:
    """False for a stale page, which names an earlier roll, and for a caller from whom the roll is secret."""
    latest = character.cortex.roll_id
    return data.get("roll", latest) == latest and sees_roll(character, viewer_of(character, change.user))


def resume_roll(change: Change, character: Character, test: cortex.Test | None) -> None:
    """A later entry about a roll is as secret as the roll, and depends on the same Challenge."""
    if character.cortex.confidant_id:
        change.keep_secret(character.cortex.confidant_id)
    depend_on_test(change, test)


def settle_open_roll(change: Change, character: Character, keep: Data | None = None) -> None:
    """Play has moved on, so an open roll is settled as an entry of its own: as `keep` reads it, or as suggested."""
    if character.cortex.open_roll:
        choice = keep if keep and means_latest_roll(change, character, keep) else {}
        with change.aside(choose) as settling:
            concern(settling, character)
            settling.entry.outcome = _settle(settling, character, choice)


def _settle(change: Change, character: Character, data: Data) -> Data:
    choice, against, sheet = choice_of(data), opposition(change, data), sheet_of(character)
    roller = hero_roller(change, data)
    hero = (data["hero_die"], roller) if "hero_die" in data else None
    if choice.borrowed or hero:
        require_borrowed(change.table)
    resume_roll(change, character, sheet.test)
    scene, others = scene_of(change.table), others_of(character)
    result = cortex.choose(sheet, choice, opposition=against, scene=scene, others=others, hero=hero)
    return save(change, result, last_roll=result.outcome) | _continuing(change, character)


def _continuing(change: Change, character: Character) -> Data:
    """What the log needs to show the throw and its keeping as one item. A reopened roll was whole already."""
    thrown = Entry.objects.filter(id=character.cortex.roll_id, table=change.table.id)
    for outcome, physical in thrown.values_list("outcome", "physical"):
        if not outcome["settled"]:
            earlier = {"entry": character.cortex.roll_id, "physical": physical, "consequences": outcome["consequences"]}
            return {"continues": earlier}
    return amending(character)


def amending(character: Character) -> Data:
    """Ties an entry to the latest roll's, so that the roll's public page can follow it."""
    return {"amends": character.cortex.roll_id}


def sheet_to_amend(change: Change, character: Character, data: Data) -> cortex.Sheet:
    """For a borrowed move that changes the open roll and leaves it open."""
    require_borrowed(change.table)
    if not means_latest_roll(change, character, data):
        raise Refusal("no_open_roll")
    sheet = sheet_of(character)
    resume_roll(change, character, sheet.test)
    return sheet


def save_amended(change: Change, character: Character, result: cortex.Result) -> Data:
    return amending(character) | save(change, result, roll_id=change.entry.id)


class RerollInput(Input):
    sfx = Reference(help_text="An SFX that gives a reroll.")
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is refused.")
    faces = Faces()


@action(
    CHARACTERS,
    "cortex/reroll",
    input=RerollInput,
    outcome=outcomes.RollOutcome,
    words=rolls.reroll,
    shows=SHOWS_DICE,
    refusals=(
        "no_open_roll",
        "not_enough_plot_points",
        "borrowed_rules_off",
        "shut_down",
        "sfx_locked",
        "off_ladder",
        "doom_full",
    ),
)
def reroll(change: Change, character: Character, data: Data) -> Data:
    """Pays for an SFX that throws the open roll's pool again (P7). The new roll stays open."""
    sheet = sheet_to_amend(change, character, data)
    result = cortex.reroll(sheet, data["sfx"], roller=change.roller(data.get("faces")), scene=scene_of(change.table))
    return save_amended(change, character, result)
