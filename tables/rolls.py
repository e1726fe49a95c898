"""Which entries are rolls, and what of one may be told to outsiders."""

from collections.abc import Callable
from dataclasses import dataclass

from tables import log
from tables.models import Entry
from tables.registry import Data, action_of


@dataclass(frozen=True)
class Told:
    words: str
    # As much as its action's `shows` needs.
    outcome: Data
    total: int | None = None
    verdict: str = ""


# By an action's name. A game's `outsiders` module adds each roll whose line can name more than the roll.
TELLERS: dict[str, Callable[[Entry], Told]] = {}


def tells(*names: str) -> Callable[[Callable[[Entry], Told]], None]:
    return lambda teller: TELLERS.update(dict.fromkeys(names, teller))


def told(entry: Entry) -> Told:
    if teller := TELLERS.get(entry.action):
        return teller(entry)
    return Told(log.item_words(entry), entry.outcome, entry.outcome.get("total"))


def earlier_id(entry: Entry) -> str:
    """The entry of the same roll that it keeps, throws again or adds a die to, if any."""
    return log.continued(entry).get("entry") or entry.outcome.get("amends") or ""


def is_roll(entry: Entry) -> bool:
    return bool(action_of(entry).shows and (entry.thrown or earlier_id(entry)))


def is_on_record(entry: Entry) -> bool:
    """False for a line that came from a file, or whose changes were erased with an account: the two look alike."""
    return entry.undoable or not action_of(entry).undoable
