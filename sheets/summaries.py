"""What a session's summary is made of. Like an entry, it keeps facts and is worded when read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from tables import log
from tables.log import BriefEntry
from tables.registry import Data


@dataclass(frozen=True)
class Section:
    # Stored with each summary, so it must never change.
    key: str
    title: StrOrPromise
    # The facts of each line, as JSON. It is given the entries that stand and that everyone saw, oldest first. An
    # imported one can be worded, but may lack whatever its words do not need.
    gather: Callable[[Sequence[BriefEntry]], list[Data]]
    words: Callable[[Data], str]


def best_and_worst(
    key: str, rank: Callable[[BriefEntry], Any], among: Callable[[Sequence[BriefEntry]], list[BriefEntry]] = list
) -> Section:
    """`rank` is higher for a better roll, and None for an entry that is not one of the game's rolls."""

    def gather(entries: Sequence[BriefEntry]) -> list[Data]:
        rolls = sorted(
            ((ranked, entry) for entry in among(entries) if (ranked := rank(entry)) is not None), key=itemgetter(0)
        )
        found = [{"best": True, "entry": log.quoted(entry)} for _ranked, entry in rolls[-1:]]
        if rolls and rolls[0][0] != rolls[-1][0]:
            found.append({"best": False, "entry": log.quoted(rolls[0][1])})
        return found

    def words(facts: Data) -> str:
        text = _("Best: %(line)s") if facts["best"] else _("Worst: %(line)s")
        return text % {"line": log.quoted_words(facts["entry"])}

    return Section(key, gettext_lazy("Rolls to remember"), gather, words)
