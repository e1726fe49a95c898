"""Paying for dice: U4 to U6, U8 and U10."""

from dataclasses import replace
from decimal import Decimal

from dice.refusal import Refusal
from dice.supplies.catalogue import Catalogue, Item
from dice.supplies.chain import larger
from dice.supplies.coins import format_coins
from dice.supplies.outcomes import Purchased
from dice.supplies.pack import Pack


def buy(pack: Pack, catalogue: Catalogue, *, item: str) -> tuple[Pack, Purchased]:
    """U4: the standard die at full price. U8: another of a type only when all that are held are d20."""
    found = catalogue.find(item)
    if held := pack.below_largest(found):
        raise Refusal("already_held", rule="U8", die=held.die, **found.details)
    pack = _pay(pack, found, found.price).with_new(found, found.standard)
    return pack, Purchased(found, None, found.standard, found.price, pack.coins)


def refill(pack: Pack, catalogue: Catalogue, *, item: str) -> tuple[Pack, Purchased]:
    """U5: back to the standard die for half the price, while a die is left."""
    found = catalogue.find(item)
    supply = pack.smallest(found, reason="nothing_to_refill", rule="U5")
    if supply.die >= found.standard:
        raise Refusal("not_below_standard", rule="U5", die=supply.die, standard=found.standard, **found.details)
    price = catalogue.refill_price(found)
    pack = _pay(pack, found, price).with_die(supply, found.standard)
    return pack, Purchased(found, supply.die, found.standard, price, pack.coins)


def upgrade(pack: Pack, catalogue: Catalogue, *, item: str) -> tuple[Pack, Purchased]:
    """U6: one step up from standard or above, at full price."""
    found = catalogue.find(item)
    supply = pack.smallest(found, reason="nothing_to_upgrade", rule="U6")
    if supply.die < found.standard:
        raise Refusal("below_standard", rule="U6", die=supply.die, standard=found.standard, **found.details)
    if (after := larger(supply.die)) is None:
        raise Refusal("off_ladder", reason="supply_at_largest", rule="U6", die=supply.die, **found.details)
    pack = _pay(pack, found, found.price).with_die(supply, after)
    return pack, Purchased(found, supply.die, after, found.price, pack.coins)


def _pay(pack: Pack, item: Item, price: Decimal) -> Pack:
    if not item.for_sale:
        raise Refusal("not_for_sale", **item.details)
    if price > pack.coins:
        raise Refusal(
            "not_enough_coins",
            rule="U10",
            price=format_coins(price),
            coins=format_coins(pack.coins),
            missing=format_coins(price - pack.coins),
            **item.details,
        )
    return replace(pack, coins=pack.coins - price)
