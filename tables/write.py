"""The one write path: lock, authorise, validate, resolve, save, append the entry, check the invariants, notify."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import IntegrityError, connection

from accounts.models import User
from core.inputs import validated
from dice.services import Refusal
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import Action, Kind
from tables.stream.notify import notify
from tables.transactions import atomic_with_retry


@dataclass(frozen=True)
class Done:
    entry: Entry
    # As the action left it.
    subject: Any
    # All that were appended, oldest first; none if the request was a repeat.
    entries: list[Entry]


def perform(
    action: Action,
    *,
    user: User,
    subject_id: str | Callable[[], str],
    data: Any,
    key: str | None = None,
    precondition: Callable[[Any], None] | None = None,
    tab: str = "",
) -> Done:
    """Does an action whole or not at all.

    `subject_id` may be a function that makes the subject (opens a table, takes a seat) inside the transaction.
    A repeat of the user's idempotency `key` gets the first entry back. `precondition` may refuse the locked subject.
    `tab` is the open page that will have the result in its answer, and so need not be sent it by the stream.
    """
    try:
        return _perform(
            action, user=user, subject_id=subject_id, data=data, key=key, precondition=precondition, tab=tab
        )
    except (Refusal, IntegrityError):
        # A repeat either breaks the key's constraint or is refused by the state that the first left.
        # Looking only now spares every other click a query.
        first = entry_with_key(user, key)
        if first is None:
            raise
        return Done(first, action.kind.find(user, first.table_id if callable(subject_id) else subject_id), [])


@atomic_with_retry
def _perform(
    action: Action,
    *,
    user: User,
    subject_id: str | Callable[[], str],
    data: Any,
    key: str | None,
    precondition: Callable[[Any], None] | None,
    tab: str,
) -> Done:
    subject = find_locked(action.kind, user, subject_id() if callable(subject_id) else subject_id)
    if refusal := action.refusal_for(user, subject):
        raise refusal
    if precondition:
        precondition(subject)
    change = Change(action, subject.table, user)
    change.entry.key = _digest(user, key) if key else None
    change.do(subject, validated(action.input, data, strict_names=True))
    change.finish()
    for table in {entry.table for entry in change.entries}:
        change.check_invariants(table)
        table.save(update_fields=["sequence"])
        notify(table.id, tab)
    return Done(change.entry, subject, change.entries)


def _digest(user: User, key: str) -> str:
    # A token for one campaign has keys of its own, or it could fetch another table's entry by repeating one.
    reach = user.token.table_id if user.token else ""
    return hashlib.sha256(f"{reach}:{key}".encode()).hexdigest()


def entry_with_key(user: User, key: str | None) -> Entry | None:
    """The entry of the user's earlier request with this idempotency key."""
    return Entry.objects.filter(actor=user.id, key=_digest(user, key)).first() if key else None


def find_locked(kind: Kind, user: User, id: str) -> Any:
    """The subject, read after its table's lock was taken."""
    if not connection.features.has_select_for_update:
        # SQLite's transactions begin by locking the whole file.
        return kind.find(user, id)
    while True:
        locking = Table.objects.select_for_update(no_key=True).filter(id__in=kind.table_id(id))
        locked_ids = list(locking.values_list("id", flat=True))
        subject = kind.find(user, id)
        # A character may have moved to another table while we waited.
        if subject.table.id in locked_ids:
            return subject
