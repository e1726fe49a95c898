"""A session's summary, made from what everyone saw of its log."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.journal.models import Session
from sheets.games import GAMES
from sheets.scenes import summary as scenes
from sheets.summaries import Section
from tables import log
from tables.log import BriefEntry
from tables.registry import Data
from tables.undo import ENTRIES

# The table is locked while they are read. A session that nobody ended may have far more.
MAX_ENTRIES = 5000
# Of one section.
MAX_LINES = 50
CUT_SHORT = Section(
    "cut-short",
    gettext_lazy("A long session"),
    lambda entries: [{"count": len(entries)}] if len(entries) == MAX_ENTRIES else [],
    lambda facts: _("This tells only of its last %(count)s entries.") % facts,
)


def _names(names: Sequence[str]) -> list[Data]:
    return [{"name": name} for name in dict.fromkeys(names) if name]


@cache
def sections() -> tuple[Section, ...]:
    return (
        Section(
            "came",
            gettext_lazy("Who came"),
            lambda entries: _names([each.actor_name for each in entries]),
            itemgetter("name"),
        ),
        Section("characters", gettext_lazy("Characters"), _characters, itemgetter("name")),
        *scenes.SECTIONS,
        *(section for game in GAMES.values() for section in game.summary),
        CUT_SHORT,
    )


def _characters(entries: Sequence[BriefEntry]) -> list[Data]:
    """Those who made a move of a game or threw dice, each under their latest name."""
    moves = (entry for entry in entries if "/" in entry.action or entry.thrown)
    return _names([*{entry.character_id or entry.character_name: entry.character_name for entry in moves}.values()])


def summarise(session: Session) -> Data:
    standing = log.public(session.table).filter(sequence__gte=session.first, undone=False).exclude(kind=ENTRIES.name)
    rows = standing.order_by("-sequence").values_list(*BriefEntry._fields)[:MAX_ENTRIES]
    entries = [BriefEntry(*row) for row in rows][::-1]
    return {section.key: lines[:MAX_LINES] for section in sections() if (lines := section.gather(entries))}


def worded(summary: Data) -> list[Data]:
    return [
        {"key": section.key, "title": str(section.title), "lines": [str(section.words(facts)) for facts in lines]}
        for section in sections()
        if (lines := summary.get(section.key))
    ]
