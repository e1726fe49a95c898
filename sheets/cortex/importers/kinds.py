"""How a set is played, going by its kind, where its file does not say."""

import zlib
from collections.abc import Collection
from functools import partial
from itertools import count

from django.utils.text import slugify

from dice.services import cortex, fold
from sheets.cortex.importers.vocabulary import word

# A game has three prime sets, as a rule. They are likeliest to be the first of these that it has.
PRIME = (
    *("distinctions", "attributes", "approaches", "affiliations", "abilities"),
    *("values", "motives", "roles", "skills", "training", "relationships"),
)
PRIME_SETS = 3
# These are rolled even where no trait has been given its die yet.
ROLLED = (*PRIME, "specialties", "powers", "assets")
# Every character of a game has the same traits in these. They start at this die.
FIXED_LISTS = {
    **dict.fromkeys(("attributes", "approaches", "affiliations", "abilities", "values", "motives"), 8),
    "roles": 6,
}


def key_for(title: str, kind: str | None, taken: Collection[str]) -> str:
    """The same title gives the same key in any file, so that a campaign's sets are found by it."""
    slug = slugify(title)[: cortex.MAX_KEY].strip("-_") if word(title).isascii() else ""
    for key in filter(None, (kind, slug)):
        if key not in taken and not cortex.why_not(partial(cortex.check_key, key)):
            return key
    return next(key for salt in count() if (key := f"set-{zlib.crc32(fold(title).encode(), salt):08x}") not in taken)
