"""Rows on their way between the real database and the child process's scratch one."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.apps import apps
from django.db.models import Model, QuerySet

from accounts.models import User
from core.files.processes import Tell
from sheets.models import Character, Portrait
from tables.models import Entry, Seat, Table
from tables.rows import Row
from transfer.log_import import rows_of
from transfer.plans import PlannedTable
from transfer.progress import STORING, Progress

# What one of the worker's transactions stores: at most so many rows, or about so much text.
BATCH_ROWS = 100
BATCH_LENGTH = 200_000

# A row's model and its fields' values, the id first.
Stored = tuple[type[Model], tuple[Any, ...]]


def stored(rows: QuerySet[Any]) -> Iterator[Stored]:
    return ((rows.model, values) for values in rows.values_list(*_columns(rows.model)).iterator(BATCH_ROWS))


def insert_rows(rows: Iterable[Stored]) -> None:
    for model, group in groupby(rows, itemgetter(0)):
        model._default_manager.bulk_create([model(*values) for _model, values in group])


def table_models() -> list[Any]:
    """What a table holds that its new characters may need, or add to."""
    rows = [model for model in apps.get_models() if issubclass(model, Row) and model not in (Table, Character)]
    return [model for model in rows if model.held_by == "table" and model.shapes_sheets]


def setting_for(user: User, into: Table | None) -> list[Stored]:
    """The rows that a rehearsal must find: the user, or the joined campaign without its characters."""
    if into is None:
        return list(stored(User.objects.filter(id=user.id)))
    found: list[QuerySet[Any]] = [User.objects.filter(seats__table=into.id), Table.objects.filter(id=into.id)]
    found += [model._default_manager.filter(table=into.id) for model in table_models()]
    return [row for rows in found for row in stored(rows)]


def send_new_rows(
    tell: Tell,
    progress: Progress,
    setting: list[Stored],
    into: Table | None,
    logs: Mapping[str, PlannedTable],
    user: User,
) -> list[Stored]:
    """Sends the new rows that nobody can see until the others, which it returns, are stored."""
    if into:
        # Until then the characters wait at a table with no seat. They are logged as they leave it.
        waiting = Table.objects.create()
        for model in (Character, Portrait):
            model.objects.update(table=waiting)
        Entry.objects.all().delete()
    known = {values[0] for _model, values in setting}
    last = {Seat, *(table_models() if into else ())}
    early = [model for model in _parents_first() if model not in last]
    progress.begin(STORING, sum(m._default_manager.count() for m in early) + sum(t.log.count for t in logs.values()))

    def new_rows(model: type[Model]) -> Iterator[Stored]:
        return (row for row in stored(model._default_manager.all()) if row[1][0] not in known)

    def rows() -> Iterator[Stored]:
        for model in early:
            yield from new_rows(model)
        for table_id, planned in logs.items():
            for row in rows_of(planned.log, table_id=table_id, user=user):
                yield type(row), tuple(getattr(row, name) for name in _columns(type(row)))

    for batch in _batches(rows()):
        tell(batch)
        progress.advance(len(batch))
    return [row for model in _parents_first() if model in last for row in new_rows(model)]


def _batches(rows: Iterator[Stored]) -> Iterator[list[Stored]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(str(row[1]))
        if len(batch) >= BATCH_ROWS or size >= BATCH_LENGTH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _parents_first() -> list[type[Model]]:
    parents: Any = {
        model: {field.related_model for field in model._meta.concrete_fields if field.is_relation} - {model}
        for model in apps.get_models()
    }
    return list(TopologicalSorter(parents).static_order())


def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]
