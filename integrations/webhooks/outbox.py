"""Which message is next, who is sending it, and what follows from its answer.

An entry is in the outbox as soon as it commits, because the outbox is the log itself.
"""

import random
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone, translation

from integrations.webhooks import discord
from integrations.webhooks.makers import MAKER_IS_GM, stop_orphaned
from integrations.webhooks.messages import TEST, Message, message_for, wanted
from integrations.webhooks.models import Format, Result, Webhook
from tables import log
from tables.models import Entry

ANSWER_SECONDS = 15
# Longer than any attempt, so it runs out only if its worker died.
LEASE = timedelta(seconds=2 * ANSWER_SECONDS)
RETRY_SECONDS = (2, 10, 60, 300, 900, 3600)
# A program wants every entry, however late; a chat has no use for yesterday's rolls. The waits grow no further,
# since all that follows is held up too.
JSON_RETRY_HOURS = 72
# Each wait is up to this much longer, so that webhooks which failed together do not come back together.
JITTER = 0.2
MAX_WAIT_SECONDS = 24 * 3600
MAX_GIVEN_UP = 3
# The message itself is at fault, so sending it again would only hold up the next.
HOPELESS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)
BATCH_SIZE = 50


@dataclass(frozen=True)
class Answer:
    result: Result
    status: int | None = None
    # The seconds that the receiver asked for before the next request.
    wait: float = 0
    reply: discord.Reply = discord.Reply()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class Lease:
    webhook: Webhook
    message: Message
    until: datetime

    @property
    def row(self) -> QuerySet[Webhook]:
        """Empty once another worker has taken over."""
        return Webhook.objects.filter(id=self.webhook.id, leased_until=self.until)


def waiting(table_ids: Collection[str] | None = None) -> list[tuple[str, str, float]]:
    """The id and table of each webhook that is behind its log, and the seconds until it may be sent to."""
    behind = Webhook.objects.filter(stopped=False, cursor__lt=F("table__sequence"))
    if table_ids is not None:
        behind = behind.filter(table__in=table_ids)
    rows, now = behind.values_list("id", "table_id", "due", "leased_until"), timezone.now()
    return [(id, table_id, (max(moments) - now).total_seconds()) for id, table_id, *moments in rows]


def entries_for(webhook: Webhook, *, after: int, through: int) -> list[Entry]:
    # A test's entry is secret. It only marks the place of a fixed message, and nothing that it says is sent.
    tests = webhook.table.entries.filter(action=TEST)
    news = (log.public(webhook.table) | tests).filter(sequence__gt=after, sequence__lte=through)
    return [entry for entry in news.defer("changes").order_by("sequence") if wanted(webhook, entry)]


def take(webhook_id: str) -> Lease | None:
    """The webhook's next message, unless it has none, must wait, or another worker has it."""
    now = timezone.now()
    free = Webhook.objects.filter(id=webhook_id, stopped=False, due__lte=now, leased_until__lte=now)
    webhook = free.select_related("table").annotate(maker_is_gm=MAKER_IS_GM).first()
    if webhook is None or webhook.cursor >= webhook.table.sequence:
        return None
    if not webhook.maker_is_gm:
        stop_orphaned(webhook.table_id)
        return None
    unchanged = free.filter(cursor=webhook.cursor, attempts=webhook.attempts)
    end = min(webhook.table.sequence, webhook.cursor + BATCH_SIZE)
    entries = entries_for(webhook, after=webhook.cursor, through=end)
    if not entries:
        unchanged.update(cursor=end)
        return None
    with translation.override(webhook.table.language):
        lease = Lease(webhook, message_for(webhook, entries), now + LEASE)
    return lease if unchanged.update(leased_until=lease.until) else None


def release(lease: Lease) -> None:
    lease.row.update(leased_until=timezone.now())


def record(lease: Lease, answer: Answer) -> None:
    webhook, now = lease.webhook, timezone.now()
    to_discord = webhook.format == Format.DISCORD
    wait = max(min(answer.wait, MAX_WAIT_SECONDS), discord.PAUSE_SECONDS if to_discord else 0)
    retries = RETRY_SECONDS if to_discord else (*RETRY_SECONDS, *[3600] * JSON_RETRY_HOURS)
    thread = _thread_after(webhook, answer)
    done: dict[str, Any] = {"cursor": lease.message.through, "attempts": 0}
    if answer.result == Result.DELIVERED:
        progress = done | {"given_up": 0}
    elif not thread and (answer.status == HTTPStatus.GONE or (to_discord and answer.status in discord.GONE)):
        progress = done | {"stopped": True}
    elif not thread and (answer.status in HOPELESS or answer.reply.code in discord.MODERATED):
        progress = done
    elif webhook.attempts < len(retries):
        progress = {"attempts": webhook.attempts + 1}
        wait = max(wait, retries[webhook.attempts] * random.uniform(1, 1 + JITTER))
    else:
        progress = done | {"given_up": webhook.given_up + 1, "stopped": webhook.given_up + 1 >= MAX_GIVEN_UP}
    lease.row.update(
        leased_until=now,
        due=now + timedelta(seconds=wait),
        last_tried=now,
        last_result=answer.result,
        last_status=answer.status,
        last_reason=answer.reply.reason,
        **progress,
        **thread,
    )


def _thread_after(webhook: Webhook, answer: Answer) -> dict[str, Any]:
    """What Discord's answer changes about where in a channel messages go. If it refused, another try may then work."""
    if not webhook.forum:
        return {"forum": True} if answer.reply.code == discord.NEEDS_THREAD else {}
    if answer.reply.code in discord.THREAD_LOST:
        return {"forum": False, "thread_id": ""}
    opened = answer.result == Result.DELIVERED and not webhook.thread_id
    return {"thread_id": answer.reply.channel_id} if opened else {}
