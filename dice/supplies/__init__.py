"""Usage dice, U1 to U10.

A move takes a `Pack` and the table's `Catalogue` and returns the new pack and an outcome, or raises a `Refusal`.
"""

from dice.supplies.catalogue import MAX_ITEMS, MAX_WEIGHT, SHORTHAND_KEYS, STANDARD_ITEMS, Catalogue, Item, Kind, folded
from dice.supplies.chain import CHAIN, expected_uses, life, shrink_chance
from dice.supplies.coins import MAX_COINS, format_coins, read_amount
from dice.supplies.edits import (
    add_coins,
    add_companion,
    drop,
    loot,
    remove_companion,
    rename_companion,
    set_coins,
    step,
)
from dice.supplies.outcomes import (
    Changed,
    CompanionChanged,
    DayEnded,
    FightEnded,
    Purchased,
    PurseChanged,
    UsageRoll,
    Used,
)
from dice.supplies.pack import MAX_COMPANIONS, MAX_SUPPLIES, Pack, Supply, companion_loads, held, load
from dice.supplies.queries import Offer, Row, rows, shop_offer, shop_offers, use_refusal
from dice.supplies.shop import buy, refill, upgrade
from dice.supplies.usage import dice_in_use, end_day, end_fight, food, mark, marked_ammunition, use, usual_meal

__all__ = [
    "CHAIN",
    "MAX_COINS",
    "MAX_COMPANIONS",
    "MAX_ITEMS",
    "MAX_SUPPLIES",
    "MAX_WEIGHT",
    "SHORTHAND_KEYS",
    "STANDARD_ITEMS",
    "Catalogue",
    "Changed",
    "CompanionChanged",
    "DayEnded",
    "FightEnded",
    "Item",
    "Kind",
    "Offer",
    "Pack",
    "Purchased",
    "PurseChanged",
    "Row",
    "Supply",
    "UsageRoll",
    "Used",
    "add_coins",
    "add_companion",
    "buy",
    "companion_loads",
    "dice_in_use",
    "drop",
    "end_day",
    "end_fight",
    "expected_uses",
    "folded",
    "food",
    "format_coins",
    "held",
    "life",
    "load",
    "loot",
    "mark",
    "marked_ammunition",
    "read_amount",
    "refill",
    "remove_companion",
    "rename_companion",
    "rows",
    "set_coins",
    "shop_offer",
    "shop_offers",
    "shrink_chance",
    "step",
    "upgrade",
    "use",
    "use_refusal",
    "usual_meal",
]
