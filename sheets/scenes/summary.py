"""Scenes and foes in a session's summary."""

from collections.abc import Sequence
from operator import itemgetter

from django.utils.translation import gettext_lazy as _

from sheets.summaries import Section
from tables.models import Entry
from tables.registry import Data


def _scenes(entries: Sequence[Entry]) -> list[Data]:
    return [{"name": entry.outcome["scene_name"]} for entry in entries if entry.action == "start-scene"]


def _foes_out(entries: Sequence[Entry]) -> list[Data]:
    latest = {}
    for entry in entries:
        match entry.outcome:
            case {"foe": {"id": str(id), "name": str(name), "out": out}}:
                latest[id] = name if out else ""
    return [{"name": name} for name in latest.values() if name]


SECTIONS = (
    Section("scenes", _("Scenes"), _scenes, itemgetter("name")),
    Section("foes", _("Foes taken out"), _foes_out, itemgetter("name")),
)
