from tables.api.examples import add_examples

add_examples("account", {"delete": {"name": "YOUR_NAME"}})
add_examples("examples", {"campaign": {"game": "cortex"}, "character": {"game": "cortex", "number": 0}})
add_examples("webhooks", {"create": {"url": "https://bot.example/stepdice"}})
add_examples(
    "campaigns",
    {
        "create": {"name": "The Salt Road"},
        "update": {"name": "The Long Road"},
        "edit": {"name": "The Long Road"},
        "gm_notes": {"text": "The ferryman is a spy."},
        "remove_member": {"member": "Ann"},
        "reset_template": {"system": "cortex"},
        "say": {"text": "The fog thickens."},
        "set_role": {"member": "Ann", "role": "gm"},
    },
)
add_examples(
    "characters", {"bring": {"campaign": "CAMPAIGN_ID"}, "hand_over": {"member": "Ann"}, "mark": {"npc": True}}
)
