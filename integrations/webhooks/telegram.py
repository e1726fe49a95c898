"""Telegram's format and its limits."""

import html
import json
import re
from http import HTTPStatus
from typing import Any

from django.conf import settings

from integrations.webhooks.attempts import Answer, Message
from integrations.webhooks.chat import Markup, Mention, length_of, packed, shortened
from integrations.webhooks.models import Result, Webhook
from integrations.webhooks.replies import Reply, Verdict, document_in, reason_from, usual_verdict
from tables.models import Entry

HANDLE = "telegram"
# Counted once the tags are gone.
MAX_CHARACTERS = 4096
# Any more are shown as plain text.
MAX_TAGS = 100
# A group takes 20 messages a minute.
PAUSE_SECONDS = 3.0
RETRY_HOURS = 0
MAX_ID = 2**63 - 1
# The token was revoked or never was one, or the bot was removed from the chat.
GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
# Refusals have no codes, so only their words tell a fault of the chat from one of the message.
CHAT_LOST = re.compile(r"chat not found|thread not found|TOPIC_DELETED|CHANNEL_PRIVATE|PEER_ID_INVALID")
CHAT_CLOSED = re.compile(r"\brights\b|TOPIC_CLOSED|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED")

# Telegram finds mentions, commands, hashtags and links in any text. An invisible space after these breaks them.
JOINS = re.compile(r"[@/#$.](?=\S)")
TAG = re.compile(r"<[^>]*>")


def plain(text: str) -> str:
    """One line that Telegram shows as it is written."""
    return html.escape(JOINS.sub("\\g<0>\u200b", " ".join(text.split())), quote=False)


MARKUP = Markup(plain, bold="<b>{}</b>", die="{}", quote="<blockquote>{}</blockquote>")


def message_for(webhook: Webhook, entries: list[Entry]) -> tuple[Message, int]:
    text, count = packed(MARKUP.texts_of(webhook, entries), _fits)
    if not _fits(text):
        # Cut as it is shown, so that no tag is left open.
        text = html.escape(shortened(_shown(text), MAX_CHARACTERS), quote=False)
    return _addressed(webhook, text, silent=True), count


def mention_for(webhook: Webhook, mention: Mention) -> Message:
    by_id = f'<a href="tg://user?id={mention.handle}">{plain(mention.name)}</a>'
    who = by_id if mention.handle.isdecimal() else f"@{mention.handle}"
    # A bare link, since Telegram hides none behind words if it thinks the host odd.
    text = f"{who} {MARKUP.words_of(webhook, mention)}\n{html.escape(mention.link)}"
    return _addressed(webhook, text.rstrip(), silent=False)


def reply_in(webhook: Webhook, answer: Answer) -> Reply:
    document = document_in(answer)
    if answer.result == Result.DELIVERED:
        return Reply(Verdict.DELIVERED)
    if not (isinstance(document, dict) and isinstance(document.get("description"), str)):
        # It is from something on the way, which knows nothing of the bot.
        return Reply(usual_verdict(answer))
    reason = reason_from(document["description"], hiding=webhook.bot_token.partition(":")[2])
    match document.get("parameters"):
        case {"migrate_to_chat_id": int(id)} if abs(id) <= MAX_ID:
            return Reply(Verdict.RETRY, reason, moved={"chat": str(id)})
        case {"retry_after": int(seconds)}:
            return Reply(Verdict.RETRY, reason, wait=seconds)
    if answer.status in GONE or CHAT_LOST.search(reason):
        return Reply(Verdict.STOP, reason)
    return Reply(Verdict.RETRY if CHAT_CLOSED.search(reason) else usual_verdict(answer), reason)


def _shown(text: str) -> str:
    return html.unescape(TAG.sub("", text))


def _fits(text: str) -> bool:
    return length_of(_shown(text)) <= MAX_CHARACTERS and text.count("</") <= MAX_TAGS


def _addressed(webhook: Webhook, text: str, *, silent: bool) -> Message:
    body: dict[str, Any] = {
        "chat_id": webhook.chat if webhook.chat.startswith("@") else int(webhook.chat),
        "text": text,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "disable_notification": silent,
    }
    if webhook.topic:
        body["message_thread_id"] = webhook.topic
    url = f"{settings.TELEGRAM_API}/bot{webhook.bot_token}/sendMessage"
    return Message(url, json.dumps(body).encode(), reads_body=True)
