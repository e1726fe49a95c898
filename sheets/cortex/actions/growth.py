"""Advancing with the Growth pool (C29)."""

from core.inputs import Faces, Reference, WithAbout
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.opposition import Opposed, opposition
from sheets.cortex.fields import SetKey
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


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
