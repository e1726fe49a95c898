"""Another tool's SFX as ours, with what their wording plainly says."""

import re

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex
from sheets.cortex.importers.foreign import Sfx
from sheets.cortex.importers.remarks import Names, Remarks
from sheets.cortex.importers.vocabulary import word
from tables.registry import Data

_HINDER_NAMES = {"hinder", "помеха", "entrave"}
_STOCK_HINDER = re.compile(
    r"((gain|earn) (a|one|1) (pp|plot point) when you switch out this distinction['’]s d8 for a d4\.?)?", re.IGNORECASE
)
_COSTS_ONE = re.compile(
    r"(spend (a|one|1) (pp|plot point) to|потратьте (1 |одно )?(pp|очко сюжета),? чтобы"
    r"|dépensez (un|1) (pi|pp|point d['’]intrigue) pour) ",
    re.IGNORECASE,
)


def is_stock_hinder(sfx: Sfx) -> bool:
    """Every Distinction here can hinder (C6). One that a player reworded is kept for its words."""
    return word(sfx.name) in _HINDER_NAMES and bool(_STOCK_HINDER.fullmatch(sfx.text))


def sfx_rows(given: list[Sfx], remarks: Remarks, *, of: str) -> list[Data]:
    rows: list[Data] = []
    taken: Names = {}
    for sfx in filter(str, given):
        if len(rows) >= cortex.MAX_SFX:
            message = _("“%(name)s” has more than %(limit)s SFX. The rest are in the notes.")
            remarks.warn(message, keep=f"{of} — {sfx}", limit=cortex.MAX_SFX, name=of)
            continue
        name = remarks.free_name(sfx.name or _("SFX %(number)s") % {"number": len(taken) + 1}, taken)
        description = remarks.fitted(sfx.description, limits.DESCRIPTION, name=name)
        row = {"name": name, "description": description, "cost": int(bool(_COSTS_ONE.match(description))), "effect": ""}
        rows.append(row | ({"locked": True} if sfx.locked else {}))
    return rows
