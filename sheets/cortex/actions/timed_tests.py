"""Timed tests (P20)."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.ids import new_id
from core.inputs import Input, Name, Reference
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save
from sheets.cortex.words.lines import consequences_only, told
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class TimedTestInput(Input):
    name = Name()
    steps = serializers.IntegerField(min_value=1, max_value=cortex.MAX_STEPS, label=_("Steps"))
    beats = serializers.IntegerField(min_value=1, max_value=cortex.MAX_BEATS, label=_("Beats"))


@action(
    TABLES,
    "cortex/start-timed-test",
    permission=Permission.GM,
    input=TimedTestInput,
    outcome=outcomes.Named,
    words=told(_("A timed test begins: %(thing)s. Steps: %(steps)s, beats: %(beats)s.")),
)
def start_timed_test(change: Change, table: Table, data: Data) -> Data:
    """Sets a task of several steps against a budget of beats. A test counts for it if called with `timed_test`."""
    return save(change, cortex.start_timed_test(scene_of(table), id=new_id(), **data))


class OneTimedTestInput(Input):
    timed_test = Reference()


@action(
    TABLES,
    "cortex/end-timed-test",
    permission=Permission.GM,
    input=OneTimedTestInput,
    outcome=outcomes.Named,
    words=consequences_only,
    refusals=("challenge_over",),
)
def end_timed_test(change: Change, table: Table, data: Data) -> Data:
    """Ends a timed test early, neither won nor lost."""
    return save(change, cortex.end_timed_test(scene_of(table), data["timed_test"]))
