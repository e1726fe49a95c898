"""What a screen shows. Each offer comes from trying the move itself, so the two cannot disagree."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial

from dice.refusal import Refusal, why_not
from dice.supplies.catalogue import Catalogue, Item
from dice.supplies.chain import expected_uses, smaller
from dice.supplies.counters import step_counter
from dice.supplies.outcomes import Purchased
from dice.supplies.pack import Counter, Pack, Supply, held
from dice.supplies.sharing import give_die
from dice.supplies.shop import buy, refill, upgrade


@dataclass(frozen=True, slots=True)
class Offer:
    """A move's price, with the die that it gives or else the refusal that it meets."""

    item: Item
    price: Decimal
    after: int | None
    refusal: Refusal | None

    @property
    def available(self) -> bool:
        return self.refusal is None


@dataclass(frozen=True, slots=True)
class Row:
    """One held die. Of several of a type only the smallest is `in_use` (U8); the others have no offers."""

    supply: Supply
    item: Item
    load: int
    expected_uses: Fraction
    low: bool
    in_use: bool
    refill: Offer | None
    upgrade: Offer | None

    @property
    def marked(self) -> bool:
        """Whether the end of the fight will roll this die."""
        return self.in_use and self.supply.marked and self.item.waits_for_fight_end


def _is_low(dice: list[Supply]) -> bool:
    """Whether the next 1 or 2 leaves the character with none of this item."""
    return len(dice) == 1 and smaller(dice[0].die) is None


def use_refusal(pack: Pack, item: Item) -> Refusal | None:
    """Why the item cannot be used, if it cannot."""
    return why_not(lambda: pack.smallest(item))


def gift_refusal(giver: Pack, receiver: Pack, catalogue: Catalogue, die: str) -> Refusal | None:
    """Why the receiver cannot take the die with this id, if they cannot."""
    return why_not(lambda: give_die(giver, receiver, catalogue, item=die))


def counter_offers(pack: Pack) -> list[tuple[Counter, Refusal | None]]:
    """Each counter, with why it cannot go up if it cannot."""
    return [(each, why_not(partial(step_counter, pack, counter=each.id or each.name, by=1))) for each in pack.counters]


def shop_offer(pack: Pack, catalogue: Catalogue, item: Item) -> Offer:
    return _offer(buy, pack, catalogue, item, item.price)


def shop_offers(pack: Pack, catalogue: Catalogue) -> list[Offer]:
    """Buying each item that is for sale."""
    return [shop_offer(pack, catalogue, item) for item in catalogue.items if item.for_sale]


def rows(pack: Pack, catalogue: Catalogue) -> list[Row]:
    """Every held die, in the catalogue's order and smallest first."""
    return [
        Row(
            supply=supply,
            item=item,
            load=item.load(supply.die),
            expected_uses=expected_uses(supply.die),
            low=_is_low(dice),
            in_use=not spare,
            refill=None if spare else _offer(refill, pack, catalogue, item, catalogue.refill_price(item)),
            upgrade=None if spare else _offer(upgrade, pack, catalogue, item, item.price),
        )
        for item, dice in held(pack, catalogue).items()
        for spare, supply in enumerate(dice)
    ]


def _offer(
    move: Callable[..., tuple[Pack, Purchased]], pack: Pack, catalogue: Catalogue, item: Item, price: Decimal
) -> Offer:
    try:
        _, outcome = move(pack, catalogue, item=item.key)
    except Refusal as refusal:
        return Offer(item, price, None, refusal)
    return Offer(item, price, outcome.after, None)
