from typing import Any

from tables.api.examples import add_examples

ON_EITHER: dict[str, dict[str, Any]] = {
    "add_item": {"name": "Chalk", "price": "1.00"},
    "edit_item": {"item": "torches", "price": "4.00"},
    "remove_item": {"item": "Chalk"},
}

add_examples("supplies", {"odds": {"die": 8}})
add_examples("campaigns_supplies", ON_EITHER)
add_examples(
    "characters_supplies",
    {
        **ON_EITHER,
        "add_companion": {"name": "Biscuit the dog"},
        "buy": {"item": "bolts"},
        "drop": {"item": "oil"},
        "edit_purse": {"operation": "add", "amount": "2.50"},
        "loot": {"item": "bolts"},
        "refill": {"item": "torches"},
        "remove_companion": {"name": "Thistle the mule"},
        "rename_companion": {"name": "Thistle the mule", "to": "Dapple"},
        "step": {"item": "oil", "by": 1},
        "switch_panel": {"on": True},
        "unmark": {"item": "arrows"},
        "upgrade": {"item": "arrows"},
        "use": {"item": "arrows"},
    },
)
