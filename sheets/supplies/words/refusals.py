"""Why supplies say no."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from core.ids import looks_like_id
from core.refusals import Wording
from sheets.supplies.words.terms import coins_title, counted_coins, die_title, title_in
from tables.registry import Data

_AMOUNTS: dict[str, Callable[[str], str]] = {"price": counted_coins, "coins": coins_title}


def _of_item(text: StrOrPromise) -> Callable[[Data], str]:
    def words(details: Data) -> str:
        dice = {name: die_title(details[name]) for name in ("die", "standard") if name in details}
        amounts = {name: title(details[name]) for name, title in _AMOUNTS.items() if name in details}
        return str(text) % (dice | amounts | {"item": title_in(details)})

    return words


def _of_coins(text: StrOrPromise) -> Callable[[Data], str]:
    return lambda details: (
        str(text) % {name: counted_coins(details[name]) for name in ("coins", "limit") if name in details}
    )


def _unknown(text: StrOrPromise, field: str) -> Callable[[Data], str]:
    """A page names things by id, which would tell its reader nothing."""
    gone = _("This item is not here any more.")
    return lambda details: str(gone) if looks_like_id(details[field]) else str(text) % details


_TOO_MUCH = _of_coins(_("A purse holds at most %(limit)s."))

WORDINGS: dict[str, Wording] = {
    # Dice and their use
    "die_off_chain": _("A usage die is Ud4, Ud6, Ud8, Ud10, Ud12 or Ud20."),
    "supply_step_size": _("A step is 1 or -1."),
    "supply_not_held": _of_item(_("%(item)s: none left. Buy or find some first.")),
    "not_ammunition": _of_item(_("%(item)s: only ammunition waits for the end of a fight.")),
    "not_food": _of_item(_("%(item)s: only food is rolled at the end of a day.")),
    "too_many_supplies": _("A character or a stash holds at most %(limit)s usage dice."),
    # The shop
    "already_held": _of_item(_("%(item)s: another die can be bought only once this one is Ud20. It is %(die)s now.")),
    "nothing_to_refill": _of_item(_("%(item)s: a refill needs a die that is left. What ran out must be bought again.")),
    "nothing_to_upgrade": _of_item(_("%(item)s: none left. Buy or find some first.")),
    "not_below_standard": _of_item(_("%(item)s: only a die below the standard %(standard)s can be refilled.")),
    "below_standard": _of_item(_("%(item)s: refill to the standard %(standard)s before upgrading.")),
    "supply_at_largest": _of_item(_("%(item)s: %(die)s is the largest die. For more, buy another one.")),
    "not_for_sale": _of_item(_("%(item)s: not for sale at this table. The GM can put it on the item list.")),
    "not_enough_coins": _of_item(_("Not enough coins: this costs %(price)s, and the purse holds %(coins)s.")),
    # Coins
    "purse_overdrawn": _of_coins(_("Not enough coins: the purse holds only %(coins)s.")),
    "purse_full": _TOO_MUCH,
    "amount_too_large": _TOO_MUCH,
    "amount_empty": _("Enter an amount, such as 12 or 2.50."),
    "amount_negative": _("An amount cannot be negative."),
    "amount_unreadable": _("“%(text)s” is not an amount. Write it like 12 or 2.50."),
    "amount_too_precise": _("An amount has at most two decimals."),
    "amount_ambiguous": _("“%(text)s” can be read two ways. Write %(thousands)s, or use at most two decimals."),
    # The item list
    "unknown_item": _unknown(_("This table has no such item: %(item)s"), "item"),
    "item_unnamed": _("An item needs a name."),
    "item_name_taken": _of_item(_("The list already has an item with this name: %(item)s")),
    "unknown_item_kind": _("An item is ammunition, food or something else."),
    "weight_out_of_range": _("A weight runs from 0 to %(limit)s."),
    "too_many_items": _("A shop sells at most %(limit)s items."),
    # Gear and counters
    "gear_not_held": _unknown(_("There is no such gear here: %(name)s"), "name"),
    "not_that_many": _("%(name)s: only %(number)s left."),
    "pieces_out_of_range": _("%(name)s: a line holds from 1 to %(limit)s pieces."),
    "too_much_gear": _("There is room for at most %(limit)s lines of gear."),
    "unknown_counter": _unknown(_("There is no such counter: %(name)s"), "name"),
    "counter_name_taken": _("There is already a counter called %(name)s."),
    "too_many_counters": _("A character has at most %(limit)s counters."),
    "counter_full": _("%(name)s: already at the maximum of %(maximum)s."),
    "count_above_maximum": _("%(name)s: the value cannot be above the maximum of %(maximum)s."),
    "count_out_of_range": _("%(name)s: a counter goes no further than %(limit)s either way."),
    # Giving and splitting
    "receiver_has_one": _of_item(_("%(item)s: the receiver has a %(die)s, and can take another only at Ud20.")),
    "amount_zero": _("Enter an amount above zero."),
    "nobody_to_share": _("Choose at least one character to get a share."),
    "too_little_to_split": lambda details: (
        str(_("That is too little to split %(ways)s ways: %(coins)s."))
        % (details | {"coins": coins_title(details["coins"])})
    ),
    # Companions
    "unknown_companion": _("There is no such companion: %(name)s"),
    "companion_unnamed": _("A companion needs a name."),
    "companion_name_taken": _("There is already a companion called %(name)s."),
    "too_many_companions": _("A character has at most %(limit)s companions."),
}
