"""Frequencies' sections of a session's summary."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dice.services import frequencies
from sheets.frequencies.actions.navigating import note_complication
from sheets.frequencies.actions.rolling import roll
from sheets.frequencies.actions.scrambling import scramble
from sheets.frequencies.actions.slipping import approve_return, ask_return, slip
from sheets.frequencies.words.terms import TITLES
from sheets.summaries import Section, best_and_worst
from tables import log
from tables.log import BriefEntry
from tables.registry import Data

# Their keys are stored with each summary.
TURNS = {
    "off_signal": gettext_lazy("goes Off Signal"),
    "slipped": gettext_lazy("slips out of the universe"),
    "returned": gettext_lazy("returns, changed"),
}


def _turn(entry: BriefEntry) -> str | None:
    if entry.action == scramble.name and entry.outcome.get("off_signal"):
        return "off_signal"
    if entry.action in (ask_return.name, approve_return.name) and entry.outcome["status"] == frequencies.Status.ACTIVE:
        return "returned"
    return "slipped" if entry.action == slip.name else None


def _harm(entries: Sequence[BriefEntry]) -> list[Data]:
    harmed: dict[str, Data] = {}
    for entry in entries:
        scrambled = entry.outcome.get("frequency") if entry.action == scramble.name else None
        turn = _turn(entry)
        if not (turn or scrambled in TITLES):
            continue
        facts = harmed.setdefault(entry.character_id or entry.name, {"scrambled": [], "turns": []})
        facts["name"] = entry.name
        if scrambled in TITLES:
            facts["scrambled"].append(scrambled)
        if turn and turn not in facts["turns"]:
            facts["turns"].append(turn)
    return list(harmed.values())


def _harm_words(facts: Data) -> str:
    counts: Counter[str] = Counter(facts["scrambled"])
    lost = ", ".join(f"{TITLES[name]} ×{times}" if times > 1 else str(TITLES[name]) for name, times in counts.items())
    scrambled = [_("has %(frequencies)s scrambled") % {"frequencies": lost}] if lost else []
    told = [*scrambled, *(str(TURNS[turn]) for turn in facts["turns"])]
    return f"{facts['name']} {', '.join(told)}."


def _complications(entries: Sequence[BriefEntry]) -> list[Data]:
    """A later note on the same roll replaces the earlier."""
    noted = (entry for entry in entries if entry.action == note_complication.name)
    return list({str(entry.outcome.get("roll", entry.id)): log.quoted(entry) for entry in noted}.values())


def _rank(entry: BriefEntry) -> tuple[int, int] | None:
    """Among equal successes, the fewer the dice the better the luck."""
    if entry.action != roll.name:
        return None
    pool = frequencies.Pool(len(entry.outcome["dice"]), entry.outcome["threshold"])
    return sum(pool.counts(each["face"]) for each in entry.outcome["dice"]), -pool.dice


SECTIONS = (
    Section("frequencies/harm", gettext_lazy("Lost in the static"), _harm, _harm_words),
    Section("frequencies/complications", gettext_lazy("Complications"), _complications, log.quoted_words),
    best_and_worst("frequencies/rolls", _rank),
)
