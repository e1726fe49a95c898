"""Storing a long import without holding the database.

Its rows go in by short transactions, at tables where nobody has a seat and which nobody can therefore see.
"""

import time
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.files.queueing import throttled
from core.ids import ID_LENGTH
from core.refusals import Refused
from sheets.models import Character, Portrait
from tables.models import Entry, Table
from tables.transactions import atomic_with_retry
from transfer.models import PendingImport
from transfer.rows import BATCH_ROWS, Stored, insert_rows

# An import that has been silent this long can no longer finish. After twice as long it is cleared away.
MAX_SILENCE = timedelta(minutes=15)
REPORT_SECONDS = 0.5


class Staging:
    def __init__(self, user: User, key: str) -> None:
        self.user = user
        self.pending = PendingImport.objects.create(user_id=user.id, key=key[:ID_LENGTH])
        self.reported = time.monotonic()

    def hear(self, news: int | list[Stored]) -> None:
        """Takes a percentage, or a batch of rows."""
        if isinstance(news, list):
            self._store(news, user=self.user)
        elif time.monotonic() - self.reported > REPORT_SECONDS:
            self._update(percent=news)
            self.reported = time.monotonic()

    @atomic_with_retry
    def _store(self, rows: list[Stored], *, user: User) -> None:
        """The decorator answers 404 if the `user` has been deleted meanwhile."""
        new_ids = [values[0] for model, values in rows if model is Table]
        self.pending.table_ids += new_ids
        self._update(**({"table_ids": self.pending.table_ids} if new_ids else {}))
        insert_rows(rows)

    def finish(self) -> None:
        """Call it in the transaction that makes the rows appear."""
        self._update()
        PendingImport.objects.filter(id=self.pending.id).delete()

    def discard(self) -> None:
        """Does nothing once the import has finished."""
        for pending in PendingImport.objects.filter(id=self.pending.id):
            # If the server stops meanwhile, its next start does the rest.
            PendingImport.objects.filter(id=pending.id).update(touched=timezone.now() - 2 * MAX_SILENCE)
            _clear_away(pending)

    def _update(self, **values: object) -> None:
        now = timezone.now()
        alive = PendingImport.objects.filter(id=self.pending.id, touched__gt=now - MAX_SILENCE)
        if not alive.update(touched=now, **values):
            raise Refused("unavailable", _("The import took too long, and nothing was stored. Please try again."))


def clear_abandoned() -> None:
    for pending in PendingImport.objects.filter(touched__lte=timezone.now() - 2 * MAX_SILENCE):
        _clear_away(pending)


def _clear_away(pending: PendingImport) -> None:
    for id in throttled(pending.table_ids):
        _delete(Entry.objects.filter(table=id), at_once=BATCH_ROWS)
        _delete(Character.objects.filter(table=id), at_once=1)
        _delete(Portrait.objects.filter(table=id), at_once=10)
        Table.objects.filter(id=id).delete()
    PendingImport.objects.filter(id=pending.id).delete()


def _delete(rows: QuerySet[Any], *, at_once: int) -> None:
    for ids in throttled(iter(lambda: list(rows.values_list("id", flat=True)[:at_once]), [])):
        rows.model.objects.filter(id__in=ids).delete()
