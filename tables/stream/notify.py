"""Tells every process that a table has news. The news itself is read from the log."""

from collections.abc import Callable
from functools import partial

from django.db import connection, transaction

CHANNEL = "stepdice"

# Called from any thread with a table's id, or with None when news may have been missed, and with the news's `tab`.
listeners: list[Callable[[str | None, str], None]] = []


def notify(table_id: str, tab: str = "") -> None:
    """Heard when the current transaction commits. `tab` is the open page whose click made the news, if any."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{table_id} {tab}"])
    else:
        transaction.on_commit(partial(announce, table_id, tab))


def announce(table_id: str | None, tab: str = "") -> None:
    for listener in tuple(listeners):
        listener(table_id, tab)
