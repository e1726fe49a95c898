"""The party's count of days (U17)."""

from sheets.supplies.models import Calendar
from tables.change import Change
from tables.models import Table

MAX_DAY = 99_999


def day_at(table: Table) -> int:
    """The day that has not ended yet, from 1."""
    return next((calendar.day for calendar in table.rows(Calendar)), 1)


def save_day(change: Change, day: int) -> None:
    change.save(next(iter(change.table.rows(Calendar)), None) or Calendar(table=change.table), day=day)
