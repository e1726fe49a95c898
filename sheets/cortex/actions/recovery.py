"""Calling a test to heal (C28)."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Name, Reference, WithAbout
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, opposition, other_side
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import calls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class RecoveryInput(Opposed, Settling, WithAbout):
    name = Name(label=_("Stress"))
    set = serializers.ChoiceField(cortex.RECOVERY_SETS, default="stress", help_text="`scene` is its complications.")
    patient = Reference(required=False, help_text="By default, this character. Another player's is the GM's to name.")


@action(
    CHARACTERS,
    "cortex/call-recovery",
    input=RecoveryInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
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
