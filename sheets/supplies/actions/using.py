"""Using things up."""

from django.utils.translation import gettext_lazy as _

from core.inputs import Faces, WithAbout
from dice.services import supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies import outcomes
from sheets.supplies.actions.moves import OneItemInput, UsageRoller, apply
from sheets.supplies.fields import ItemReference
from sheets.supplies.item_list import catalogue_of, list_of
from sheets.supplies.store import pack_of, require_in_play, save_roll
from sheets.supplies.words import lines
from tables.change import Change
from tables.registry import Data, action

LOG_DICE = "supplies/log_dice.html"


class UseInput(OneItemInput, WithAbout):
    faces = Faces()


@action(
    CHARACTERS,
    "supplies/use",
    input=UseInput,
    outcome=outcomes.SupplyUsed,
    words=lines.used,
    shows=LOG_DICE,
    refusals=("not_held", "out_of_play"),
)
def use(change: Change, character: Character, data: Data) -> Data:
    """Rolls an item's die, which shrinks on 1 or 2 (U1). Ammunition is only marked, until the fight ends (U2)."""
    require_in_play(character)
    catalogue, roller = catalogue_of(character), UsageRoller(change.roller(data.get("faces")))
    item = list_of(character).key_of(data["item"])
    pack, used = supplies.use(pack_of(character), catalogue, item=item, roller=roller)
    return save_roll(change, character, pack, used.as_dict())


@action(
    CHARACTERS,
    "supplies/unmark",
    input=OneItemInput,
    outcome=outcomes.SupplyUsed,
    words=lines.told(_("%(name)s: no roll for %(item)s after this fight.")),
    refusals=("not_held",),
)
def unmark(change: Change, character: Character, data: Data) -> Data:
    """Takes back that this ammunition was used in the fight."""
    return apply(supplies.mark, change, character, data | {"marked": False})


class EndFightInput(WithAbout):
    faces = Faces(help_text="The faces of physical dice, in the item list's order. Without them the server rolls.")


@action(
    CHARACTERS,
    "supplies/end-fight",
    input=EndFightInput,
    outcome=outcomes.FightEnded,
    words=lines.fight_ended,
    shows=LOG_DICE,
    refusals=("out_of_play",),
)
def end_fight(change: Change, character: Character, data: Data) -> Data:
    """Rolls once for each type of ammunition that was used (U2)."""
    require_in_play(character)
    roller = UsageRoller(change.roller(data.get("faces")))
    pack, ended = supplies.end_fight(pack_of(character), catalogue_of(character), roller=roller)
    return save_roll(change, character, pack, ended.as_dict())


class EndDayInput(WithAbout):
    item = ItemReference(required=False, help_text="The food to eat. Ordinary rations go first if it is left out.")
    faces = Faces()


@action(
    CHARACTERS,
    "supplies/end-day",
    input=EndDayInput,
    outcome=outcomes.DayEnded,
    words=lines.day_ended,
    shows=LOG_DICE,
    refusals=("not_held", "out_of_play"),
)
def end_day(change: Change, character: Character, data: Data) -> Data:
    """Rolls one food die, or reports the character hungry (U3)."""
    require_in_play(character)
    catalogue, roller = catalogue_of(character), UsageRoller(change.roller(data.get("faces")))
    item = list_of(character).key_of(data["item"]) if "item" in data else None
    pack, ended = supplies.end_day(pack_of(character), catalogue, item=item, roller=roller)
    return save_roll(change, character, pack, ended.as_dict())
