"""Transactions that may meet a deletion, or another transaction that locks the same rows in another order."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.db import IntegrityError, OperationalError, connection, transaction

from accounts.models import User
from core.refusals import not_found
from tables.models import Seat, Table

DEADLOCK = "40P01"
MAX_ATTEMPTS = 5
P = ParamSpec("P")
T = TypeVar("T")


def atomic_with_retry(work: Callable[P, T]) -> Callable[P, T]:
    """`transaction.atomic` for a function that acts for its `user`. Only the outermost one can start again."""

    @wraps(work)
    def attempt(*args: P.args, **kwargs: P.kwargs) -> T:
        attempts = 1
        while True:
            try:
                with transaction.atomic():
                    return work(*args, **kwargs)
            except OperationalError as error:
                # PostgreSQL has let the other transaction go first.
                deadlock = getattr(error.__cause__, "sqlstate", "") == DEADLOCK
                if connection.in_atomic_block or not deadlock or attempts == MAX_ATTEMPTS:
                    raise
                attempts += 1
            except IntegrityError:
                user: Any = kwargs.get("user")
                if user and not User.objects.filter(id=user.id).exists():
                    raise not_found() from None
                raise

    return attempt


def lock_table(table_id: str) -> None:
    list(Table.objects.select_for_update(no_key=True).filter(id=table_id).values_list("id"))


def lock_account(user_id: str) -> None:
    """Puts one user's writes outside any table in a row. They may still take a seat."""
    list(User.objects.select_for_update(no_key=True).filter(id=user_id).values_list("id"))


def lock_user(user_id: str) -> list[str]:
    """Locks a user who is about to go, so that they take no new seat, and their tables, whose ids it returns."""
    seats = Seat.objects.filter(user=user_id).values("table")
    tables = Table.objects.select_for_update(no_key=True).filter(id__in=seats).order_by("id")
    # Tables come first, as in every other write. The user may take one more seat before their own row is locked.
    list(tables.values_list("id"))
    list(User.objects.select_for_update().filter(id=user_id).values_list("id"))
    return list(tables.values_list("id", flat=True))
