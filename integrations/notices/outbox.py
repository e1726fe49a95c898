"""Which push is next for a device, who is sending it, and what follows from the answer.

It is driven as the webhooks' outbox is. A turn is in it as soon as its entry commits.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from integrations.notices import due, push, words
from integrations.notices.models import Cursor, Subscription
from integrations.webhooks.attempts import LEASE, MAX_WAIT_SECONDS, RETRY_SECONDS, Answer, Message, after_attempt
from integrations.webhooks.models import Result
from tables.models import Table

# A turn waits for its burst to settle anyway, so news is gathered for longer than a chat's.
GATHER_SECONDS = 2.0
# The browser has unsubscribed.
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
HOPELESS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
# A turn by post is still news the next day.
RETRIES = (*RETRY_SECONDS, *[3600] * 24)
# Stands for a table's id where the news is that a test is wanted.
NO_TABLE = "push-test"


@dataclass(frozen=True)
class Lease:
    subscription: Subscription
    message: Message
    until: datetime
    # Empty for a test.
    table_id: str = ""
    through: int = 0

    @property
    def row(self) -> QuerySet[Subscription]:
        """Empty once another worker has taken over."""
        return Subscription.objects.filter(id=self.subscription.id, leased_until=self.until)


def _behind(subscriptions: QuerySet[Subscription]) -> QuerySet[Any]:
    """Each once for every campaign of its user's whose log has gone on. A member who is removed has no seat to join."""
    seat = "device__user__seats"
    at_tables = subscriptions.filter(device__session__expire_date__gt=timezone.now()).annotate(
        table_id=F(f"{seat}__table"), shared=F(f"{seat}__table__shared"), last=F(f"{seat}__table__sequence")
    )
    cursor = Cursor.objects.filter(subscription=OuterRef("id"), table=OuterRef("table_id")).values("sequence")
    return at_tables.annotate(after=Coalesce(Subquery(cursor), 0)).filter(shared=True, after__lt=F("last"))


def waiting(table_ids: Collection[str] | None = None) -> list[tuple[str, str, float]]:
    """The id and a table of each subscription that is behind, and the seconds until it may be sent to."""
    subscriptions = Subscription.objects.all()
    if table_ids is not None:
        # Most tables have none, and this is far cheaper to ask.
        ids = list(subscriptions.filter(device__user__seats__table__in=table_ids).values_list("id", flat=True))
        if not ids and NO_TABLE not in table_ids:
            return []
        # With all their other tables, since the sender asks again about only one.
        subscriptions = subscriptions.filter(id__in=ids)
    rows = list(_behind(subscriptions).values_list("id", "table_id", "due", "leased_until"))
    if table_ids is None or NO_TABLE in table_ids:
        tests = Subscription.objects.filter(test_wanted=True).values_list("id", "due", "leased_until")
        rows += [(id, NO_TABLE, *moments) for id, *moments in tests]
    now = timezone.now()
    return [(id, table_id, (max(moments) - now).total_seconds()) for id, table_id, *moments in rows]


def take(id: str) -> Lease | None:
    """The device's next push, unless it has none, must wait, or another worker has it."""
    now = timezone.now()
    free = Subscription.objects.filter(id=id, due__lte=now, leased_until__lte=now)
    until = now + LEASE
    if not free.update(leased_until=until):
        return None
    mine = Subscription.objects.filter(id=id, leased_until=until)
    if (subscription := mine.select_related("device").first()) is None:
        return None
    with translation.override(subscription.language):
        found = _next(subscription, until)
    if isinstance(found, Lease):
        return found
    # A test that was asked for meanwhile is not held up.
    mine.filter(test_wanted=False).update(due=now + timedelta(seconds=found), attempts=0)
    mine.update(leased_until=now)
    return None


def _next(subscription: Subscription, until: datetime) -> Lease | float:
    """With nothing to send, the seconds to rest, so that a busy table is not looked at after each of its rolls."""
    if subscription.test_wanted:
        text = _("This is a test. Your turns will arrive like this.")
        notice = {"title": "Stepdice", "body": text, "path": reverse("notices"), "tag": NO_TABLE}
        return Lease(subscription, push.message(subscription, notice), until)
    pause = due.SETTLE_SECONDS
    cursors = dict(_behind(Subscription.objects.filter(id=subscription.id)).values_list("table_id", "after"))
    for table in Table.objects.filter(id__in=cursors):
        found = due.due_at(table, cursors[table.id], user_id=subscription.device.user_id)
        if turns := found.turns.get(subscription.device.user_id):
            title, body = _("Your turn: %(campaign)s") % {"campaign": table.name}, "\n".join(words.lines(turns))
            notice = {"title": title, "body": body, "path": words.path_of(turns), "tag": table.id}
            return Lease(subscription, push.message(subscription, notice), until, table.id, found.through)
        if found.wait:
            pause = min(pause, found.wait)
        else:
            _move_on(subscription, table.id, found.through)
    return pause


def _move_on(subscription: Subscription, table_id: str, through: int) -> None:
    try:
        with transaction.atomic():
            Cursor.objects.update_or_create(
                subscription=subscription, table_id=table_id, defaults={"sequence": through}
            )
    except IntegrityError:
        # The device or the campaign has just gone.
        pass


def release(lease: Lease) -> None:
    lease.row.update(leased_until=timezone.now())


def record(lease: Lease, answer: Answer) -> None:
    if answer.status in GONE:
        lease.row.delete()
        return
    attempts, wait = lease.subscription.attempts, min(answer.wait, MAX_WAIT_SECONDS)
    # Whoever asked for a test is watching, and can ask again.
    again = lease.table_id and answer.result != Result.DELIVERED and answer.status not in HOPELESS
    if again and attempts < len(RETRIES):
        progress: dict[str, Any] = {"attempts": attempts + 1}
        wait = max(wait, RETRIES[attempts])
    elif lease.table_id:
        progress = {"attempts": 0}
        _move_on(lease.subscription, lease.table_id, lease.through)
    else:
        progress = {"test_wanted": False}
    lease.row.update(**after_attempt(answer, wait=wait), **progress)
    # A test that was asked for meanwhile does not wait for a turn's retry.
    Subscription.objects.filter(id=lease.subscription.id, test_wanted=True).update(due=timezone.now())
