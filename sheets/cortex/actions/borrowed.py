"""The borrowed rules that are moves of their own (C24, C27 to C29)."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.ids import new_id
from core.inputs import Faces, Input, Name, Reference, WithAbout
from core.refusals import invalid
from dice.services import Refusal, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, means_latest_roll, resume_roll, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, WithOpposing, opposing, opposition
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import ComplicationName, Flag, OpportunityInput, Pool, SetKey, StressName
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, kept_roll_of, save, sheet_of, sheets_at
from sheets.cortex.words import rolls
from sheets.cortex.words.lines import consequences_only, told
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.subjects import CHARACTERS, character_named
from sheets.viewer import viewer_of
from tables.change import Change
from tables.registry import Data, action


def other_side(change: Change, character: Character, reference: str) -> Character:
    """The other side of a contest, a recovery or a loan. Each side's sheet will name the other."""
    other = character_named(change, reference, KEY)
    if other is not character and (other.hidden or character.hidden):
        raise invalid(gettext("This would give away a hidden character. Reveal them first."))
    return other


class AssetInput(Input):
    name = Name()


@action(
    CHARACTERS,
    "cortex/buy-asset",
    input=AssetInput,
    outcome=outcomes.Named,
    words=consequences_only,
    refusals=(OFF, "not_enough_plot_points"),
)
def buy_asset(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP on a d6 Asset for the scene (C24)."""
    require_borrowed(change.table)
    return save(change, cortex.buy_scene_asset(sheet_of(character), scene_of(change.table), id=new_id(), **data))


@action(
    CHARACTERS,
    "cortex/buy-opportunity",
    input=OpportunityInput,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
    refusals=(OFF, "no_opportunity", "not_enough_plot_points", "illegal_choice"),
)
def buy_opportunity(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP on a 1 that the opposition rolled in the last test (C24)."""
    require_borrowed(change.table)
    if not sees_roll(character, viewer_of(character, change.user)):
        raise Refusal("no_opportunity", rule="C24")
    opportunity = cortex.Opportunity(**data)
    return save(change, cortex.buy_opportunity(sheet_of(character), opportunity, scene=scene_of(change.table)))


class ReopenInput(Input):
    roll = Reference(required=False, help_text="The roll's entry. If there has been another since, this is refused.")


@action(
    CHARACTERS,
    "cortex/reopen",
    input=ReopenInput,
    outcome=outcomes.RollOutcome,
    words=told(_("%(name)s reopens the roll to spend PP on it.")),
    refusals=(OFF, "cannot_reopen", "not_enough_plot_points"),
)
def reopen(change: Change, character: Character, data: Data) -> Data:
    """Reopens a roll that `auto_if_clear` kept, so that `cortex/choose` can spend PP on it (C24).

    What followed from the roll is taken back. It is refused once any of that has changed again.
    """
    require_borrowed(change.table)
    kept = kept_roll_of(character) if means_latest_roll(change, character, data) else None
    others = sheets_at(change.table) if kept and len(kept.after) > 1 else []
    result = cortex.reopen(sheet_of(character), kept, scene=scene_of(change.table), others=others)
    resume_roll(change, character, result.sheet.test)
    return save(change, result, last_roll=None, kept_roll=None)


class ContestInput(WithOpposing, Opposed, Settling, WithAbout):
    stress = StressName(required=False, help_text="What the loser takes.")
    complication = ComplicationName()
    rival = Reference(required=False, help_text="Another character. Or, from the GM, `name` and `dice`.")
    name = Name(required=False, help_text="Who rolls the GM's pool.")
    dice = Pool(required=False)
    gm_first = Flag(help_text="The GM's pool opens the contest.")

    def validate(self, data: Data) -> Data:
        if not (data.get("stress") or data.get("complication")):
            raise serializers.ValidationError(
                {"complication" if "complication" in data else "stress": [self.error_messages["required"]]}
            )
        return data


@action(
    CHARACTERS,
    "cortex/start-contest",
    input=ContestInput,
    outcome=outcomes.CalledTest,
    words=rolls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", "foe_out", *KEEP_REFUSALS),
)
def start_contest(change: Change, character: Character, data: Data) -> Data:
    """Starts a contest (C27). Each turn is a pending test, answered by `cortex/roll` or `cortex/give-in`."""
    require_borrowed(change.table)
    if ("rival" in data) == ("dice" in data):
        raise invalid(gettext("A contest needs either a rival or a pool of dice."))
    against = opposition(change, data)
    settle_open_roll(change, character, data.get("keep"))
    stake: Data = {name: data.get(name) for name in ("stress", "complication")}
    if "rival" in data:
        if data.get("with"):
            raise invalid(gettext("Only the GM's pool can be joined by more dice."))
        rival = other_side(change, character, data["rival"])
        # Another player's open roll is theirs to read, so only the GM may settle it from here.
        if change.by_gm:
            settle_open_roll(change, rival)
        result = cortex.start_contest(sheet_of(character), sheet_of(rival), **stake)
    else:
        change.require_gm()
        terms = stake | {"dice": data["dice"], "gm_first": data.get("gm_first", False)}
        terms["opposing"] = opposing(change, data, [character])
        name = data.get("name") or gettext("the opposition")
        result = cortex.start_pool_contest(sheet_of(character), name=name, opposition=against, **terms)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


class RecoveryInput(Opposed, Settling, WithAbout):
    name = Name(label=_("Stress"))
    set = serializers.ChoiceField(cortex.RECOVERY_SETS, default="stress", help_text="`scene` is its complications.")
    patient = Reference(required=False, help_text="By default, this character. Another player's is the GM's to name.")


@action(
    CHARACTERS,
    "cortex/call-recovery",
    input=RecoveryInput,
    outcome=outcomes.CalledTest,
    words=rolls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", "not_held", *KEEP_REFUSALS),
)
def call_recovery(change: Change, character: Character, data: Data) -> Data:
    """Calls a test to heal a stress, a trauma or a complication (C28), answered by `cortex/roll`."""
    require_borrowed(change.table)
    against = opposition(change, data)
    patient = other_side(change, character, data["patient"]) if "patient" in data else character
    # A failure worsens the patient, so one player cannot start it on another's character.
    if patient.owner_id != change.user.id and not patient.hireling:
        change.require_gm()
    settle_open_roll(change, character, data.get("keep"))
    terms = {"set": data["set"], "patient": sheet_of(patient), "scene": scene_of(change.table)}
    name = stress_key(data["name"]) if data["set"] in cortex.BURDENS else data["name"]
    result = cortex.call_recovery(sheet_of(character), name, opposition=against, **terms)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


class AdvanceInput(Opposed, WithAbout):
    set = SetKey(help_text="A set's key. In the hack: `abilities`, `specialties` or `assets`.")
    name = Reference()
    faces = Faces(help_text="The faces of the Growth dice, smallest die first.")


@action(
    CHARACTERS,
    "cortex/advance",
    input=AdvanceInput,
    outcome=outcomes.Verdict,
    words=rolls.advancement,
    shows=SHOWS_DICE,
    refusals=(OFF, "off_ladder", "growth_missing"),
)
def advance(change: Change, character: Character, data: Data) -> Data:
    """Rolls the Growth pool to raise a trait (C29)."""
    require_borrowed(change.table)
    rollers = {"roller": change.roller(data.get("faces")), "opposition": opposition(change, data)}
    return save(change, cortex.advance(sheet_of(character), data["set"], data["name"], **rollers))
