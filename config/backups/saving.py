"""Writes a backup while the server goes on serving."""

import gzip
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from config.backups import archive
from config.installation import KEY_FILE, replacing
from config.locks import schema_lock
from config.upgrade import database_errors, refuse_newer


def back_up(path: Path) -> int:
    """Returns the number of rows. The database is not migrated first, so this is safe before an upgrade."""
    live = Path(connection.settings_dict["NAME"]).name
    if path.resolve().parent == settings.DATA_DIR and path.name.startswith((live, KEY_FILE)):
        raise CommandError(f"{path} belongs to the installation itself. Choose another name.")
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not a file. Give the name of the file to write.")
    with database_errors(), schema_lock(), _snapshot(), closing(_lines()) as lines:
        try:
            with replacing(path) as draft, draft.open("wb") as raw, gzip.GzipFile("", "wb", 6, raw) as file:
                for last in lines:
                    file.write(archive.line(last))
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    return last["rows"]


def _lines() -> Generator[Any]:
    loader = MigrationLoader(connection)
    steps = sorted(loader.applied_migrations)
    if not steps:
        raise CommandError("There is nothing here to back up. Set STEPDICE_DATA_DIR or DATABASE_URL as for the server.")
    refuse_newer(steps, loader, what="This database")
    yield {
        "stepdice_backup": archive.FORMAT,
        "version": version("stepdice"),
        "created": timezone.now(),
        "own_key": settings.SECRET_KEY_GIVEN,
        # Of a newer library's tables, only what this one knows is saved.
        "migrations": [step for step in steps if step in loader.disk_migrations],
    }
    count = 0
    for label, model in sorted(archive.models_at(steps, loader).items()):
        fields = list(archive.columns(model))
        yield {"model": label, "fields": fields}
        for row in model._base_manager.order_by().values_list(*fields).iterator(archive.BATCH):
            count += 1
            yield row
    yield {"rows": count}


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and no writer waits."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    # `atomic` would take SQLite's write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
