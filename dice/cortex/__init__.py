"""The Cortex hack, C1 to C30, as pure rules.

An action takes a frozen `Sheet` or `Scene` and returns a `Result`, or raises a `Refusal`. An open roll must be settled
with `choose` before a new roll, test, attack or rest. Whether the borrowed rules (C24 to C30) are in play is for the
caller to check.
"""

from dice.cortex.advice import (
    Offer,
    can_buy_success,
    challenge_targets,
    extra_trait_choices,
    is_final,
    move_refusals,
    needs_choice,
    offers,
    purchase_refusals,
    pushable,
    sfx_choices,
    tap_die,
    trim_request,
)
from dice.cortex.assets import Opportunity, add_scene_asset, opportunity_targets, remove_scene_asset, step_scene_asset
from dice.cortex.calling import call_test, cancel_test, give_in, withdraw
from dice.cortex.challenges import (
    add_challenge_die,
    challenge_attack,
    check_no_attack,
    check_turn_may_go_on,
    end_challenge,
    remove_challenge_die,
    start_challenge,
    step_challenge_die,
    yet_to_act,
)
from dice.cortex.chances import Odds, odds, odds_table
from dice.cortex.choices import HEROIC_PICKS, Choice
from dice.cortex.contests import start_contest, start_pool_contest
from dice.cortex.creation import (
    MAX_SFX,
    TEMPLATE,
    TEMPLATE_PLOT_POINTS,
    clean_sfx,
    clean_sheet,
    clean_trait,
)
from dice.cortex.fitting import DECLINED, EXTRA_EFFECT, STEP_UP, Pick, fit_choice, with_picks
from dice.cortex.growth import (
    ADVANCEMENT_DICE,
    Swap,
    add_growth,
    advance,
    advancement_odds,
    reevaluate,
    reevaluations,
    remove_growth,
)
from dice.cortex.harm import clear_stress, rejoin, set_stress, take_stress
from dice.cortex.ladder import (
    LADDER,
    MAX_DIFFICULTY,
    MAX_GROWTH,
    MAX_NAME,
    MAX_PLOT_POINTS,
    MAX_POOL,
    MAX_TRAITS,
    STRESS_LADDER,
    steps_between,
)
from dice.cortex.names import BASIC_STRESSES, find, stress_name
from dice.cortex.namesakes import check_namesakes, check_new_names
from dice.cortex.notation import (
    NAMED_DIFFICULTIES,
    STATIC_DIFFICULTIES,
    Difficulty,
    parse_difficulty,
    parse_pool,
)
from dice.cortex.opposition import roll_pool
from dice.cortex.pending import Aftermath, Contest, ContestEnd, Moves, OpenRoll, PoolDie, Recovery, Test
from dice.cortex.plot_points import buy_hitches, buy_opportunity, buy_scene_asset, change_plot_points, hitch_die
from dice.cortex.pools import Pool, PoolRequest, SfxUse, check_complete, preview_pool
from dice.cortex.reading import Option, options, suggest
from dice.cortex.recovery import call_recovery
from dice.cortex.reopening import KeptRoll, kept_roll, reopen, worth_reopening
from dice.cortex.resting import end_scene, growth_choices, preview_rest, rest, rest_needs_choice
from dice.cortex.result import Result, why_not
from dice.cortex.rolling import roll
from dice.cortex.settling import choose, describe_roll, preview_choice, preview_settled
from dice.cortex.state import Challenge, Scene, Sheet, find_asset
from dice.cortex.stepping import STEP_SETS, can_step, step
from dice.cortex.traits import SFX_EFFECTS, STRESS_KINDS, TRAIT_SETS, SceneAsset, Sfx, Stress, Trait, Trauma, new_stress
from dice.names import fold

__all__ = [
    "ADVANCEMENT_DICE",
    "BASIC_STRESSES",
    "DECLINED",
    "EXTRA_EFFECT",
    "HEROIC_PICKS",
    "LADDER",
    "MAX_DIFFICULTY",
    "MAX_GROWTH",
    "MAX_NAME",
    "MAX_PLOT_POINTS",
    "MAX_POOL",
    "MAX_SFX",
    "MAX_TRAITS",
    "NAMED_DIFFICULTIES",
    "SFX_EFFECTS",
    "STATIC_DIFFICULTIES",
    "STEP_SETS",
    "STEP_UP",
    "STRESS_KINDS",
    "STRESS_LADDER",
    "TEMPLATE",
    "TEMPLATE_PLOT_POINTS",
    "TRAIT_SETS",
    "Aftermath",
    "Challenge",
    "Choice",
    "Contest",
    "ContestEnd",
    "Difficulty",
    "KeptRoll",
    "Moves",
    "Odds",
    "Offer",
    "OpenRoll",
    "Opportunity",
    "Option",
    "Pick",
    "Pool",
    "PoolDie",
    "PoolRequest",
    "Recovery",
    "Result",
    "Scene",
    "SceneAsset",
    "Sfx",
    "SfxUse",
    "Sheet",
    "Stress",
    "Swap",
    "Test",
    "Trait",
    "Trauma",
    "add_challenge_die",
    "add_growth",
    "add_scene_asset",
    "advance",
    "advancement_odds",
    "buy_hitches",
    "buy_opportunity",
    "buy_scene_asset",
    "call_recovery",
    "call_test",
    "can_buy_success",
    "can_step",
    "cancel_test",
    "challenge_attack",
    "challenge_targets",
    "change_plot_points",
    "check_complete",
    "check_namesakes",
    "check_new_names",
    "check_no_attack",
    "check_turn_may_go_on",
    "choose",
    "clean_sfx",
    "clean_sheet",
    "clean_trait",
    "clear_stress",
    "describe_roll",
    "end_challenge",
    "end_scene",
    "extra_trait_choices",
    "find",
    "find_asset",
    "fit_choice",
    "fold",
    "give_in",
    "growth_choices",
    "hitch_die",
    "is_final",
    "kept_roll",
    "move_refusals",
    "needs_choice",
    "new_stress",
    "odds",
    "odds_table",
    "offers",
    "opportunity_targets",
    "options",
    "parse_difficulty",
    "parse_pool",
    "preview_choice",
    "preview_pool",
    "preview_rest",
    "preview_settled",
    "purchase_refusals",
    "pushable",
    "reevaluate",
    "reevaluations",
    "rejoin",
    "remove_challenge_die",
    "remove_growth",
    "remove_scene_asset",
    "reopen",
    "rest",
    "rest_needs_choice",
    "roll",
    "roll_pool",
    "set_stress",
    "sfx_choices",
    "start_challenge",
    "start_contest",
    "start_pool_contest",
    "step",
    "step_challenge_die",
    "step_scene_asset",
    "steps_between",
    "stress_name",
    "suggest",
    "take_stress",
    "tap_die",
    "trim_request",
    "why_not",
    "with_picks",
    "withdraw",
    "worth_reopening",
    "yet_to_act",
]
