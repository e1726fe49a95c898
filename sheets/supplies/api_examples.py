from typing import Any

from tables.api.examples import add_examples

CART = "Thistle's cart"
ON_EITHER: dict[str, dict[str, Any]] = {
    "add_item": {"name": "Chalk", "price": "1.00"},
    "edit_item": {"item": "torches", "price": "4.00"},
    "remove_item": {"item": "Chalk"},
}

add_examples("supplies", {"odds": {"die": 8}})
add_examples(
    "campaigns_supplies",
    {
        **ON_EITHER,
        "add_stash": {"name": "Party purse"},
        "discard": {"stash": CART, "coins": "2.00"},
        "edit_stash": {"stash": CART, "capacity": 30},
        "fill_stash": {"stash": CART, "gear": {"name": "Silver idol", "weight": 3}},
        "remove_stash": {"stash": CART},
        "set_day": {"day": 1},
        "split": {"coins": "100"},
        "take": {"stash": CART, "to": "Bran the Lantern", "gear": "Tent"},
    },
)
add_examples(
    "characters_supplies",
    {
        **ON_EITHER,
        "add_companion": {"name": "Biscuit the dog"},
        "add_counter": {"name": "Luck", "maximum": 3},
        "add_gear": {"name": "Chalk", "number": 3, "weight": 0},
        "buy": {"item": "bolts"},
        "drop": {"item": "oil"},
        "edit_counter": {"counter": "Hit points", "maximum": 12},
        "edit_gear": {"gear": "Rope", "note": "Frayed"},
        "edit_purse": {"operation": "add", "amount": "2.50"},
        "give": {"to": "Odile Marsh", "coins": "2.50"},
        "loot": {"item": "bolts"},
        "refill": {"item": "torches"},
        "remove_companion": {"name": "Thistle the mule"},
        "remove_counter": {"counter": "Hit points"},
        "remove_gear": {"gear": "Rope"},
        "rename_companion": {"name": "Thistle the mule", "to": "Dapple"},
        "set_capacity": {"capacity": 12},
        "split": {"coins": "100"},
        "step": {"item": "oil", "by": 1},
        "step_counter": {"counter": "Hit points", "by": -3},
        "step_gear": {"gear": "Iron spikes", "by": -1},
        "switch_panel": {"on": True},
        "unmark": {"item": "arrows"},
        "upgrade": {"item": "arrows"},
        "use": {"item": "arrows"},
    },
)
