"""The GM's side of a Challenge (C16 to C18) or a crisis (P14). A character's turn is `cortex/call-test`."""

from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Input, Name, Reference, WithAbout
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import settle_open_roll
from sheets.cortex.actions.opposition import Opposed, WithOpposing, opposing, opposition
from sheets.cortex.fields import ComplicationName, Die, Flag, Pool, Scale, Step, StressName
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, save, sheet_of, sheets_at
from sheets.cortex.words import calls
from sheets.cortex.words.lines import challenge_begins, consequences_only
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import ACTIVE
from sheets.selectors import party
from sheets.subjects import character_named, concern
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

OPTIONS = {"permission": Permission.GM, "outcome": outcomes.CortexOutcome, "words": consequences_only}


def taking_turns(table: Table) -> list[str]:
    """The ids of the characters who act in each round."""
    return [character.id for character in party(table, KEY) if character.status == ACTIVE]


class StartInput(Input):
    name = Name()
    dice = Pool(label=_("Dice"))
    stress = StressName(required=False, allow_null=True, help_text="What a failure against it inflicts.")
    crisis = Flag(help_text="It has no turns and no attack, and bought hitches can feed it (P14).")


@action(
    TABLES,
    "cortex/start-challenge",
    permission=Permission.GM,
    input=StartInput,
    outcome=outcomes.CortexOutcome,
    words=challenge_begins,
)
def start_challenge(change: Change, table: Table, data: Data) -> Data:
    """Sets a Challenge before the party."""
    return save(change, cortex.start_challenge(scene_of(table), id=new_id(), **data))


class OneChallengeInput(Input):
    challenge = Reference()


class AttackInput(OneChallengeInput, WithOpposing, Opposed, WithAbout):
    target = Reference(label=_("Target"))
    stress = StressName(required=False, allow_null=True, help_text="By default, the Challenge's.")
    complication = ComplicationName()
    scale = Scale()
    force = Flag(help_text="Attack before everyone has acted.")


@action(
    TABLES,
    "cortex/challenge-attack",
    permission=Permission.GM,
    input=AttackInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("round_not_over", "challenge_over", "test_pending", "out_of_scene", "foe_out", "borrowed_rules_off"),
)
def challenge_attack(change: Change, table: Table, data: Data) -> Data:
    """The Challenge turns on one character, who rolls first, or with P15 second. A new round begins."""
    target = character_named(change, data["target"], KEY)
    challenge = scene_of(table).active_challenge(data["challenge"])
    # A turn that is rolled but not yet read belongs to the round that is ending.
    for character in (target, *party(table, KEY)):
        if character is target or (character.cortex.test or {}).get("challenge_id") == challenge.id:
            settle_open_roll(change, character)
    concern(change, target)
    terms: Data = {name: data[name] for name in ("stress", "complication", "scale", "force") if name in data}
    terms |= {"active_ids": taking_turns(table), "opposing": opposing(change, data, [target])}
    terms["opposition"] = opposition(change, data)
    result = cortex.challenge_attack(sheet_of(target), scene_of(table), challenge.id, **terms)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


@action(TABLES, "cortex/end-challenge", input=OneChallengeInput, refusals=("challenge_over",), **OPTIONS)
def end_challenge(change: Change, table: Table, data: Data) -> Data:
    """Ends a Challenge early, and with it the unanswered tests against it."""
    return save(change, cortex.end_challenge(scene_of(table), **data, party=sheets_at(table)))


class ChallengeDieInput(OneChallengeInput):
    die = Die()


class StepChallengeInput(ChallengeDieInput):
    by = Step()


@action(
    TABLES,
    "cortex/step-challenge-die",
    input=StepChallengeInput,
    refusals=("challenge_over", "not_held", "off_ladder"),
    **OPTIONS,
)
def step_challenge_die(change: Change, table: Table, data: Data) -> Data:
    """Steps one of a Challenge's dice. A d4 stepped down is removed."""
    return save(change, cortex.step_challenge_die(scene_of(table), **data, party=sheets_at(table)))


@action(TABLES, "cortex/add-challenge-die", input=ChallengeDieInput, refusals=("challenge_over",), **OPTIONS)
def add_challenge_die(change: Change, table: Table, data: Data) -> Data:
    """Gives a Challenge another die."""
    return save(change, cortex.add_challenge_die(scene_of(table), **data))


@action(
    TABLES, "cortex/remove-challenge-die", input=ChallengeDieInput, refusals=("challenge_over", "not_held"), **OPTIONS
)
def remove_challenge_die(change: Change, table: Table, data: Data) -> Data:
    """Takes a die from a Challenge. With its last, it is overcome."""
    return save(change, cortex.remove_challenge_die(scene_of(table), **data, party=sheets_at(table)))
