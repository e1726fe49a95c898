"""Milestones and session records, as a character's document has them (P21)."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import CharField, IntegerField

from core.ids import new_id
from core.inputs import Input, Name
from dice.services import cortex
from sheets.cortex.fields import Flag
from sheets.sessions import session_titles
from tables.models import Table
from tables.registry import Data

TRIGGERS = {xp: f"xp_{xp}" for xp in cortex.MILESTONE_XP}


def _trigger(help_text: str) -> Name:
    options = {"required": False, "allow_blank": True, "label": _("Milestone")}
    return Name(max_length=cortex.MAX_STATEMENT, help_text=help_text, **options)


class MilestoneInput(Input):
    ignored = ("id", "ticked", "completed")

    name = Name()
    xp_1 = _trigger("What earns 1 XP, at any time.")
    xp_3 = _trigger("What earns 3 XP, once a scene.")
    xp_10 = _trigger("What earns 10 XP, and completes it.")


class MilestoneExport(MilestoneInput):
    ticked = Flag(help_text="Its 3 XP have been earned in this scene.")
    completed = Flag()


class MilestoneDetail(MilestoneExport):
    id = CharField()


class SessionRecordExport(Input):
    ignored = ("id",)

    number = IntegerField(min_value=1, max_value=1_000_000)
    title = Name(required=False, allow_blank=True, label=_("Title"))
    recalled = Flag(help_text="It has been recalled since the last session ended.")
    spent = Flag()


class SessionRecordDetail(SessionRecordExport):
    id = CharField()


def triggers_in(data: Data) -> dict[int, str]:
    return {xp: data[name] for xp, name in TRIGGERS.items() if name in data}


def milestone_of(data: Data) -> cortex.Milestone:
    triggers = tuple(data.get(name, "") for name in TRIGGERS.values())
    return cortex.Milestone(new_id(), data["name"], triggers, data.get("ticked", False), data.get("completed", False))


def milestone_document(milestone: cortex.Milestone) -> Data:
    document = milestone.to_json()
    return document | dict(zip(TRIGGERS.values(), document.pop("triggers"), strict=True))


def with_titles(sheet: cortex.Sheet, table: Table) -> cortex.Sheet:
    """A session is often given its title after it has ended, so a record has the one that the journal has now."""
    titles = session_titles(table) if sheet.sessions else {}
    return replace(
        sheet, sessions=tuple(replace(each, title=titles.get(each.id, each.title)) for each in sheet.sessions)
    )
