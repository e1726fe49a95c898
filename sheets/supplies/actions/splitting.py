"""Splitting coins (U16)."""

from decimal import Decimal

from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework import serializers

from core import limits
from core.inputs import Input, Items, Reference
from dice.services import Invalid, supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies.fields import Amount
from sheets.supplies.holders import Holder, conceal, find_receiver, held_by, named, save_held, usual_sharers
from sheets.supplies.models import Stash
from sheets.supplies.outcomes import CoinsSplit
from sheets.supplies.stashes import find_stash, new_stash, stashes_at
from sheets.supplies.store import prefetch_packs
from sheets.supplies.words.sharing import coins_split
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, require_campaign

OPTIONS = {
    "outcome": CoinsSplit,
    "words": coins_split,
    "refusals": ("not_enough_coins", "no_supplies", "out_of_play", "no_campaign"),
}


class Shares(Input):
    among = Items(
        child=Reference(),
        max_length=limits.CHARACTERS,
        required=False,
        help_text="The ids or names of characters. If left out, the party's carriers of supplies, but no hireling.",
    )
    whole = serializers.BooleanField(default=False, help_text="Shares of whole coins, instead of hundredths.")


def _sharers(change: Change, data: Data) -> list[Holder]:
    if "among" in data:
        found = list(dict.fromkeys(find_receiver(change, each, or_stash=False) for each in data["among"]))
    else:
        found = [*usual_sharers(change.table)]
    prefetch_packs(each for each in found if isinstance(each, Character))
    return found


def _party_purse(table: Table) -> Stash:
    """The first stash, or a new one that is named in the campaign's language."""
    with translation.override(table.language):
        return next(iter(stashes_at(table)), None) or new_stash(table, _("Party purse"))


def _split(change: Change, giver: Holder | None, coins: Decimal, data: Data, by: Character | None = None) -> Data:
    """With no giver, the coins were found. A giver may be among those who get a share."""
    require_campaign(change.table)
    sharers = _sharers(change, data)
    packs = {holder: held_by(holder) for holder in sharers}
    if giver:
        packs[giver] = supplies.add_coins(held_by(giver), amount=-coins)[0]
    shared, split = supplies.split(coins, [packs[each] for each in sharers], whole=data["whole"])
    packs |= zip(sharers, shared, strict=True)
    keeper = (giver or _party_purse(change.table)) if split.left else None
    if keeper:
        packs[keeper] = supplies.add_coins(packs.get(keeper) or held_by(keeper), amount=split.left)[0]
    for holder, pack in packs.items():
        save_held(change, holder, pack)
    conceal(change, [by, *packs])
    return {"giver": named(giver), "among": list(map(named, sharers)), **split.as_dict(), "left_with": named(keeper)}


class OwnSplitInput(Shares):
    coins = Amount()
    from_purse = serializers.BooleanField(default=False, help_text="The coins are the character's, not newly found.")


@action(CHARACTERS, "supplies/split", input=OwnSplitInput, **OPTIONS)
def split_own(change: Change, character: Character, data: Data) -> Data:
    """Splits coins that the character found, or some of their own, into equal shares.

    What is left over stays in their purse or, of found coins, goes to the first stash, which is made if need be.
    """
    return _split(change, character if data["from_purse"] else None, data["coins"], data, by=character)


class PartySplitInput(Shares):
    coins = Amount(required=False, help_text="An amount, as typed or as a number. If left out, all the stash's coins.")
    stash = Reference(required=False, help_text="The stash that holds them. Without it they are newly found.")


@action(TABLES, "supplies/split", permission=Permission.MEMBER, input=PartySplitInput, **OPTIONS)
def split(change: Change, table: Table, data: Data) -> Data:
    """Splits a stash's coins, or coins that were found, into equal shares.

    What is left over stays in that stash or, of found coins, goes to the first one, which is made if need be.
    """
    stash = find_stash(table, data["stash"]) if "stash" in data else None
    if "coins" in data:
        return _split(change, stash, data["coins"], data)
    if stash is None:
        raise Invalid("amount_empty")
    return _split(change, stash, held_by(stash).coins, data)
