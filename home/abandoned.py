"""Guests who looked around and left."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Token, User
from accounts.session_store import seen_within
from campaigns.library.models import LibraryItem
from home.examples import EXAMPLES
from sheets.models import Character
from tables.models import Entry, Seat, Table
from tables.transactions import atomic_with_retry, lock_user


def _empty_handed() -> QuerySet[User]:
    """Guests with no token, who sit nowhere but alone at untouched examples."""
    example = Entry.objects.filter(table=OuterRef("table"), sequence=F("table__sequence"), action__in=EXAMPLES)
    company = Seat.objects.filter(table=OuterRef("table")).exclude(id=OuterRef("id"))
    return User.objects.filter(
        ~Exists(Seat.objects.filter(~Exists(example) | Exists(company), user=OuterRef("id"))),
        ~Exists(Character.objects.filter(~Exists(example), owner=OuterRef("id"))),
        ~Exists(LibraryItem.objects.filter(owner=OuterRef("id"))),
        ~Exists(Token.objects.filter(user=OuterRef("id"))),
        is_guest=True,
    )


def abandoned_guests(*, absence: timedelta) -> list[str]:
    guests = _empty_handed().filter(created__lt=timezone.now() - absence)
    return sorted(set(guests.values_list("id", flat=True)) - seen_within(absence))


@atomic_with_retry
def remove_guest(*, id: str) -> bool:
    """Looks again under the tables' locks, in case the guest has just come back."""
    table_ids = lock_user(id)
    if not _empty_handed().filter(id=id).exists():
        return False
    Table.objects.filter(id__in=table_ids).delete()
    User.objects.filter(id=id).delete()
    return True
