"""The names of a table's recent complications, to be offered again (P11)."""

from dice.services import cortex
from sheets.cortex.words.terms import stress_title
from tables import log
from tables.models import Table

# How many entries back it looks, and how many names it gives.
LOOKS_BACK = 500
MAX_NAMES = 8
# Each has `complication` in its outcome if it named one.
NAMING = tuple(
    f"cortex/{name}"
    for name in (
        "buy-hitches",
        "take-complication",
        "add-scene-complication",
        "spend-doom",
        "call-test",
        "challenge-attack",
        "start-contest",
    )
)


def recent_complications(table: Table) -> list[str]:
    """The latest first, from what every member has seen."""
    entries = log.public(table).filter(sequence__gt=table.sequence - LOOKS_BACK, action__in=NAMING, undone=False)
    names: dict[str, str] = {}
    for name in entries.order_by("-sequence").values_list("outcome__complication", flat=True):
        if name:
            names.setdefault(cortex.fold(str(name)), stress_title(str(name)))
    return list(names.values())[:MAX_NAMES]
