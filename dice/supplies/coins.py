"""Exact coins, and amounts as people type them."""

import re
from decimal import Decimal

from dice.names import visible
from dice.refusal import Invalid

CENT = Decimal("0.01")
MAX_COINS = Decimal("999999999.99")
_MAX_LENGTH = 40

_SIGNS = {"+": 1, "-": -1, "\u2212": -1, "\u2013": -1}
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_PLAIN = re.compile(r"(?=.?[0-9])(?P<whole>[0-9]*)(?:[.,](?P<part>[0-9]*))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[ .,'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*)(?:(?!(?P=mark))[.,](?P<part>[0-9]*))?"
)


def format_coins(amount: Decimal) -> str:
    """The amount as the API writes it: "7.50"."""
    return f"{amount:.2f}"


def checked_amount(amount: Decimal, *, signed: bool = False) -> Decimal:
    """The same amount with two decimals, provided that a purse could hold it."""
    if not amount.is_finite():
        raise Invalid("amount_unreadable", text=str(amount))
    if amount.copy_abs() > MAX_COINS:
        raise Invalid("amount_too_large", limit=format_coins(MAX_COINS))
    if amount < 0 and not signed:
        raise Invalid("amount_negative")
    if amount != amount.quantize(CENT):
        raise Invalid("amount_too_precise", text=str(amount)[:_MAX_LENGTH])
    return amount.quantize(CENT) + 0  # Adding 0 turns -0.00 into 0.00.


def read_amount(typed: object, *, signed: bool = False) -> Decimal:
    """Coins from text such as "2,5", "2.50" or " 1 000 ", or from a JSON number.

    The reading is the same in every language. "1,000" is a thousand to some and one to others, so it is refused.
    """
    if isinstance(typed, str):
        return checked_amount(_read_text(typed), signed=signed)
    if isinstance(typed, bool) or not isinstance(typed, int | float | Decimal):
        raise Invalid("amount_unreadable", text=str(typed)[:_MAX_LENGTH])
    return checked_amount(Decimal(repr(typed) if isinstance(typed, float) else typed), signed=signed)


def _read_text(typed: str) -> Decimal:
    text = " ".join(visible(typed).split())
    if not text:
        raise Invalid("amount_empty")
    sign = _SIGNS.get(text[0], 1)
    digits = text[1:].lstrip() if text[0] in _SIGNS else text
    if _AMBIGUOUS.fullmatch(digits):
        whole, part = re.split("[.,]", digits)
        raise Invalid("amount_ambiguous", text=text, thousands=f"{whole} {part}")
    match = _PLAIN.fullmatch(digits) or _GROUPED.fullmatch(digits)
    if not match:
        raise Invalid("amount_unreadable", text=text[:_MAX_LENGTH])
    whole = re.sub("[^0-9]", "", match["whole"])
    return Decimal(f"{'-' if sign < 0 else ''}{whole or 0}.{match['part'] or 0}")
