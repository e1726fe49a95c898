"""What the whole party does at once."""

from collections.abc import Callable
from itertools import islice

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Faces, Input, WithAbout
from dice.services import PhysicalRoller, supplies
from sheets.selectors import everyone_at
from sheets.supplies.actions.moves import Rule, UsageRoller
from sheets.supplies.actions.using import LOG_DICE
from sheets.supplies.days import MAX_DAY, day_at, save_day
from sheets.supplies.item_list import catalogue_at
from sheets.supplies.outcomes import DaySet, PartyRolls
from sheets.supplies.store import party_packs, save, save_roll
from sheets.supplies.words import lines
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class PartyFacesInput(WithAbout):
    faces = Faces(help_text="The faces of physical dice: character by character, oldest first, in the list's order.")


OPTIONS = {"permission": Permission.GM, "input": PartyFacesInput, "outcome": PartyRolls, "shows": LOG_DICE}


def _for_each(
    change: Change, data: Data, due: Callable[[supplies.Pack, supplies.Catalogue], list[supplies.Item]], rule: Rule
) -> Data:
    """The party's dice are one throw, which is then dealt out."""
    catalogue = catalogue_at(change.table)
    packs = party_packs(change.table)
    dice = {character: supplies.dice_in_use(pack, due(pack, catalogue)) for character, pack in packs.items()}
    roller = UsageRoller(change.roller(data.get("faces")))
    thrown = iter(roller.throw([die for each in dice.values() for _item, die in each]))
    members = []
    for character, pack in packs.items():
        faces = [rolled.face for rolled in islice(thrown, len(dice[character]))]
        after, ended = rule(pack, catalogue, roller=PhysicalRoller(faces))
        outcome = {"character": character.id, "name": character.name, "hungry": False, **ended.as_dict()}
        if outcome.get("earlier"):
            # The sheet goes on showing how their own day ended.
            save(change, character, after, last_roll=character.purse.last_roll)
        elif outcome["rolls"] or outcome["hungry"]:
            save_roll(change, character, after, outcome)
        members.append(outcome)
    return {"characters": members}


@action(TABLES, "supplies/end-fight", words=lines.party_fight_ended, **OPTIONS)
def end_fight(change: Change, table: Table, data: Data) -> Data:
    """Rolls the ammunition that each member of the party used (U2)."""
    return _for_each(change, data, supplies.marked_ammunition, supplies.end_fight)


@action(TABLES, "supplies/end-day", words=lines.party_day_ended, **OPTIONS)
def end_day(change: Change, table: Table, data: Data) -> Data:
    """Rolls one food die for each member of the party whose sheet shows supplies (U3), and counts the day.

    Whoever has eaten since the party's last day is skipped (U17).
    """
    day = day_at(table)
    save_day(change, min(day + 1, MAX_DAY))
    outcome = _for_each(change, data, supplies.party_meal, supplies.end_party_day)
    # The day is over for those away from the party too, or an old meal would count when they came back.
    for character in everyone_at(table):
        change.save(character.purse, meal=supplies.Meal.DUE.value)
    return outcome | {"day": day}


class DayInput(Input):
    day = serializers.IntegerField(min_value=1, max_value=MAX_DAY, label=_("Day"))


@action(
    TABLES,
    "supplies/set-day",
    permission=Permission.GM,
    input=DayInput,
    outcome=DaySet,
    words=line(_("It is now day %(day)s.")),
)
def set_day(change: Change, table: Table, data: Data) -> Data:
    """Says which day it is, as when a new expedition sets out. Nobody eats."""
    save_day(change, data["day"])
    return {"day": data["day"]}
