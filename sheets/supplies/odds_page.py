"""How long each usage die lasts."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate

from django.http import QueryDict

from dice.services import supplies
from sheets.chances import percent
from sheets.reference.odds import columns, odds_part
from sheets.supplies.store import KEY
from tables.registry import Data

USUAL_DIE = 8
MAX_LABELS = 15


def _row(die: int) -> Data:
    gone = list(accumulate(supplies.life(die)))
    return {
        "die": die,
        "shrinks": percent(supplies.shrink_chance(die)),
        "mean": round(supplies.expected_uses(die)),
        # The middle four fifths of all lives.
        "least": bisect_left(gone, Fraction(1, 10)) + 1,
        "most": bisect_left(gone, Fraction(9, 10)) + 1,
    }


@odds_part(KEY)
def life_odds(query: QueryDict) -> Data:
    die = {str(die): die for die in supplies.CHAIN}.get(query.get("die", ""), USUAL_DIE)
    life = supplies.life(die)
    label_every = 1 if len(life) <= MAX_LABELS else 5 if len(life) <= 3 * MAX_LABELS else 10
    return {
        "die": die,
        "rows": [_row(die) for die in supplies.CHAIN],
        "chart": columns(life, first=1, label_every=label_every),
    }
