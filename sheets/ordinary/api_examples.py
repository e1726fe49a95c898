from tables.api.examples import add_examples

add_examples(
    "characters",
    {
        "roll": {"dice": "d20+3 Sword"},
        "save_roll": {"dice": "d20+3", "name": "Sword"},
        "edit_roll": {"saved": "Sword", "dice": "d20+4"},
        "remove_roll": {"saved": "Sword"},
    },
)
add_examples("campaigns", {"roll": {"dice": "2d6", "about": "Reaction"}})
