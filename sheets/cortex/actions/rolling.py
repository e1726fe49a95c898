"""Throwing a pool."""

from dataclasses import replace

from django.utils.translation import gettext as _

from core.inputs import Faces, Reference, WithAbout
from core.refusals import invalid
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, WithOpposing, depend_on_test, opposing, opposition
from sheets.cortex.fields import Difficulty, Flag, Pool
from sheets.cortex.house_rules import BORROWED, require_borrowed
from sheets.cortex.picks import RollPicks, pool_request
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from sheets.cortex.saved_pools import picks_to_roll
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import check_turn, others_of, save, sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS, also_on_a_sheet
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

# What stays picked for the next roll. Paid moves do not.
LASTING_PICKS = ("distinction", "ability", "motive", "specialty", "assets")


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
    depend_on_test(change, sheet.test)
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
