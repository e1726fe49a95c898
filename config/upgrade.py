"""Brings the database to this version's shape."""

import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from config import installation
from config.locks import schema_lock
from config.models import SecretKey
from tables import indexing

# An app's label and a migration's name.
Step = tuple[str, str]
# These apps' migrations follow the installed Django and django-axes, and say nothing of Stepdice's version.
LIBRARY_APPS = {"auth", "axes", "contenttypes", "sessions"}


def migrate() -> None:
    """Every command that uses the database begins with this."""
    with database_errors():
        if _pending(MigrationLoader(connection)):
            with schema_lock():
                # Another server may have done it while we waited.
                if _pending(loader := MigrationLoader(connection)):
                    if loader.applied_migrations and connection.vendor == "sqlite":
                        sys.stderr.write(f"Upgrading the database. It is kept as it was in {_copy_sqlite()}\n")
                    run_migrations()
        if indexing.unindexed().exists():
            sys.stderr.write("Indexing the logs for search. This is done once.\n")
            with schema_lock():
                indexing.index_old_entries()
        adopt_secret_key()


def run_migrations() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def refuse_newer(steps: Iterable[Step], loader: MigrationLoader, *, what: str) -> None:
    if unknown := sorted(step for step in steps if step not in loader.disk_migrations and step[0] not in LIBRARY_APPS):
        raise CommandError(
            f"{what} comes from a newer Stepdice (it has the migration {'.'.join(unknown[0])}). "
            "Install that version or a later one."
        )


def adopt_secret_key() -> None:
    """The first server's key becomes everyone's. Workers and other commands read it from the data folder."""
    if not settings.SECRET_KEY_GIVEN:
        shared = SecretKey.objects.get_or_create(id=1, defaults={"value": settings.SECRET_KEY})[0].value
        settings.SECRET_KEY = shared
        if shared != installation.secret_key(settings.DATA_DIR):
            installation.keep_secret_key(settings.DATA_DIR, shared)


@contextmanager
def database_errors() -> Iterator[None]:
    """Words a failure of the database for the operator."""
    try:
        if connection.vendor == "postgresql":
            # The pool would retry in silence, and then report only that time ran out.
            with connection.wrap_database_errors:
                connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        yield
    except (Error, sqlite3.Error, OSError) as error:
        if connection.vendor == "sqlite":
            advice = (
                f"Check that this user can write {connection.settings_dict['NAME']} and that the disk has room. "
                "If the file is damaged, move it away and restore a backup."
            )
        else:
            advice = "Check DATABASE_URL, that PostgreSQL is running, and that the user owns the database."
        raise CommandError(f"The database cannot be used: {str(error).strip()}\n{advice}") from error


def _pending(loader: MigrationLoader) -> bool:
    refuse_newer(loader.applied_migrations, loader, what="This database")
    return any(step not in loader.applied_migrations for step in loader.graph.nodes)


def _copy_sqlite() -> Path:
    path = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    with installation.replacing(path) as draft, closing(sqlite3.connect(draft)) as copy:
        connection.connection.backup(copy)
    return path
