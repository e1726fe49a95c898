"""Which message is next, who is sending it, and what follows from its answer.

An entry is in the outbox as soon as it commits, because the outbox is the log itself.
"""

import random
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Case, F, Q, QuerySet, When
from django.utils import timezone, translation

from integrations.webhooks import mentions
from integrations.webhooks.attempts import LEASE, MAX_WAIT_SECONDS, RETRY_SECONDS, Answer, Message, after_attempt
from integrations.webhooks.formats import RULES
from integrations.webhooks.makers import MAKER_IS_GM, stop_orphaned
from integrations.webhooks.messages import entries_for
from integrations.webhooks.models import Webhook
from integrations.webhooks.replies import Verdict

# News is gathered for this long, so that a busy server asks about webhooks only a few times a second.
GATHER_SECONDS = 0.2
# Each wait is up to this much longer, so that webhooks which failed together do not come back together.
JITTER = 0.2
MAX_GIVEN_UP = 3
BATCH_SIZE = 50


@dataclass(frozen=True)
class Lease:
    webhook: Webhook
    message: Message
    # The webhook's fields once the message has been dealt with.
    done: dict[str, Any]
    until: datetime

    @property
    def row(self) -> QuerySet[Webhook]:
        """Empty once another worker has taken over."""
        return Webhook.objects.filter(id=self.webhook.id, leased_until=self.until)


def waiting(table_ids: Collection[str] | None = None) -> list[tuple[str, str, float]]:
    """The id and table of each webhook that is behind its log, and the seconds until it may be sent to."""
    behind = Q(cursor__lt=F("table__sequence"))
    webhooks = Webhook.objects.filter(behind | Q(mention_cursor__lt=F("table__sequence")), stopped=False)
    if table_ids is not None:
        webhooks = webhooks.filter(table__in=table_ids)
    next_due = Case(When(behind, then="due"), default="mentions_due")
    rows, now = webhooks.values_list("id", "table_id", "due", "leased_until", next_due), timezone.now()
    return [(id, table_id, (max(moments) - now).total_seconds()) for id, table_id, *moments in rows]


def take(webhook_id: str) -> Lease | None:
    """The webhook's next message, unless it has none, must wait, or another worker has it."""
    now = timezone.now()
    free = Webhook.objects.filter(id=webhook_id, stopped=False, due__lte=now, leased_until__lte=now)
    webhook = free.select_related("table").annotate(maker_is_gm=MAKER_IS_GM, has_handles=mentions.HAS_HANDLES).first()
    if webhook is None or min(webhook.cursor, webhook.mention_cursor) >= webhook.table.sequence:
        return None
    if not webhook.maker_is_gm:
        stop_orphaned(webhook.table_id)
        return None
    unchanged = free.filter(cursor=webhook.cursor, mention_cursor=webhook.mention_cursor, attempts=webhook.attempts)
    message, done = _next_message(webhook, has_handles=webhook.has_handles)
    if message is None:
        unchanged.update(**done)
        return None
    lease = Lease(webhook, message, done, now + LEASE)
    return lease if unchanged.update(leased_until=lease.until) else None


def _next_message(webhook: Webhook, *, has_handles: bool) -> tuple[Message | None, dict[str, Any]]:
    """With the webhook's fields after it. A mention follows the lines that tell of its turn."""
    sequence = webhook.table.sequence
    done = {} if has_handles else mentions.none_through(sequence)
    if webhook.cursor >= sequence:
        return mentions.next_mention(webhook) if has_handles else (None, done)
    end = min(sequence, webhook.cursor + BATCH_SIZE)
    entries = entries_for(webhook, after=webhook.cursor, through=end)
    if not entries:
        return None, done | {"cursor": end}
    with translation.override(webhook.table.language):
        message, count = RULES[webhook.format].message_for(webhook, entries)
    return message, done | {"cursor": entries[count - 1].sequence}


def release(lease: Lease) -> None:
    lease.row.update(leased_until=timezone.now())


def record(lease: Lease, answer: Answer) -> None:
    webhook, rules = lease.webhook, RULES[lease.webhook.format]
    reply = rules.reply_in(webhook, answer)
    wait = max(min(max(answer.wait, reply.wait), MAX_WAIT_SECONDS), rules.PAUSE_SECONDS)
    retries = (*RETRY_SECONDS, *[3600] * rules.RETRY_HOURS)
    done = lease.done | {"attempts": 0}
    if reply.verdict == Verdict.DELIVERED:
        progress = done | {"given_up": 0}
    elif reply.verdict == Verdict.STOP:
        progress = done | {"stopped": True}
    elif reply.verdict == Verdict.DROP:
        progress = done
    elif webhook.attempts < len(retries):
        progress = {"attempts": webhook.attempts + 1}
        wait = max(wait, retries[webhook.attempts] * random.uniform(1, 1 + JITTER))
    else:
        progress = done | {"given_up": webhook.given_up + 1, "stopped": webhook.given_up + 1 >= MAX_GIVEN_UP}
    lease.row.update(**after_attempt(answer, wait=wait), last_reason=reply.reason, **progress, **reply.moved)
