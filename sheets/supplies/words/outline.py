"""Supplies as plain text."""

from django.utils.translation import gettext as _

from sheets.supplies.words.terms import coins_title, counter_title, die_title, gear_title, out_of
from tables.registry import Data


def outline(shown: Data) -> list[tuple[str, list[str]]]:
    totals = [
        _("Coins: %(coins)s") % {"coins": coins_title(shown["coins"])},
        _("Load: %(load)s") % {"load": out_of(shown["load"], shown["capacity"])},
    ]
    dice = [f"{supply['title']} {die_title(supply['die'])}" for supply in shown["supplies"]]
    companions = [companion["name"] for companion in shown["companions"]]
    sections = [
        (_("Counters"), [counter_title(counter) for counter in shown["counters"]]),
        (_("Supplies"), [*dice, *totals]),
        (_("Gear"), [_gear_line(gear) for gear in shown["gear"]]),
        (_("Companions"), companions),
    ]
    return [(title, lines) for title, lines in sections if lines]


def _gear_line(gear: Data) -> str:
    return " · ".join(filter(None, [gear_title(gear), _("Load: %(load)s") % {"load": gear["load"]}, gear["note"]]))
