"""Whom a crew is waiting on: a roll that the Navigator called, and the Navigator's answer to a return."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy as _

from sheets.frequencies.store import KEY
from sheets.selectors import characters_at
from sheets.waiting import Wait, sets
from tables.models import Table
from tables.registry import Data

WAITING_FIELDS = frozenset({"frequencies.frequenciessheet.call", "frequencies.frequenciessheet.returning"})


def waits(tables: Sequence[Table]) -> Iterator[Wait]:
    for table in tables:
        for character in characters_at(table):
            if character.system != KEY:
                continue
            row = character.frequencies
            if row.call:
                wording = _("The Navigator calls for a roll")
                yield Wait(table, character, "roll", wording, {row.id: _calls}, about=row.call["about"])
            if row.returning:
                wording = _("Answer the request to return")
                yield Wait(table, character, "return", wording, {row.id: sets("returning")}, for_gms=True)


def _calls(before: Data, after: Data) -> bool:
    """A grant changes a call too, but makes it no new one."""
    earlier, call = before.get("call"), after.get("call")
    return bool(call and not (earlier and earlier["about"] == call["about"]))
