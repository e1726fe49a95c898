"""Hero dice (P17). `cortex/choose` can also throw one."""

from core.inputs import Input, Reference
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import HeroFace, hero_roller, save_amended, sheet_to_amend
from sheets.cortex.fields import Die
from sheets.cortex.house_rules import OFF
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import rolls
from sheets.cortex.words.lines import consequences_only
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action

OPTIONS = {"outcome": outcomes.CortexOutcome, "words": consequences_only}


class RollHeroDieInput(HeroFace):
    hero_die = Die()
    roll = Reference(required=False, help_text="The roll's entry. If another roll is open by now, this is refused.")


@action(
    CHARACTERS,
    "cortex/roll-hero-die",
    input=RollHeroDieInput,
    outcome=outcomes.RollOutcome,
    words=rolls.roll,
    shows=SHOWS_DICE,
    refusals=(OFF, "no_open_roll", "not_held", "illegal_choice", "not_enough_plot_points"),
)
def roll_hero_die(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP and a hero die, whose face joins the open roll's total. The roll stays open."""
    sheet = sheet_to_amend(change, character, data)
    result = cortex.roll_hero_die(sheet, data["hero_die"], roller=hero_roller(change, data))
    return save_amended(change, character, result)


class HeroDieInput(Input):
    die = Die()


@action(CHARACTERS, "cortex/add-hero-die", input=HeroDieInput, **OPTIONS)
def add_hero_die(change: Change, character: Character, data: Data) -> Data:
    """Banks a hero die by hand."""
    return save(change, cortex.add_hero_die(sheet_of(character), data["die"]))


@action(CHARACTERS, "cortex/remove-hero-die", input=HeroDieInput, refusals=("not_held",), **OPTIONS)
def remove_hero_die(change: Change, character: Character, data: Data) -> Data:
    """Takes a hero die away unrolled."""
    return save(change, cortex.remove_hero_die(sheet_of(character), data["die"]))
