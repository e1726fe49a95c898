from typing import Any

from tables.api.examples import add_examples

PICKS = {"distinction": "Exiled knight", "ability": "Wits", "motive": "Truth"}
SFX = {"distinction": "Exiled knight", "sfx": "Shield the weak"}
CLIMBING = {"set": "specialties", "trait": "Climbing"}
BANNER = {"milestone": "Win back the banner"}
TROLL = {"challenge": "The bridge troll"}

ON_EITHER: dict[str, dict[str, Any]] = {
    "add_doom_die": {"die": 8},
    "add_scene_asset": {"name": "Heavy rain", "die": 6},
    "add_scene_complication": {"name": "Smoke everywhere", "die": 8},
    "name_stresses": {"stresses": ["Hunger", "Cold"]},
    "remove_scene_asset": {"name": "Thick fog"},
    "remove_scene_complication": {"name": "Smoke everywhere"},
    "roll_pool": {"dice": "2d8 d6"},
    "set_ruleset": {"ruleset": "classic"},
    "spend_doom": {"on": "asset", "die": 6, "name": "Falling rocks"},
    "step_doom_die": {"die": 6, "by": 1},
    "step_scene_asset": {"name": "Thick fog", "by": 1},
    "step_scene_complication": {"name": "Smoke everywhere", "by": 1},
}

add_examples("cortex", {"odds": {"pool": "2d8 d6"}})
add_examples(
    "campaigns_cortex",
    {
        **ON_EITHER,
        "add_challenge_die": {**TROLL, "die": 6},
        "bank": {"by": 1},
        "call_test": {"characters": ["Mira Voss"], "difficulty": "2d8"},
        "challenge_attack": {**TROLL, "target": "Mira Voss", "force": True},
        "end_challenge": TROLL,
        "end_timed_test": {"timed_test": "Crack the vault"},
        "pass_turn": {"to": "Mira Voss"},
        "remove_challenge_die": {**TROLL, "die": 6},
        "spend_bank": {"on": "asset", "name": "Falling rocks"},
        "start_challenge": {"name": "The storm", "dice": "3d8"},
        "start_timed_test": {"name": "Crack the vault", "steps": 3, "beats": 4},
        "step_challenge_die": {**TROLL, "die": 6, "by": 1},
    },
)
add_examples(
    "characters_cortex",
    {
        **ON_EITHER,
        "add_growth": {"die": 8},
        "add_hero_die": {"die": 8},
        "add_milestone": {"name": "Win back the banner", "xp_1": "Speak of the day that you lost it."},
        "add_sfx": {"distinction": "Exiled knight", "name": "Old oaths"},
        "add_starting_traits": {"set": "specialties"},
        "add_trait": {"set": "assets", "name": "Rope", "die": 6},
        "advance": {"set": "specialties", "name": "Climbing"},
        "buy_advance": {"price": "step_up:assets", "trait": "Her father's sword"},
        "buy_asset": {"name": "Smoke"},
        "buy_hitches": {"stress": "fear"},
        "buy_opportunity": {"stress": "doubt"},
        "call_recovery": {"name": "doubt"},
        "call_test": {"difficulty": "2d8", "stress": "fear"},
        "clear_complication": {"name": "Wanted"},
        "clear_stress": {"name": "doubt"},
        "count": {"trait": "Arrows", "by": -1},
        "edit_milestone": {**BANNER, "xp_3": "Stand against your old order."},
        "edit_sfx": {**SFX, "cost": 2},
        "edit_stress": {"stress": "Cursed", "note": "It rises at each new moon."},
        "edit_trait": {**CLIMBING, "name": "Mountaineering"},
        "keep_asset": {"name": "Thick fog"},
        "keep_statement": {"trait": "Duty"},
        "lend": {"trait": "Climbing", "to": "Tam Reed"},
        "make_asset": {"name": "Barricade"},
        "move_sets": {"sets": {"specialties": "assets"}},
        "move_trait": {**CLIMBING, "by": -1},
        "plot_points": {"by": 1},
        "recall_session": {"session": "1"},
        "record_session": {"title": "The toll bridge"},
        "reevaluate": {"raise": "Love", "lower": "Duty"},
        "regain_resource": {"trait": "Old comrades"},
        "remove_growth": {"die": 8},
        "remove_hero_die": {"die": 8},
        "remove_milestone": BANNER,
        "remove_pool": {"pool": "Usual"},
        "remove_session_record": {"session": "1"},
        "remove_sfx": SFX,
        "remove_trait": CLIMBING,
        "reroll": {"sfx": "Old oaths"},
        "restore_trait": {"trait": "Climbing"},
        "return_loan": {"helper": "Tam Reed"},
        "rewrite_statement": {"trait": "Duty", "statement": "I answer to my own conscience"},
        "roll": {**PICKS, "auto": True},
        "roll_hero_die": {"hero_die": 8},
        "save_pool": {"name": "Usual", **PICKS},
        "set_stress": {"name": "doubt", "die": 8},
        "shut_down": {"trait": "Climbing", "limit": True},
        "start_contest": {"name": "The ferryman", "dice": "2d8", "stress": "anger"},
        "step": {"set": "abilities", "name": "Wits", "by": 1},
        "take_complication": {"name": "Wanted", "die": 8},
        "take_stress": {"name": "fear", "die": 6},
        "tick_milestone": {**BANNER, "xp": 1},
        "use_sfx": {"sfx": "Old oaths"},
        "xp": {"by": 1},
    },
)
