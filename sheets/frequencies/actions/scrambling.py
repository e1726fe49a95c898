"""Losing a Frequency and finding it again."""

from core.inputs import Faces, Input
from dice.services import frequencies
from sheets.frequencies.fields import FrequencyName
from sheets.frequencies.outcomes import RecoverFrequencyOutcome, ScrambleOutcome
from sheets.frequencies.store import crewmate_of, save
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class ScrambleInput(Input):
    frequency = FrequencyName(required=False, allow_null=True, help_text="Left out, a clear one is picked at random.")
    faces = Faces(help_text="For a random one: the face of a physical die with a side for each clear Frequency.")


@action(
    CHARACTERS,
    "frequencies/scramble",
    input=ScrambleInput,
    outcome=ScrambleOutcome,
    words=lines.scramble,
    refusals=("already_scrambled", "slipped"),
)
def scramble(change: Change, character: Character, data: Data) -> Data:
    """Scrambles a clear Frequency. With all five scrambled, the character is Off Signal."""
    roller = change.roller(data.get("faces"))
    crewmate, scrambled = frequencies.scramble(crewmate_of(character), frequency=data.get("frequency"), roller=roller)
    save(change, character, crewmate)
    return scrambled.as_dict()


class RecoverFrequencyInput(Input):
    frequency = FrequencyName()


@action(
    CHARACTERS,
    "frequencies/recover",
    input=RecoverFrequencyInput,
    outcome=RecoverFrequencyOutcome,
    words=lines.recover,
    refusals=("not_scrambled", "slipped"),
)
def recover(change: Change, character: Character, data: Data) -> Data:
    """Clears one scrambled Frequency, which ends Off Signal."""
    crewmate, recovered = frequencies.recover(crewmate_of(character), frequency=data["frequency"])
    save(change, character, crewmate)
    return recovered.as_dict()
