"""Coins, gear and usage dice changing hands (U14, U15)."""

from django.utils.translation import gettext_lazy as _

from core.inputs import Input, Reference
from core.refusals import invalid
from dice.services import Invalid, supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS, concern
from sheets.supplies.actions.stashing import OneStashInput
from sheets.supplies.fields import Amount, GearTerms, ItemReference, Pieces, UsageDie
from sheets.supplies.holders import Holder, conceal, find_receiver, held_by, named, save_held
from sheets.supplies.item_list import list_at
from sheets.supplies.outcomes import GoodsMoved
from sheets.supplies.stashes import find_stash
from sheets.supplies.words.sharing import moved
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, require_campaign

OPTIONS = {"outcome": GoodsMoved, "words": moved}
OF_THE_GIVER = ("not_enough_coins", "not_held")
OF_THE_RECEIVER = ("already_held", "no_supplies", "out_of_play")
# Where things are thrown away, or lie until they are found.
NOWHERE = supplies.Pack(stash=True)


class OneThing(Input):
    coins = Amount(required=False)

    def validate(self, data: Data) -> Data:
        kinds = data.keys() & {"coins", "item", "gear"}
        if len(kinds) != 1 or ("number" in data and "gear" not in data) or ("die" in data and "item" not in data):
            raise invalid(_("Name one thing: an amount of coins, some gear or a usage die."))
        return data


class GoodsInput(OneThing):
    item = ItemReference(required=False, help_text="A die's id; or an item's key or name, for its smallest die.")
    gear = Reference(required=False, label=_("Gear"), help_text="A line's id or name.")
    number = Pieces(help_text="How many pieces of the gear. All of them if left out.")


class GiveInput(GoodsInput):
    to = Reference(label=_("Receiver"), help_text="The id or name of a character or a stash at the same table.")


def _move(
    change: Change, giver: Holder | None, receiver: Holder | None, data: Data, found: supplies.Pack = NOWHERE
) -> Data:
    """With no giver, the goods come out of what was `found`."""
    if giver == receiver:
        raise invalid(_("The giver and the receiver are the same."))
    listed = list_at(change.table)
    source, target = held_by(giver) if giver else found, held_by(receiver) if receiver else NOWHERE
    if "coins" in data:
        source, target, goods = supplies.give_coins(source, target, coins=data["coins"])
    elif "gear" in data:
        source, target, goods = supplies.give_gear(source, target, gear=data["gear"], number=data.get("number"))
    else:
        source, target, goods = supplies.give_die(source, target, listed.catalogue, item=listed.key_of(data["item"]))
    for holder, pack in ((giver, source), (receiver, target)):
        if holder:
            save_held(change, holder, pack)
    conceal(change, [giver, receiver])
    overload = supplies.overload(target, listed.catalogue)
    return {"giver": named(giver), "receiver": named(receiver), **goods.as_dict(), "overload": overload}


@action(
    CHARACTERS, "supplies/give", input=GiveInput, refusals=(*OF_THE_GIVER, *OF_THE_RECEIVER, "no_campaign"), **OPTIONS
)
def give(change: Change, character: Character, data: Data) -> Data:
    """Gives `coins`, `gear` or an `item`'s die to another character, or puts it in a stash.

    A character takes a second die of a type only once the first is d20 (U8). Undo moves both sides back.
    """
    require_campaign(character.table)
    return _move(change, character, find_receiver(change, data["to"]), data)


class TakeInput(OneStashInput, GiveInput):
    pass


@action(
    TABLES,
    "supplies/take",
    permission=Permission.MEMBER,
    input=TakeInput,
    refusals=(*OF_THE_GIVER, *OF_THE_RECEIVER),
    **OPTIONS,
)
def take(change: Change, table: Table, data: Data) -> Data:
    """Takes `coins`, `gear` or an `item`'s die out of a stash, for a character or another stash."""
    stash, receiver = find_stash(table, data["stash"]), find_receiver(change, data["to"])
    if isinstance(receiver, Character):
        concern(change, receiver)
    return _move(change, stash, receiver, data)


class DiscardInput(OneStashInput, GoodsInput):
    def validate(self, data: Data) -> Data:
        # A page's Spend button is not its form's own, so the browser lets an empty amount through.
        if data.keys() == {"stash"}:
            raise Invalid("amount_empty")
        return super().validate(data)


@action(TABLES, "supplies/discard", permission=Permission.MEMBER, input=DiscardInput, refusals=OF_THE_GIVER, **OPTIONS)
def discard(change: Change, table: Table, data: Data) -> Data:
    """Spends `coins` from a stash, or throws away its `gear` or an `item`'s die."""
    return _move(change, find_stash(table, data["stash"]), None, data)


class FillStashInput(OneStashInput, OneThing):
    item = ItemReference(required=False)
    die = UsageDie(required=False, help_text="The item's standard die if left out.")
    gear = GearTerms(required=False, label=_("Gear"))


@action(TABLES, "supplies/fill-stash", permission=Permission.MEMBER, input=FillStashInput, **OPTIONS)
def fill_stash(change: Change, table: Table, data: Data) -> Data:
    """Puts `coins`, `gear` or an `item`'s die that was found straight into a stash, for free (U10)."""
    stash, listed = find_stash(table, data["stash"]), list_at(table)
    if "coins" in data:
        found = supplies.set_coins(NOWHERE, coins=data["coins"])[0]
    elif "gear" in data:
        found = supplies.add_gear(NOWHERE, gear=supplies.Gear(**data["gear"]))[0]
        data = {"gear": data["gear"]["name"]}
    else:
        found = supplies.loot(NOWHERE, listed.catalogue, item=listed.key_of(data["item"]), die=data.get("die"))[0]
    return _move(change, None, stash, data, found)
