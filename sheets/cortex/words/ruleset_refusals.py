"""Why a ruleset, or a rule that comes with one (P1 to P9, P16), says no."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from core.refusals import Wording
from sheets.cortex.words.terms import MOVES, stress_title
from tables.registry import Data


def _of_move(text: StrOrPromise) -> Callable[[Data], str]:
    return lambda details: str(text) % (details | {"move": MOVES.get(details["move"], details["move"])})


WORDINGS: dict[str, Wording] = {
    # The ruleset
    "set_count": _("A ruleset has at least one set of traits, and at most %(limit)s."),
    "too_many_tracks": _("A ruleset has at most %(limit)s stress tracks."),
    "unknown_option": _("“%(value)s” is not an option here. Choose one of: %(choices)s."),
    "bad_set_key": _(
        "“%(key)s” cannot be a set's key. A key is up to %(limit)s lower-case Latin letters, digits, - and _,"
        " begins with a letter, and is none of: %(reserved)s."
    ),
    "bad_set_title": _("A set needs a title of at most %(limit)s characters."),
    "set_key_twice": _("Two sets have the key “%(name)s”."),
    "set_title_twice": _("Two sets are called %(name)s."),
    "bad_track_renaming": _("%(name)s: a renaming joins one old stress track to one new one."),
    "track_twice": lambda details: (
        str(_("Two stress tracks are called %(name)s.")) % {"name": stress_title(details["name"])}
    ),
    "nothing_to_roll": _("At least one set must give dice to the pool."),
    "prime_not_rolled": _("%(title)s gives no dice to the pool, so it cannot be a prime set."),
    "moves_not_rolled": _("%(title)s gives no dice to the pool, so it cannot have moves."),
    "challenge_needs_statements": _("%(title)s has no statements to challenge."),
    "sum_needs_dice": _("%(title)s has no dice to keep at a constant sum."),
    "trust_needs_effect": _("A trait of %(title)s cannot be trusted as the effect die, since this ruleset has none."),
    "stress_on_no_set": _("Stress can lie only on a set that gives dice to the pool, and “%(key)s” is not one."),
    "trauma_needs_stress": _("Trauma comes from stress, and this ruleset has none."),
    "push_needs_stress": _("This ruleset has no stress to push."),
    "hack_only": _("Only the Cortex hack has this rule."),
    "no_growth": _("This ruleset has no Growth."),
    "no_trauma": _("This ruleset has no trauma."),
    "set_cannot_advance": _("The traits of that set do not advance."),
    "no_pushing": _("In this ruleset, stress cannot be pushed."),
    # Traits
    "ambiguous_trait": _("Several things on this sheet are called %(name)s. Give its id."),
    "bad_dice_count": _("%(name)s can have from 1 to %(limit)s dice."),
    "bad_counter": _(
        "%(name)s: a counter runs from 0 to %(limit)s, or to its boxes, of which there are up to %(boxes)s."
    ),
    "sub_traits_too_deep": _("%(name)s cannot go there: a sub-trait has no sub-traits of its own."),
    "set_is_dropped": _("The ruleset no longer has the set %(title)s. Move %(name)s to another set to use it."),
    "trait_has_no_die": _("%(name)s has no die to roll or step."),
    "shut_down": _("%(name)s is shut down."),
    "not_shut_down": _("%(name)s is not shut down."),
    "parent_shut_down": _("%(name)s is shut down as part of %(parent)s. Restore that."),
    "no_counter": _("%(name)s has no counter and no boxes."),
    "by_or_to": _("Give either the change or the new number."),
    "off_counter": _("%(name)s runs from 0 to %(limit)s."),
    # The pool
    "empty_pool": _("Pick at least one die to roll."),
    "trait_is_free": _("%(name)s joins the pool for free."),
    "parent_missing": _("%(name)s joins the pool only together with %(parent)s."),
    "set_lacks_move": _of_move(_("%(title)s does not have the move “%(move)s”.")),
    "move_twice": _of_move(_("A roll can have the move “%(move)s” only once.")),
    "move_needs_trait": _("For this move, pick a trait from %(title)s."),
    "one_move_a_trait": _("A trait of %(title)s takes one move at a time."),
    "scene_asset_move": _("%(name)s belongs to the scene, and takes no move."),
    "bad_split": _("A die splits into two or three."),
    "split_too_small": _("To split into %(count)s, %(name)s must be d%(die)s or larger."),
    "nothing_kept": _("A total is made of at least one die."),
    "no_effect_die": _("This ruleset has no effect die."),
    "only_step_up": _("In this ruleset, a heroic success only steps the effect up."),
    # Resources
    "trait_is_resource": _("%(name)s is a resource: its dice are committed to a roll, and do not join the pool."),
    "not_a_resource": _("%(name)s is not a resource."),
    "resource_count": _("Name at least one resource die."),
    "resource_spent": _("%(name)s has too few dice left: %(left)s."),
    "resource_not_spent": _("%(name)s has fewer dice to regain: %(spent)s."),
    # Statements
    "not_challenged": _("The statement of %(name)s has not been challenged."),
    "statement_unchanged": _("Write a new statement, or keep this one and the lower die."),
    "one_must_rise": _("As %(name)s falls, another trait of its set rises. Choose one that is below d12."),
    "none_rises": _("No other trait rises as %(name)s falls."),
    # SFX
    "bad_sfx_terms": _("%(name)s has a cost or a benefit that no SFX can have."),
    "no_such_sfx": _("The sheet has no such SFX."),
    "sfx_locked": _("%(name)s is locked."),
    "shutdown_twice": _("%(name)s can be shut down only once, so it pays for one SFX."),
    "sfx_needs_roll": _("%(name)s changes a roll, so it is used with one."),
    "sfx_after_roll": _("%(name)s is a reroll, so it is used once the dice are thrown."),
    "sfx_no_reroll": _("%(name)s gives no reroll."),
}
