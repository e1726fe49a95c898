"""Throwing a pool and reading it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from core.inputs import Faces, Input, Reference, WithAbout
from core.refusals import invalid
from dice.services import Refusal, Roller, cortex
from sheets.cortex import outcomes
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import ChoiceInput, Difficulty, Flag, Picks, Pool, choice_of, pool_request
from sheets.cortex.house_rules import BORROWED, require_borrowed
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from sheets.cortex.saved_pools import picks_to_roll
from sheets.cortex.store import check_turn, others_of, save, scene_of, sheet_of
from sheets.cortex.words import rolls
from sheets.models import Character
from sheets.subjects import CHARACTERS, also_on_a_sheet, concern
from sheets.viewer import viewer_of
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

# The 409 codes that a `keep` can meet.
KEEP_REFUSALS = ("illegal_choice", "not_enough_plot_points", "borrowed_rules_off")
SHOWS_DICE = "cortex/log_dice.html"
# What stays picked for the next roll. Paid moves do not.
LASTING_PICKS = ("distinction", "ability", "motive", "specialty", "assets")


class Opposed(Input):
    opposition_faces = Faces(help_text="GM only: the faces of the opposition's physical dice.")


def opposition(change: Change, data: Data) -> Roller:
    if "opposition_faces" in data:
        change.require_gm()
    return change.roller(data.get("opposition_faces"))


def rest_on_challenge(change: Change, test: cortex.Test | None) -> None:
    if test and test.challenge_id:
        change.touch(test.challenge_id)


class KeptChoice(ChoiceInput):
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is ignored.")


class Settling(Input):
    keep = KeptChoice(required=False, help_text="How to settle an open roll first. By default, with its suggestion.")


class RollInput(Picks, Opposed, Settling, WithAbout):
    pool = Reference(required=False, help_text="A saved pool, whose picks fill in those left out.")
    difficulty = Difficulty()
    faces = Faces()
    secret = Flag(help_text="Only the caller and the GM see it.")
    auto = Flag(help_text="Take the suggestion at once.")
    auto_if_clear = Flag(help_text="Take the suggestion at once if there is nothing to decide. See `cortex/reopen`.")


@action(
    CHARACTERS,
    "cortex/roll",
    input=RollInput,
    outcome=outcomes.RollOutcome,
    words=rolls.roll,
    shows=SHOWS_DICE,
    refusals=(
        "incomplete_pool",
        "ability_exhausted",
        "not_held",
        "not_pushable",
        "out_of_scene",
        "test_pending",
        "off_ladder",
        "shut_down",
        "resource_spent",
        "sfx_locked",
        *KEEP_REFUSALS,
    ),
)
def roll(change: Change, character: Character, data: Data) -> Data:
    """Throws a pool, answering the pending test if there is one. The roll stays open until `cortex/choose`.

    A turn against a Challenge is `test_pending` until its attack is settled or withdrawn (C18).
    """
    against = opposition(change, data)
    settle_open_roll(change, character, data.get("keep"))
    sheet, scene, others = sheet_of(character), scene_of(change.table), others_of(character)
    check_turn(sheet.test, change.table)
    if "pool" in data:
        data = picks_to_roll(character, data, sheet, scene)
    request = pool_request(data)
    lasting = {name: data[name] for name in LASTING_PICKS if data.get(name)}
    challenged_at = character.cortex.challenged_at
    if request.borrowed:
        require_borrowed(change.table)
    # The hack's own fields say by themselves what they cost and what stays picked.
    if request.traits or ruleset_row(change.table):
        pool = cortex.preview_pool(sheet, request, scene=scene)
        if pool.borrowed:
            require_borrowed(change.table)
        lasting = {"traits": pool.free_ids}
        if any(pick.move == "challenge" for pick in pool.picked):
            challenged_at = change.table.sequence + 1
    if data.get("secret"):
        if sheet.test and sheet.test.other_id not in (None, character.id):
            raise invalid(_("This roll decides something for another character, so it cannot be secret."))
        change.keep_secret()
    rest_on_challenge(change, sheet.test)
    result = cortex.roll(
        sheet,
        request,
        roller=change.roller(data.get("faces")),
        opposition=against,
        difficulty=data.get("difficulty"),
        auto=data.get("auto", False),
        scene=scene,
        others=others,
        about=data.get("about", ""),
    )
    asks = not data.get("auto_if_clear") or not result.sheet.open_roll
    borrowed, kept = BORROWED.on(change.table), None
    if not asks and not cortex.needs_choice(result.sheet, scene=scene, borrowed=borrowed):
        settled = cortex.choose(result.sheet, opposition=change.roller(), scene=scene, others=others)
        kept = cortex.kept_roll(result.sheet, settled, scene=scene, others=others) if borrowed else None
        consequences = result.outcome["consequences"] + settled.outcome["consequences"]
        result = replace(settled, outcome=settled.outcome | {"consequences": consequences})
    return save(
        change,
        result,
        roll_id=change.entry.id,
        picks=lasting,
        challenged_at=challenged_at,
        last_roll=None if result.sheet.open_roll else result.outcome,
        kept_roll=kept and kept.to_json(),
        # A hidden character's roll is secret too, and stays so once it is revealed.
        confidant_id=change.entry.confidant_id,
    )


class ChooseInput(ChoiceInput, Opposed):
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is refused.")


@action(
    CHARACTERS,
    "cortex/choose",
    input=ChooseInput,
    outcome=outcomes.RollOutcome,
    words=rolls.roll,
    item_words=rolls.roll_and_keeping,
    shows=SHOWS_DICE,
    refusals=("no_open_roll", "illegal_choice", "not_enough_plot_points", "borrowed_rules_off"),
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
    """A later entry about a roll is as secret as the roll, and rests on the same Challenge."""
    if character.cortex.confidant_id:
        change.keep_secret(character.cortex.confidant_id)
    rest_on_challenge(change, test)


def settle_open_roll(change: Change, character: Character, keep: Data | None = None) -> None:
    """Play has moved on, so an open roll is settled as an entry of its own: as `keep` reads it, or as suggested."""
    if character.cortex.open_roll:
        choice = keep if keep and means_latest_roll(change, character, keep) else {}
        with change.aside(choose) as settling:
            concern(settling, character)
            settling.entry.outcome = _settle(settling, character, choice)


def _settle(change: Change, character: Character, data: Data) -> Data:
    choice, against, sheet = choice_of(data), opposition(change, data), sheet_of(character)
    if choice.borrowed:
        require_borrowed(change.table)
    resume_roll(change, character, sheet.test)
    result = cortex.choose(sheet, choice, opposition=against, scene=scene_of(change.table), others=others_of(character))
    return save(change, result, last_roll=result.outcome) | _continuing(change, character)


def _continuing(change: Change, character: Character) -> Data:
    """What the log needs to show the throw and its keeping as one item. A reopened roll was whole already."""
    thrown = Entry.objects.filter(id=character.cortex.roll_id, table=change.table.id)
    for outcome, physical in thrown.values_list("outcome", "physical"):
        if not outcome["settled"]:
            earlier = {"entry": character.cortex.roll_id, "physical": physical, "consequences": outcome["consequences"]}
            return {"continues": earlier}
    return {}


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
    refusals=("no_open_roll", "not_enough_plot_points", "borrowed_rules_off", "shut_down", "sfx_locked", "off_ladder"),
)
def reroll(change: Change, character: Character, data: Data) -> Data:
    """Pays for an SFX that throws the open roll's pool again (P7). The new roll stays open."""
    require_borrowed(change.table)
    if not means_latest_roll(change, character, data):
        raise Refusal("no_open_roll")
    sheet = sheet_of(character)
    resume_roll(change, character, sheet.test)
    result = cortex.reroll(sheet, data["sfx"], roller=change.roller(data.get("faces")))
    return save(change, result, roll_id=change.entry.id)


class TypedPoolInput(WithAbout):
    dice = Pool(help_text="Such as `2d8 d6`.")
    faces = Faces()
    secret = Flag(help_text="Only the caller and the GM see it.")


@action(
    TABLES,
    "cortex/roll-pool",
    permission=Permission.MEMBER,
    input=TypedPoolInput,
    outcome=outcomes.PoolOutcome,
    words=rolls.typed_pool,
    shows=SHOWS_DICE,
)
def roll_pool(change: Change, table: Table, data: Data) -> Data:
    """Throws any dice, read as the opposition's are: the highest total, then the largest effect."""
    if data.get("secret"):
        change.keep_secret()
    return cortex.roll_pool(data["dice"], roller=change.roller(data.get("faces")), ruleset=ruleset_of(table)).outcome


also_on_a_sheet(roll_pool, permission=Permission.OWNER_OR_GM)
