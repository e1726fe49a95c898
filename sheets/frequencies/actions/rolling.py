"""Rolling a Frequency."""

from dataclasses import replace

from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core import limits
from core.inputs import Faces, Items, Reference, WithAbout
from dice.services import frequencies
from sheets.frequencies.crew import crew_of
from sheets.frequencies.fields import FrequencyName, Line
from sheets.frequencies.house_rules import EXACTLY_ONE
from sheets.frequencies.offers import offers_to, use_up_offers
from sheets.frequencies.outcomes import FrequencyRollOutcome
from sheets.frequencies.store import crewmate_of, save
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class FrequencyRollInput(WithAbout):
    frequency = FrequencyName()
    advantage = serializers.BooleanField(default=False, help_text="Counts once, even if it was also granted.")
    disadvantage = serializers.BooleanField(default=False, help_text="Counts once, even if it was also granted.")
    helpers = Items(child=Reference(), max_length=limits.CHARACTERS, required=False, help_text="Crewmates' ids.")
    how = serializers.DictField(
        child=Line(allow_blank=True),
        required=False,
        label=gettext_lazy("How they help"),
        help_text="Each helper's line of how they help, by id.",
    )
    synchronised = serializers.BooleanField(default=False, help_text="Help from someone with no sheet.")
    faces = Faces()
    secret = serializers.BooleanField(default=False, help_text="Only the caller and the GM see it.")


def _helpers(change: Change, character: Character, data: Data) -> list[frequencies.Helper]:
    """A character hidden from the actor is refused just as one that does not exist."""
    crew = crew_of(character, change.user.id) if data.get("helpers") else {}
    return [
        replace(crew.get(id) or frequencies.Helper(id, "", None), how=data.get("how", {}).get(id, ""))
        for id in data.get("helpers", ())
    ]


@action(
    CHARACTERS,
    "frequencies/roll",
    input=FrequencyRollInput,
    outcome=FrequencyRollOutcome,
    words=lines.roll,
    shows="frequencies/faces.html",
    refusals=("off_signal", "slipped", "cannot_help"),
)
def roll(change: Change, character: Character, data: Data) -> Data:
    """Rolls a Frequency. It answers the Navigator's call, and uses up what was granted and any help on offer."""
    crewmate, rolled = frequencies.roll(
        crewmate_of(character),
        **{name: data[name] for name in ("frequency", "advantage", "disadvantage", "synchronised")},
        helpers=_helpers(change, character, data),
        offers=[offer.as_helper() for offer in offers_to(character)],
        about=data.get("about", ""),
        exactly_one=EXACTLY_ONE.on(change.table),
        roller=change.roller(data.get("faces")),
    )
    use_up_offers(change, character)
    outcome = rolled.as_dict()
    shown = {"id": change.entry.id, "physical": change.entry.physical, "secret": data["secret"], "outcome": outcome}
    if data["secret"]:
        change.keep_secret()
    if change.entry.secret:
        # A hidden character's roll stays secret once the character is revealed, as its entry does.
        save(change, character, crewmate, secret_roll=shown, confidant_id=change.entry.confidant_id)
    else:
        save(change, character, crewmate, last_roll=shown, secret_roll=None, confidant_id="")
    return outcome
