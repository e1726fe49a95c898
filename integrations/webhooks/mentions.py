"""Tells a member in the table's chat that it is their turn: one message for each member, one after another."""

from datetime import timedelta
from functools import reduce
from operator import or_
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone, translation

from integrations.notices import words
from integrations.notices.due import due_at
from integrations.notices.models import Handles
from integrations.webhooks.attempts import Message
from integrations.webhooks.chat import Mention
from integrations.webhooks.formats import CHATS
from integrations.webhooks.models import Webhook
from sheets.waiting import Wait
from tables.models import Seat


def _given(handle: str) -> Exists:
    return Exists(Seat.objects.filter(table=OuterRef("table"), **{f"user__handles__{handle}__gt": ""}))


# Whether a webhook has anyone to mention.
HAS_HANDLES = Q(mentions=True) & reduce(or_, (Q(_given(chat.HANDLE), format=name) for name, chat in CHATS.items()))


def none_through(sequence: int) -> dict[str, Any]:
    """A webhook's fields when it owes no mention up to there, and so retries none."""
    return {"mention_cursor": sequence, "mentioned": {}, "attempts": 0}


def next_mention(webhook: Webhook) -> tuple[Message | None, dict[str, Any]]:
    """It is worked out anew for each attempt, so a turn that was taken or seen meanwhile is not mentioned."""
    due = due_at(webhook.table, webhook.mention_cursor, chat=True)
    if due.wait > 0:
        return None, {"mentions_due": timezone.now() + timedelta(seconds=due.wait)}
    untold = {id: turns for id, all_turns in due.turns.items() if (turns := _untold(webhook, id, all_turns))}
    members = Handles.objects.filter(user__in=untold).exclude(**{CHATS[webhook.format].HANDLE: ""})
    # Those who have had a message wait for those who have not.
    queue = sorted(members.select_related("user"), key=lambda each: webhook.mentioned.get(each.user_id, 0))
    if not queue:
        return None, none_through(due.through)
    first, *rest = queue
    done = {"mentioned": webhook.mentioned | {first.user_id: due.through}} if rest else none_through(due.through)
    return _message(webhook, first, untold[first.user_id]), done


def _untold(webhook: Webhook, user_id: str, turns: list[Wait]) -> list[Wait]:
    return [turn for turn in turns if turn.began and turn.began.sequence > webhook.mentioned.get(user_id, 0)]


def _message(webhook: Webhook, handles: Handles, turns: list[Wait]) -> Message:
    chat, origin = CHATS[webhook.format], settings.STEPDICE_ADDRESS or handles.origin
    with translation.override(handles.language):
        link = origin + words.path_of(turns) if origin else ""
        return chat.mention_for(
            webhook, Mention(getattr(handles, chat.HANDLE), handles.user.name, words.lines(turns), link)
        )
