"""A saved pool that a player leaves for the GM to roll in their absence."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core import limits
from core.inputs import Faces, Name, Reference, WithAbout
from core.refusals import Refused
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.calling import call_test
from sheets.cortex.actions.opposition import Opposed
from sheets.cortex.actions.rolling import roll
from sheets.cortex.actions.saved_pools import OnePoolInput
from sheets.cortex.picks import pool_request
from sheets.cortex.saved_pools import left_pool, picks_to_roll, saved_pool, with_none_left
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.models import Entry
from tables.registry import Data, action
from tables.rights import Permission
from tables.wording import line


def _cost(character: Character, pool: Data) -> int:
    sheet, scene = sheet_of(character), scene_of(character.table)
    picks = picks_to_roll(character, {"pool": pool["id"]}, sheet, scene)
    return cortex.preview_pool(sheet, pool_request(picks), scene=scene).cost


def _require_left(character: Character) -> Data:
    if pool := left_pool(character):
        return pool
    raise Refused("no_left_pool", gettext("No pool is left for the GM."))


class LeavePoolInput(OnePoolInput):
    instructions = Name(
        max_length=limits.ABOUT, required=False, allow_blank=True, label=_("Instructions"), help_text="One line."
    )


def _left_words(entry: Entry) -> str:
    facts = {"name": entry.name, "pool": entry.outcome["name"], "instructions": entry.outcome["instructions"]}
    if facts["instructions"]:
        return gettext("%(name)s leaves the pool %(pool)s for the GM to roll: “%(instructions)s”") % facts
    return gettext("%(name)s leaves the pool %(pool)s for the GM to roll.") % facts


@action(
    CHARACTERS,
    "cortex/leave-pool",
    permission=Permission.OWNER,
    input=LeavePoolInput,
    outcome=outcomes.PoolLeft,
    words=_left_words,
    refusals=(
        "ability_exhausted",
        "not_held",
        "not_pushable",
        "off_ladder",
        "shut_down",
        "resource_spent",
        "sfx_locked",
    ),
)
def leave_pool(change: Change, character: Character, data: Data) -> Data:
    """Leaves a saved pool for the GM to roll, in place of any other, until it is taken back."""
    pool = saved_pool(character, data["pool"])
    left = {"instructions": data.get("instructions", ""), "plot_points": _cost(character, pool)}
    pools = with_none_left(character.cortex.saved_pools)
    pools = [each | {"left": left} if each["id"] == pool["id"] else each for each in pools]
    change.save(character.cortex, saved_pools=pools)
    return {"name": pool["name"], **left}


@action(
    CHARACTERS,
    "cortex/take-back-pool",
    outcome=outcomes.Named,
    words=line(_("%(name)s: no pool is left for the GM any more.")),
    refusals=("no_left_pool",),
)
def take_back_pool(change: Change, character: Character, data: Data) -> Data:
    """The pool that was left for the GM is only a saved pool again."""
    pool = _require_left(character)
    change.save(character.cortex, saved_pools=with_none_left(character.cortex.saved_pools))
    return {"name": pool["name"]}


class RollLeftPoolInput(Opposed, WithAbout):
    challenge = Reference(required=False, help_text="First takes a turn against it, as an entry of its own.")
    faces = Faces()


@action(
    CHARACTERS,
    "cortex/roll-left-pool",
    permission=Permission.GM,
    input=RollLeftPoolInput,
    outcome=outcomes.RollOutcome,
    words=rolls.roll,
    shows=SHOWS_DICE,
    refusals=("no_left_pool", "no_test", "pool_costs_more", *roll.refusals, *call_test.refusals),
)
def roll_left_pool(change: Change, character: Character, data: Data) -> Data:
    """Answers the pending test with the pool that was left, and takes the suggestion, which spends no PP."""
    pool = _require_left(character)
    # A trait or an SFX may have been edited since.
    if _cost(character, pool) > pool["left"]["plot_points"]:
        raise Refused("pool_costs_more", gettext("This pool now costs more PP than when its player left it."))
    rest = {name: value for name, value in data.items() if name != "challenge"}
    # Taking a turn would settle a roll that its player has come back and thrown.
    if "challenge" in data and not character.cortex.open_roll:
        call = {"challenge": data["challenge"]}
        # With action order the Challenge rolls second.
        if "opposition_faces" in rest and not sheet_of(character).ruleset.has_actions:
            call["opposition_faces"] = rest.pop("opposition_faces")
        change.first(call_test, character, call)
    if not character.cortex.test or character.cortex.open_roll:
        raise Refused("no_test", gettext("No test is waiting for this character's roll."))
    outcome = roll.run(change, character, rest | {"pool": pool["id"], "auto": True}) or {}
    return outcome | {"left_pool": pool["name"]}
