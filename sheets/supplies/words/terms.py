"""The names of items, dice and amounts."""

from decimal import Decimal
from functools import cache

from django.utils.formats import number_format
from django.utils.translation import npgettext, pgettext, pgettext_lazy

from dice.services import fold, supplies
from tables.registry import Data
from tables.wording import keys_by_title

TITLES = {
    "arrows": pgettext_lazy("item", "Arrows"),
    "bolts": pgettext_lazy("item", "Bolts"),
    "bullets": pgettext_lazy("item", "Bullets"),
    "rations": pgettext_lazy("item", "Ordinary rations"),
    "dry_rations": pgettext_lazy("item", "Dry rations"),
    "oil": pgettext_lazy("item", "Flasks of oil"),
    "torches": pgettext_lazy("item", "Torches"),
}
KINDS = {
    "ammunition": pgettext_lazy("kind of item", "Ammunition"),
    "food": pgettext_lazy("kind of item", "Food"),
    "other": pgettext_lazy("kind of item", "Other"),
}


def title_in(details: Data) -> str:
    """The title of the item that an outcome or a refusal names."""
    return details["name"] or str(TITLES[details["item"]])


def title_of(item: supplies.Item) -> str:
    return title_in(item.details)


def standard_key(title: str) -> str | None:
    """The key of the standard item that has this title in any of our languages."""
    return _keys_by_title().get(fold(title))


@cache
def _keys_by_title() -> dict[str, str]:
    keys = keys_by_title(TITLES, fold)
    return {title: key for title, key in keys.items() if title not in supplies.SHORTHAND_KEYS}


def die_title(size: int) -> str:
    return pgettext("usage die", "Ud%(size)s") % {"size": size}


def coins_title(amount: Decimal | str, *, grouped: bool = True) -> str:
    """In the reader's locale, with no decimals on a whole amount. Ungrouped, it always reads back when typed."""
    coins = Decimal(amount)
    return number_format(coins, decimal_pos=2 if coins % 1 else 0, force_grouping=grouped)


def counted_coins(amount: Decimal | str) -> str:
    """With its unit, as what is paid, added or taken. In Russian a fraction takes the form that 2 takes."""
    coins = Decimal(amount)
    text = npgettext("paid, added or taken", "%(amount)s coin", "%(amount)s coins", 2 if coins % 1 else int(coins))
    return text % {"amount": coins_title(coins)}


def gear_title(gear: Data) -> str:
    return gear["name"] if gear["number"] == 1 else f"{gear['name']} ×{gear['number']}"


def quoted_gear(gear: Data) -> str:
    """For the middle of a sentence, where Russian would otherwise have to decline it."""
    return gear_title(gear | {"name": pgettext("the name of gear", "“%(name)s”") % {"name": gear["name"]}})


def out_of(value: int, limit: int | None) -> str:
    number = str(value).replace("-", "\N{MINUS SIGN}")
    return number if limit is None else f"{number}/{limit}"


def count_title(counter: Data) -> str:
    return out_of(counter["value"], counter["maximum"])


def counter_title(counter: Data) -> str:
    return f"{counter['name']} {count_title(counter)}"
