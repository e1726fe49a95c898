"""Scenes and foes in a session's summary."""

from collections.abc import Sequence
from operator import itemgetter

from django.utils.translation import gettext_lazy as _

from sheets.summaries import Section
from tables.log import BriefEntry
from tables.registry import Data


def _scenes(entries: Sequence[BriefEntry]) -> list[Data]:
    """One that was running already counts too, unless it gave way before any die was thrown or word said."""
    names, carried = list[str](), ""
    for entry in entries:
        if entry.action == "start-session":
            carried = entry.outcome.get("scene_name", "")
        elif entry.action == "start-scene":
            names, carried = [*names, entry.outcome["scene_name"]], ""
        elif entry.action.rpartition("/")[2] == "end-scene" or entry.outcome.get("ends_scene"):
            carried = ""
        elif carried and (entry.thrown or entry.action == "say"):
            names, carried = [*names, carried], ""
    return [{"name": name} for name in (*names, carried) if name]


def _foes_out(entries: Sequence[BriefEntry]) -> list[Data]:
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
