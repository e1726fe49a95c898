"""Free, logged edits (U10): loot, the purse, capacity (U13), and who travels along (U9)."""

from dataclasses import replace
from decimal import Decimal

from dice.names import by_name, fold
from dice.refusal import Invalid, Refusal
from dice.supplies.catalogue import Catalogue, Item
from dice.supplies.chain import larger, smaller
from dice.supplies.coins import MAX_COINS, checked_amount, format_coins
from dice.supplies.outcomes import CapacitySet, Changed, CompanionChanged, PurseChanged
from dice.supplies.pack import MAX_COMPANIONS, Pack, Supply


def loot(pack: Pack, catalogue: Catalogue, *, item: str, die: int | None = None) -> tuple[Pack, Changed]:
    """Add a die that was found, standard unless `die` says otherwise. U8 does not limit it."""
    found = catalogue.find(item)
    size = found.standard if die is None else die
    return pack.with_new(found, size), Changed(found, None, size)


def drop(pack: Pack, catalogue: Catalogue, *, item: str) -> tuple[Pack, Changed]:
    """Lose a die or give it away. `item` is a die's id, or an item, which means its smallest die."""
    found, supply = pick_die(pack, catalogue, item)
    return pack.with_die(supply, None), Changed(found, supply.die, None)


def step(pack: Pack, catalogue: Catalogue, *, item: str, by: int) -> tuple[Pack, Changed]:
    """Move a die one place along the chain; d4 stepped down is gone. `item` is as in `drop`."""
    if by not in (1, -1):
        raise Invalid("supply_step_size", by=by)
    found, supply = pick_die(pack, catalogue, item)
    after = larger(supply.die) if by == 1 else smaller(supply.die)
    if after is None and by == 1:
        raise Refusal("off_ladder", reason="supply_at_largest", rule="U6", die=supply.die, **found.details)
    return pack.with_die(supply, after), Changed(found, supply.die, after)


def set_coins(pack: Pack, *, coins: Decimal) -> tuple[Pack, PurseChanged]:
    coins = checked_amount(coins)
    return replace(pack, coins=coins), PurseChanged(pack.coins, coins)


def add_coins(pack: Pack, *, amount: Decimal) -> tuple[Pack, PurseChanged]:
    """Put coins in the purse, or take them out with a negative amount."""
    coins = pack.coins + checked_amount(amount, signed=True)
    if coins < 0:
        raise Refusal(
            "not_enough_coins",
            reason="purse_overdrawn",
            rule="U10",
            amount=format_coins(-amount),
            coins=format_coins(pack.coins),
        )
    if coins > MAX_COINS:
        raise Invalid("purse_full", limit=format_coins(MAX_COINS))
    return set_coins(pack, coins=coins)


def set_capacity(pack: Pack, *, capacity: int | None) -> tuple[Pack, CapacitySet]:
    return replace(pack, capacity=capacity), CapacitySet(capacity)


def add_companion(pack: Pack, *, name: str) -> tuple[Pack, CompanionChanged]:
    name = _free_name(pack.companions, name)
    if len(pack.companions) >= MAX_COMPANIONS:
        raise Invalid("too_many_companions", limit=MAX_COMPANIONS)
    return replace(pack, companions=(*pack.companions, name)), CompanionChanged(None, name)


def rename_companion(pack: Pack, *, name: str, to: str) -> tuple[Pack, CompanionChanged]:
    old = _companion(pack, name)
    new = _free_name(tuple(other for other in pack.companions if other != old), to)
    companions = tuple(new if other == old else other for other in pack.companions)
    return replace(pack, companions=companions), CompanionChanged(old, new)


def remove_companion(pack: Pack, *, name: str) -> tuple[Pack, CompanionChanged]:
    old = _companion(pack, name)
    companions = tuple(other for other in pack.companions if other != old)
    return replace(pack, companions=companions), CompanionChanged(old, None)


def pick_die(pack: Pack, catalogue: Catalogue, item: str) -> tuple[Item, Supply]:
    for supply in pack.supplies:
        if supply.id == item:
            return catalogue.find(supply.item), supply
    found = catalogue.find(item)
    return found, pack.smallest(found)


def _companion(pack: Pack, name: str) -> str:
    if (companion := by_name(pack.companions, name)) is None:
        raise Invalid("unknown_companion", name=name)
    return companion


def _free_name(taken: tuple[str, ...], name: str) -> str:
    if not fold(name := " ".join(name.split())):
        raise Invalid("companion_unnamed")
    if fold(name) in map(fold, taken):
        raise Invalid("companion_name_taken", name=name)
    return name
