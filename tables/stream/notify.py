"""Tells every process that a table has news. The news itself is read from the log."""

from collections.abc import Callable
from functools import partial

from django.db import connection, transaction

CHANNEL = "stepdice"

# Called from any thread with a table's id, or with None when news may have been missed.
listeners: list[Callable[[str | None], None]] = []


def notify(table_id: str) -> None:
    """Heard when the current transaction commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, table_id])
    else:
        transaction.on_commit(partial(announce, table_id))


def announce(table_id: str | None) -> None:
    for hear in tuple(listeners):
        hear(table_id)
