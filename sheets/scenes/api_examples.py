from tables.api.examples import add_examples

SCENE, FOE = "The salt crypt", "Dock thugs"

add_examples(
    "campaigns",
    {
        "prepare_scene": {"name": "The crypt", "foes": [{"line": "Abbot: Zealot d10, Frail d4"}]},
        "edit_scene": {"scene": SCENE, "gm_notes": "The abbot did it."},
        "remove_scene": {"scene": SCENE},
        "prepare_again": {"scene": SCENE},
        "add_to_scene": {"scene": SCENE, "foes": [{"line": "Dock thugs 3d6", "hidden": True}]},
        "remove_from_scene": {"scene": SCENE, "item": "Rising water"},
        "hide_in_scene": {"scene": SCENE, "item": "Rising water"},
        "start_scene": {"scene": SCENE, "end_challenges": True},
        "reveal": {"item": "Rising water"},
        "add_foe": {"line": "Dock thugs 3d6"},
        "edit_foe": {"foe": FOE, "line": "Dock thugs 4d6"},
        "remove_foe": {"foe": FOE},
        "stress_foe": {"foe": FOE, "die": 8},
        "remove_foe_die": {"foe": FOE},
        "take_foe_out": {"foe": FOE},
        "roll_foe": {"foe": FOE},
    },
)
