"""Supplies in a session's summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from dice.services import Refusal, supplies
from sheets.summaries import Section
from sheets.supplies.words.terms import counted_coins, title_in
from tables.log import BriefEntry
from tables.registry import Data

ROLLS = ("supplies/use", "supplies/end-fight", "supplies/end-day")


def _members(entries: Sequence[BriefEntry]) -> Iterator[tuple[str, Data]]:
    """Each character's part of each roll, their own or the party's."""
    for entry in (entry for entry in entries if entry.action in ROLLS):
        if entry.kind == "campaigns":
            yield from ((member["name"], member) for member in entry.outcome["characters"])
        else:
            yield entry.name, entry.outcome


def _ran_out(entries: Sequence[BriefEntry]) -> list[Data]:
    items: dict[str, list[Data]] = {}
    hungry: Counter[str] = Counter()
    for name, outcome in _members(entries):
        hungry[name] += bool(outcome.get("hungry") and not outcome.get("earlier"))
        for roll in outcome.get("rolls", ()):
            match roll:
                case {"after": None, "item": str(item), "name": str(title)} if not roll.get("reserve"):
                    items.setdefault(name, []).append({"item": item, "name": title})
    lines: list[Data] = [{"name": name, "items": each} for name, each in items.items()]
    return lines + [{"name": name, "nights": count} for name, count in hungry.items() if count]


def _words(facts: Data) -> str:
    if "nights" in facts:
        return (
            ngettext("%(name)s: %(nights)s hungry night.", "%(name)s: %(nights)s hungry nights.", facts["nights"])
            % facts
        )
    return _("%(name)s: %(text)s.") % {
        "name": facts["name"],
        "text": ", ".join(dict.fromkeys(map(title_in, facts["items"]))),
    }


def _shared_out(split: Data) -> Decimal:
    try:
        return supplies.read_amount(split["coins"]) - supplies.read_amount(split.get("left"))
    except Refusal:
        # An imported line's amounts are not checked.
        return Decimal(0)


def _expedition(entries: Sequence[BriefEntry]) -> list[Data]:
    days = sum(entry.action == "supplies/end-day" and "day" in entry.outcome for entry in entries)
    coins = sum(_shared_out(entry.outcome) for entry in entries if entry.action == "supplies/split")
    return [facts for facts in ({"days": days}, {"coins": coins and str(coins)}) if all(facts.values())]


def _expedition_words(facts: Data) -> str:
    if "days" in facts:
        return ngettext("%(days)s day went by.", "%(days)s days went by.", facts["days"]) % facts
    return _("The party shared out %(coins)s.") % {"coins": counted_coins(facts["coins"])}


SECTIONS = (
    Section("supplies/expedition", gettext_lazy("The expedition"), _expedition, _expedition_words),
    Section("supplies/ran-out", gettext_lazy("What ran out"), _ran_out, _words),
)
