"""A roll for outsiders, which says that there was help, and not whose."""

from sheets.frequencies.words import lines
from sheets.frequencies.words.terms import RESULTS
from tables.models import Entry
from tables.rolls import Told, tells


@tells("frequencies/roll")
def _roll(entry: Entry) -> Told:
    helped = bool(entry.outcome.get("synchronised") or entry.outcome["helpers"])
    outcome = entry.outcome | {"helpers": [], "synchronised": helped}
    words = lines.roll(Entry(character_name=entry.character_name, outcome=outcome))
    return Told(words, outcome, verdict=str(RESULTS[outcome["result"]]))
