from typing import Any

from tables.api.examples import add_examples

PICKS = {"distinction": "Exiled knight", "ability": "Wits", "motive": "Truth"}
SFX = {"distinction": "Exiled knight", "sfx": "Shield the weak"}
CLIMBING = {"set": "specialties", "trait": "Climbing"}
TROLL = {"challenge": "The bridge troll"}

ON_EITHER: dict[str, dict[str, Any]] = {
    "add_scene_asset": {"name": "Heavy rain", "die": 6},
    "name_stresses": {"stresses": ["Hunger", "Cold"]},
    "remove_scene_asset": {"name": "Thick fog"},
    "roll_pool": {"dice": "2d8 d6"},
    "set_ruleset": {"ruleset": "classic"},
    "step_scene_asset": {"name": "Thick fog", "by": 1},
}

add_examples("cortex", {"odds": {"pool": "2d8 d6"}})
add_examples(
    "campaigns_cortex",
    {
        **ON_EITHER,
        "add_challenge_die": {**TROLL, "die": 6},
        "call_test": {"characters": ["Mira Voss"], "difficulty": "2d8"},
        "challenge_attack": {**TROLL, "target": "Mira Voss", "force": True},
        "end_challenge": TROLL,
        "remove_challenge_die": {**TROLL, "die": 6},
        "start_challenge": {"name": "The storm", "dice": "3d8"},
        "step_challenge_die": {**TROLL, "die": 6, "by": 1},
    },
)
add_examples(
    "characters_cortex",
    {
        **ON_EITHER,
        "add_growth": {"die": 8},
        "add_sfx": {"distinction": "Exiled knight", "name": "Old oaths"},
        "add_starting_traits": {"set": "specialties"},
        "add_trait": {"set": "assets", "name": "Rope", "die": 6},
        "advance": {"set": "specialties", "name": "Climbing"},
        "buy_asset": {"name": "Smoke"},
        "buy_hitches": {"stress": "fear"},
        "buy_opportunity": {"stress": "doubt"},
        "call_recovery": {"name": "doubt"},
        "call_test": {"difficulty": "2d8", "stress": "fear"},
        "clear_stress": {"name": "doubt"},
        "count": {"trait": "Arrows", "by": -1},
        "edit_sfx": {**SFX, "cost": 2},
        "edit_stress": {"stress": "Cursed", "note": "It rises at each new moon."},
        "edit_trait": {**CLIMBING, "name": "Mountaineering"},
        "keep_statement": {"trait": "Duty"},
        "move_sets": {"sets": {"specialties": "assets"}},
        "move_trait": {**CLIMBING, "by": -1},
        "plot_points": {"by": 1},
        "reevaluate": {"raise": "Love", "lower": "Duty"},
        "regain_resource": {"trait": "Old comrades"},
        "remove_growth": {"die": 8},
        "remove_pool": {"pool": "Usual"},
        "remove_sfx": SFX,
        "remove_trait": CLIMBING,
        "reroll": {"sfx": "Old oaths"},
        "restore_trait": {"trait": "Climbing"},
        "rewrite_statement": {"trait": "Duty", "statement": "I answer to my own conscience"},
        "roll": {**PICKS, "auto": True},
        "save_pool": {"name": "Usual", **PICKS},
        "set_stress": {"name": "doubt", "die": 8},
        "shut_down": {"trait": "Climbing", "limit": True},
        "start_contest": {"name": "The ferryman", "dice": "2d8", "stress": "anger"},
        "step": {"set": "abilities", "name": "Wits", "by": 1},
        "take_stress": {"name": "fear", "die": 6},
        "use_sfx": {"sfx": "Old oaths"},
    },
)
