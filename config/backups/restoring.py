"""Loads a backup in one transaction: rebuild the tables as they then were, fill them, migrate on."""

import gzip
import json
import zlib
from collections.abc import Iterator
from itertools import compress
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from config.backups import archive
from config.locks import schema_lock, serving_lock
from config.upgrade import LIBRARY_APPS, Step, adopt_secret_key, database_errors, refuse_newer, run_migrations
from tables.stream.listening import LISTENER

# What an installation holds before anyone has an account in it.
INCIDENTAL_APPS = {*LIBRARY_APPS, "config"}
SERVING = "A server is using this installation. Stop it, restore, and start it again."


def restore(path: Path) -> dict[str, Any]:
    """Returns the backup's header."""
    lines = _read(path)
    header = next(lines, None)
    if not isinstance(header, dict) or not isinstance(header.get("stepdice_backup"), int):
        raise CommandError(f"{path} is not a Stepdice backup.")
    if header["stepdice_backup"] > archive.FORMAT:
        raise CommandError("This backup comes from a newer Stepdice. Install that version or a later one.")
    with database_errors(), schema_lock():
        _refuse_unless_empty()
        # SQLite changes tables inside a transaction only if its foreign keys were switched off before it.
        with serving_lock(taken=SERVING), connection.constraint_checks_disabled(), transaction.atomic():
            try:
                _rebuild([(app, name) for app, name in header["migrations"]], lines)
            except (DataError, IntegrityError, ValidationError, LookupError, TypeError, ValueError) as error:
                raise CommandError(f"{path} holds data that does not fit, so nothing was restored: {error}") from error
            run_migrations()
        adopt_secret_key()
    return header


def _read(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path) as file:
            yield from map(json.loads, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise CommandError(f"{path} is damaged, or is not a Stepdice backup. Nothing was restored.") from error
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error


def _present_models() -> list[type[Model]]:
    loader = MigrationLoader(connection)
    refuse_newer(loader.applied_migrations, loader, what="This database")
    return list(archive.models_at(loader.applied_migrations, loader).values())


def _refuse_unless_empty() -> None:
    models = [model for model in _present_models() if model._meta.app_label not in INCIDENTAL_APPS]
    if any(model._base_manager.exists() for model in models):
        raise CommandError(
            "This installation is not empty, and a restore never overwrites. "
            "Point STEPDICE_DATA_DIR at a new folder, or DATABASE_URL at a new database."
        )
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s"
            cursor.execute(query, [LISTENER])
            if cursor.fetchone():
                raise CommandError(SERVING)


def _rebuild(steps: list[Step], lines: Iterator[Any]) -> None:
    loader = MigrationLoader(None)
    refuse_newer(steps, loader, what="This backup")
    newer_libraries = {app for app, name in steps if (app, name) not in loader.disk_migrations}
    steps = [step for step in steps if step in loader.disk_migrations]
    with connection.schema_editor() as editor:
        for model in _present_models():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(model._meta.db_table)})
    executor = MigrationExecutor(connection)
    executor.recorder.ensure_schema()
    executor.recorder.flush()
    executor.loader.build_graph()
    in_order = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    executor.migrate(steps, plan=[move for move in in_order if (move[0].app_label, move[0].name) in steps])
    models = archive.models_at(steps, executor.loader)
    if connection.vendor == "postgresql":
        # Django leaves a foreign key that it has just added undeferred, and a row may come before the one it names.
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    _load(models, lines, newer_libraries)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _load(models: dict[str, type[Model]], lines: Iterator[Any], newer_libraries: set[str]) -> None:
    heading: dict[str, Any] = {}
    rows: list[list[Any]] = []
    count = 0
    for item in lines:
        if rows and (isinstance(item, dict) or len(rows) == archive.BATCH):
            label, names = heading["model"], heading["fields"]
            if label.partition(".")[0] not in newer_libraries:
                _insert(models[label], names, rows)
            elif label in models:
                _insert_known(models[label], names, rows)
            count += len(rows)
            rows = []
        if isinstance(item, dict):
            heading = item
        else:
            rows.append(item)
    if rows or heading != {"rows": count}:
        raise ValueError("some rows are missing")


def _insert_known(model: type[Model], names: list[str], rows: list[list[Any]]) -> None:
    """Leaves out the columns that a later version of a library added."""
    known = [name in archive.columns(model) for name in names]
    _insert(model, list(compress(names, known)), [list(compress(row, known)) for row in rows])


def _insert(model: type[Model], names: list[str], rows: list[list[Any]]) -> None:
    # Not `bulk_create`, which would stamp `auto_now` fields anew.
    fields = [archive.columns(model)[name] for name in names]
    quote = connection.ops.quote_name
    targets, marks = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        database = cursor.db
        values = [
            [field.get_db_prep_save(field.to_python(value), database) for field, value in zip(fields, row, strict=True)]
            for row in rows
        ]
        cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({targets}) VALUES ({marks})", values)
