"""Why Cortex says no."""

from collections.abc import Callable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from core.ids import looks_like_id
from core.refusals import Wording
from sheets.cortex.words.terms import SETS, dice_title, stress_title
from tables.registry import Data


def of_stress(text: StrOrPromise) -> Callable[[Data], str]:
    return lambda details: str(text) % (details | {"name": stress_title(details["name"])})


def not_found(named: StrOrPromise, nameless: StrOrPromise) -> Callable[[Data], str]:
    """What is gone cannot be named if it was asked for by its id."""
    return lambda details: str(nameless) if looks_like_id(details["name"]) else of_stress(named)(details)


def _duplicate(details: Data) -> str:
    text = gettext("There is already one called %(name)s.") % {"name": stress_title(details["name"])}
    title = details.get("title") or SETS.get(details.get("set", ""))
    return gettext("%(field)s: %(message)s") % {"field": title, "message": text} if title else text


def _incomplete(details: Data) -> str:
    return gettext("The pool still needs one of each: %(sets)s.") % {
        "sets": ", ".join(details.get("titles") or (str(SETS[name]) for name in details["missing"]))
    }


def _growth_missing(details: Data) -> str:
    return gettext("Growth must hold these dice to pay for it: %(dice)s.") % {"dice": dice_title(details["dice"])}


STRESS_GONE = _("That stress is no longer held.")

