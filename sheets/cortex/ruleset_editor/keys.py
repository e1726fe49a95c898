"""Keys for new sets. Traits follow their set's key, so a new set must not take one that means something else."""

from collections.abc import Mapping
from functools import cache

from django.utils.translation import pgettext_lazy

from dice.services import cortex
from sheets.cortex.words.terms import SETS
from tables.registry import Data
from tables.wording import keys_by_title

# Other tables and other tools know these sets by their keys.
WELL_KNOWN = {
    **{key: SETS[key] for key in cortex.TRAIT_SETS},
    "attributes": pgettext_lazy("trait set", "Attributes"),
    "values": pgettext_lazy("trait set", "Values"),
    "skills": pgettext_lazy("trait set", "Skills"),
}


@cache
def _keys_by_title() -> dict[str, str]:
    return keys_by_title(WELL_KNOWN, cortex.fold)


def _well_known(title: str) -> str | None:
    return _keys_by_title().get(cortex.fold(title))


def keys_for(sets: list[Data], in_use: Mapping[str, str]) -> list[str]:
    """One for each of a draft's sets. `in_use` has the titles that keys have at the table."""
    keys = [row["key"] for row in sets]
    for place, row in enumerate(sets):
        if not row["key"]:
            own, usual = f"set-{row['row'][:10]}", _well_known(row["title"])
            is_free = usual and usual not in keys and _well_known(in_use.get(usual, usual)) == usual
            keys[place] = usual if usual and is_free and own not in in_use else own
    return keys
