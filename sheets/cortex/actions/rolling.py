"""Throwing a pool and reading it."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import Faces, Input, Reference, WithAbout
from core.refusals import invalid
from dice.services import Refusal, Roller, cortex
from sheets.cortex import outcomes
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import (
    ChoiceInput,
    Die,
    Difficulty,
    Flag,
    Pool,
    References,
    RollPicks,
    choice_of,
    pool_request,
)
from sheets.cortex.house_rules import BORROWED, require_borrowed
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from sheets.cortex.saved_pools import picks_to_roll
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import check_turn, others_of, save, sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.scenes.store import foes_at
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


def rest_on_challenge(change: Change, test: cortex.Test | None) -> None:
    """Or on a timed test."""
    if test and test.timed_test:
        change.touch(test.timed_test.id)
    if test and test.challenge_id:
        change.touch(test.challenge_id)


class KeptChoice(ChoiceInput):
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is ignored.")


class Settling(Input):
    keep = KeptChoice(required=False, help_text="How to settle an open roll first. By default, with its suggestion.")


class RollInput(RollPicks, WithOpposing, Opposed, Settling, WithAbout):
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
        "doom_full",
        "foe_out",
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
        opposing=opposing(change, data, [character]),
    )
    scene = result.scene or scene
    asks = not data.get("auto_if_clear") or not result.sheet.open_roll
    borrowed, kept = BORROWED.on(change.table), None
    if not asks and not cortex.needs_choice(result.sheet, scene=scene, borrowed=borrowed):
        settled = cortex.choose(result.sheet, opposition=change.roller(), scene=scene, others=others)
        kept = cortex.kept_roll(result.sheet, settled, scene=scene, others=others) if borrowed else None
        consequences = result.outcome["consequences"] + settled.outcome["consequences"]
        outcome = settled.outcome | {"consequences": consequences}
        result = replace(settled, outcome=outcome, scene=settled.scene or result.scene)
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
    require_borrowed(change.table)
    if not means_latest_roll(change, character, data):
        raise Refusal("no_open_roll")
    sheet = sheet_of(character)
    resume_roll(change, character, sheet.test)
    result = cortex.reroll(sheet, data["sfx"], roller=change.roller(data.get("faces")), scene=scene_of(change.table))
    return amending(character) | save(change, result, roll_id=change.entry.id)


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


also_on_a_sheet(roll_pool, permission=Permission.PLAYERS)
