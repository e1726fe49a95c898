"""Discord's format and its limits."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings

from integrations.webhooks.attempts import Answer, Message
from integrations.webhooks.chat import Markup, Mention, length_of, packed, shortened
from integrations.webhooks.models import Result, Webhook
from integrations.webhooks.replies import Reply, Verdict, document_in, reason_from, usual_verdict
from tables.models import Entry

HOSTS = re.compile(r"(.+\.)?discord(app)?\.com")
HANDLE = "discord_id"
MAX_CHARACTERS = 2000
# A channel takes 30 webhook messages a minute.
PAUSE_SECONDS = 2.0
RETRY_HOURS = 0
# Its answers for a webhook that was deleted. Asking again can get the server's address banned.
# A 403 is not among them: its firewall answers so for a while, and its moderation for one message.
GONE = (401, 404)
# Error codes, from a refusal's body.
NEEDS_THREAD = 220001
# The thread is deleted or locked, or the webhook was moved to a channel that is no forum.
THREAD_LOST = (10003, 160005, 220003)
MODERATED = (200000, 200001, 240000)
MAX_THREAD_NAME_LENGTH = 100
SUPPRESS_EMBEDS = 1 << 2

MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# An invisible space after these breaks a mention, a link, an invitation or an emoji's name.
JOINS = re.compile(r"[@:](?=\S)|\.(?=[^\W\d])")


def plain(text: str) -> str:
    """One line that Discord shows as it is written."""
    return JOINS.sub("\\g<0>\u200b", MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())))


MARKUP = Markup(plain, bold="**{}**", die="`{}`", quote="> {}")


def message_for(webhook: Webhook, entries: list[Entry]) -> tuple[Message, int]:
    body, count = message(MARKUP.texts_of(webhook, entries))
    return _addressed(webhook, body), count


def mention_for(webhook: Webhook, mention: Mention) -> Message:
    room = MAX_CHARACTERS - length_of(f"\n{mention.link}")
    text = shortened(f"<@{mention.handle}> {MARKUP.words_of(webhook, mention)}", room)
    body, _count = message(filter(None, [text, mention.link]))
    return _addressed(webhook, body | {"allowed_mentions": {"parse": [], "users": [mention.handle]}})


def reply_in(webhook: Webhook, answer: Answer) -> Reply:
    code, reason, channel_id = None, "", ""
    match document_in(answer):
        case {"code": int(number), "message": str(text)}:
            code, reason = number, reason_from(text)
        case {"channel_id": str(id)} if re.fullmatch(r"[0-9]{1,20}", id):
            channel_id = id
    if answer.result == Result.DELIVERED:
        opened = webhook.forum and not webhook.thread_id
        return Reply(Verdict.DELIVERED, moved={"thread_id": channel_id} if opened else {})
    if code == NEEDS_THREAD and not webhook.forum:
        return Reply(Verdict.RETRY, reason, moved={"forum": True})
    if code in THREAD_LOST and webhook.forum:
        return Reply(Verdict.RETRY, reason, moved={"forum": False, "thread_id": ""})
    if answer.status in GONE:
        return Reply(Verdict.STOP, reason)
    return Reply(Verdict.DROP if code in MODERATED else usual_verdict(answer), reason)


def message(texts: Iterable[str]) -> tuple[dict[str, Any], int]:
    """A message of as many of the texts as fit, and their number."""
    text, count = packed(texts, lambda text: length_of(text) <= MAX_CHARACTERS)
    content = shortened(text, MAX_CHARACTERS)
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}, count


def confirming(url: str, thread_id: str = "") -> str:
    """Without `wait`, Discord reports success for a message that it then drops."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query)) | {"wait": "true"} | ({"thread_id": thread_id} if thread_id else {})
    return parts._replace(query=urlencode(query)).geturl()


def _addressed(webhook: Webhook, body: dict[str, Any]) -> Message:
    if webhook.forum and not webhook.thread_id:
        body = body | {"thread_name": shortened(webhook.table.name, MAX_THREAD_NAME_LENGTH)}
    # In the one form that Discord accepts.
    headers = {"User-Agent": f"DiscordBot ({settings.STEPDICE_ADDRESS or 'http://localhost'}, {version('stepdice')})"}
    return Message(confirming(webhook.url, webhook.thread_id), json.dumps(body).encode(), headers, reads_body=True)
