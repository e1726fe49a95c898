"""What the whole party does at once."""

from collections.abc import Callable
from itertools import islice

from core.inputs import Faces, WithAbout
from dice.services import PhysicalRoller, supplies
from sheets.supplies.actions.moves import Rule, UsageRoller
from sheets.supplies.actions.using import LOG_DICE
from sheets.supplies.item_list import catalogue_at
from sheets.supplies.outcomes import PartyRolls
from sheets.supplies.store import party_packs, save_roll
from sheets.supplies.words import lines
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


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
        if outcome["rolls"] or outcome["hungry"]:
            save_roll(change, character, after, outcome)
        members.append(outcome)
    return {"characters": members}


@action(TABLES, "supplies/end-fight", words=lines.party_fight_ended, **OPTIONS)
def end_fight(change: Change, table: Table, data: Data) -> Data:
    """Rolls the ammunition that each member of the party used (U2)."""
    return _for_each(change, data, supplies.marked_ammunition, supplies.end_fight)


@action(TABLES, "supplies/end-day", words=lines.party_day_ended, **OPTIONS)
def end_day(change: Change, table: Table, data: Data) -> Data:
    """Rolls one food die for each member of the party whose sheet shows supplies (U3)."""
    return _for_each(change, data, supplies.usual_meal, supplies.end_day)
