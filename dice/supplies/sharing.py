"""Giving, stashes and splitting: U14 to U16. What leaves one pack arrives in another, or the move is refused."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from dice.refusal import Invalid, Refusal
from dice.supplies.catalogue import Catalogue
from dice.supplies.coins import CENT, checked_amount, format_coins
from dice.supplies.edits import add_coins, pick_die
from dice.supplies.gear import add_gear, find_gear, step_gear
from dice.supplies.outcomes import Goods, Split
from dice.supplies.pack import Pack


def give_coins(giver: Pack, receiver: Pack, *, coins: Decimal) -> tuple[Pack, Pack, Goods]:
    coins = _some(coins)
    return add_coins(giver, amount=-coins)[0], add_coins(receiver, amount=coins)[0], Goods(coins=coins)


def give_gear(giver: Pack, receiver: Pack, *, gear: str, number: int | None = None) -> tuple[Pack, Pack, Goods]:
    """The whole line, unless `number` says otherwise."""
    held = find_gear(giver, gear)
    given = held if number is None else replace(held, number=number)
    return step_gear(giver, gear=gear, by=-given.number)[0], add_gear(receiver, gear=given)[0], Goods(gear=given)


def give_die(giver: Pack, receiver: Pack, catalogue: Catalogue, *, item: str) -> tuple[Pack, Pack, Goods]:
    """`item` is a die's id, or an item, which means its smallest die. U8 binds a character, but not a stash."""
    found, supply = pick_die(giver, catalogue, item)
    if not receiver.stash and (smallest := receiver.below_largest(found)):
        raise Refusal("already_held", reason="receiver_has_one", rule="U8", die=smallest.die, **found.details)
    giver = giver.with_die(supply, None)
    # Used ammunition owes one roll (U2), which goes with a character's last die of it.
    owes = supply.marked and (giver.stash or not giver.is_marked(found))
    return giver, receiver.with_new(found, supply.die, marked=owes), Goods(item=found, die=supply.die)


def split(coins: Decimal, among: Sequence[Pack], *, whole: bool = False) -> tuple[list[Pack], Split]:
    """U16: equal shares, to the hundredth or in `whole` coins. What is left over is the caller's to put away."""
    coins, unit = _some(coins), Decimal(1) if whole else CENT
    if not among:
        raise Invalid("nobody_to_share", rule="U16")
    share = checked_amount(coins // (unit * len(among)) * unit)
    if not share:
        raise Refusal(
            "not_enough_coins", reason="too_little_to_split", rule="U16", coins=format_coins(coins), ways=len(among)
        )
    return [add_coins(pack, amount=share)[0] for pack in among], Split(coins, share, coins - share * len(among))


def _some(coins: Decimal) -> Decimal:
    if not (coins := checked_amount(coins)):
        raise Invalid("amount_zero")
    return coins