WORDINGS: dict[str, Wording] = {
    # What the GM adds to a difficulty
    "static_opposing": _("A static difficulty has no dice for these to join. Choose dice, or leave them out."),
    "shared_burden": _("A stress or trauma opposes only whoever holds it. Call that test on them alone."),
    "foe_or_asset": _("Both a foe and a scene Asset answer to “%(name)s”. Give its id."),
    "unknown_opposition": not_found(
        _("No foe, scene Asset or stress here is called “%(name)s”."), _("One of the picked dice is no longer here.")
    ),
    # Dice and names
    "above_d12": _("%(name)s cannot step above d12."),
    "below_d4": _("%(name)s cannot step below d4."),
    "bad_step": _("A step is 1 or -1."),
    "bad_die": _("There is no d%(die)s here: the dice are d4, d6, d8, d10 and d12."),
    "too_many_dice": _("A pool holds at most %(limit)s dice."),
    "no_dice": _("Name some dice, such as 2d8 d6."),
    "long_pool_text": _("That is too long to be a pool of dice."),
    "unreadable_dice": _("“%(text)s” cannot be read as dice. Write them like 2d8 d6."),
    "count_or_die": _("“%(text)s” could mean %(number)sd%(die)s, or d%(number)s and d%(die)s. Write the one you mean."),
    "bonus_or_die": _(
        "“%(text)s” could add %(number)s to the total, or a d%(number)s to the pool."
        " A total takes no bonus; for the die, write d%(number)s."
    ),
    "no_modifier": _("“%(text)s” changes the total by a number, but a pool holds only dice."),
    "label_or_die": _(
        "In “%(text)s”, %(number)s could be a die or part of a label. Write d%(number)s, or leave the number out."
    ),
    "label_or_count": _(
        "In “%(text)s”, %(number)s could count the dice or be part of a label."
        " Write %(number)sd%(die)s, or put a comma before d%(die)s."
    ),
    "number_or_die": _("“%(text)s” could be the number %(number)s or a d%(number)s. Write the one you mean, alone."),
    "comment_or_dice": _("The dice in “%(text)s” could be a comment or part of the pool. Move them or leave them out."),
    "two_pools": _("“%(text)s” sets one pool against another. Write one pool here."),
    "bad_difficulty": _("A difficulty is dice, or a number from 0 to %(limit)s."),
    "blank_name": _("A name cannot be empty."),
    "long_name": _("A name has at most %(limit)s characters."),
    "duplicate_name": _duplicate,
    "unknown_trait": not_found(
        _("The sheet has no such trait. It may have been renamed or removed: %(name)s"),
        _("That trait or Asset has been removed."),
    ),
    "unknown_set": _("There is no such set of traits."),
    "too_many_traits": _("A sheet holds at most %(limit)s traits."),
    "too_many_scene_assets": _("A scene holds at most %(limit)s Assets."),
    # The pool
    "incomplete_pool": _incomplete,
    "trait_twice": _("%(name)s can be in the pool only once."),
    "ability_exhausted": _("%(name)s is down to d4, and cannot go all out until a rest."),
    "not_pushable": of_stress(_("%(name)s cannot be pushed.")),
    "nothing_to_push": _("There is no stress to push."),
    "no_specialty": _("Pick a Specialty to trust."),
    "asset_is_free": _("%(name)s is an Asset, and joins the pool for free."),
    "set_not_in_pool": _("%(name)s can be bought only if its set is already in the pool."),
    "unknown_sfx": _("No trait in the pool has that SFX."),
    "sfx_twice": _("%(name)s can be used only once a roll."),
    "sfx_target": _("%(name)s needs a die that is in the pool."),
    "sfx_needs_distinction": _("Only a Distinction has SFX, and %(name)s is not one."),
    "too_many_sfx": _("A trait has at most %(limit)s SFX."),
    "bad_sfx_effect": _("An SFX can add a d6, step a die up or double a die."),
    # Reading a roll
    "no_open_roll": _("This roll has already been settled."),
    "no_such_die": _("The roll has no such die."),
    "hitch_chosen": _("A 1 is a hitch: it is neither part of the total nor the effect."),
    "die_twice": _("A die counts only once: in the total or as the effect."),
    "total_size": _("The number of dice in the total must be %(count)s."),
    "effect_is_trusted": _("The trusted Specialty is the effect die."),
    "no_die_to_buy": _("There is no die left to buy."),
    "negative_count": _("A count cannot be negative."),
    "unknown_pick": _("A heroic pick steps the effect up, adds an effect die or activates an opportunity."),
    "too_many_picks": _("Too many heroic picks: this total earns %(earned)s."),
    "effect_past_d12": _("The effect stops at d12."),
    "opportunity_without_pick": _("Each opportunity needs a heroic pick."),
    "opportunity_for_both": _("An opportunity is spent on a stress or on an Asset, not on both."),
    "opportunity_stress": not_found(
        _("An opportunity lowers a basic stress that you hold, and %(name)s is not one."), STRESS_GONE
    ),
    "opportunity_asset": _("%(name)s is already d12."),
    # Tests
    "test_pending": _("%(character)s still has a test to answer."),
    "roll_open": _("%(character)s still has a roll to settle."),
    "difficulty_already_set": _("A test is waiting, and its difficulty is already set."),
    "difficulty_or_challenge": _("A test needs either a difficulty or a Challenge."),
    "no_test": _("No test is waiting."),
    "already_rolled": _("The dice are already thrown."),
    "cannot_give_in": _("There is no giving in when a Challenge attacks."),
    "character_out": _("%(character)s is out of the scene, and makes no tests before rejoining."),
    "character_lost": _("%(character)s is lost, and makes no more tests."),
    "one_burden": _("Only one stress or trauma die joins the difficulty."),
    "static_burden": _("A stress die can join only a difficulty that is rolled."),
    # Challenges
    "unknown_challenge": _("There is no such Challenge."),
    "challenge_over": _("%(name)s is over."),
    "already_acted": _("%(character)s has already faced %(name)s this round."),
    "round_not_over": _("%(name)s attacks once everyone has acted. Still to act: %(count)s."),
    "attack_pending": _("%(name)s is attacking. Turns wait until the attack is settled, or the GM withdraws it."),
    "no_challenge": _("This roll is not against a Challenge."),
    "challenge_lacks_die": _("The Challenge has no d%(die)s."),
    "challenge_die_not_held": _("%(name)s has no d%(die)s."),
    "too_many_targets": _("Each effect die is aimed at one Challenge die."),
    # Stress and Growth
    "stress_not_held": not_found(_("This stress is not held: %(name)s"), STRESS_GONE),
    "trauma_not_held": not_found(_("This trauma is not held: %(name)s"), _("That trauma is no longer held.")),
    "stress_not_basic": _("Only a basic stress is copied to Growth, and %(name)s is special."),
    "d4_stress": _("There is no d4 stress: it starts at d6."),
    "bad_stress_kind": _("A stress is basic, or special and made by the player or the GM."),
    "basic_stress_name": of_stress(_("%(name)s is a basic stress. A special one needs a name of its own.")),
    "d4_growth": _("Growth never holds a d4."),
    "too_much_growth": _("Growth holds at most %(limit)s dice."),
    "growth_not_held": _("Growth holds no d%(die)s."),
    "growth_missing": _growth_missing,
    "growth_empty": _("Growth is empty."),
    "already_reevaluated": _("Motives can be re-evaluated once between rests."),
    "same_motive": _("One Motive rises and a different one falls."),
    "cannot_advance": _("Only an Ability, a Specialty or an Asset can advance."),
    # Borrowed rules
    "not_enough_plot_points": _("Not enough PP: this costs %(cost)s, and there are %(held)s."),
    "hinder_plot_point": _("The PP that Hinder earns cannot be spent on the same roll."),
    "cannot_reopen": _("There is no roll to reopen."),
    "play_moved_on": _("It is too late to spend PP on this roll: play has moved on."),
    "bad_plot_points": _("PP run from 0 to %(limit)s."),
    "no_opportunity": _("The opposition has left no 1 to buy."),
    "no_hitches": _("The last roll has left no hitches to buy."),
    "bad_hitch_count": _("Buy at least one hitch, and at most %(hitches)s."),
    "own_rival": _("A contest needs two different sides."),
    "rival_to_roll": _("It is for %(rival)s to roll now."),
    "not_your_turn": _("It is for %(rival)s to roll or give in now."),
}
