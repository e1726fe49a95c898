"""What a webhook is sent for the entries that it has not had yet."""

import base64
import hmac
import json
import secrets
import time
from dataclasses import dataclass

from django.utils.translation import gettext as _

from integrations.webhooks import discord
from integrations.webhooks.models import Format, Webhook
from tables.log import entry_document
from tables.models import Entry
from tables.registry import action_of
from tables.undo import ENTRIES

TEST = "test-webhook"
SECRET_PREFIX = "whsec_"


@dataclass(frozen=True, repr=False)
class Message:
    url: str
    body: bytes
    headers: dict[str, str]
    # The sequence of the last entry in it.
    through: int
    to_discord: bool = False


def new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def wanted(webhook: Webhook, entry: Entry) -> bool:
    """Whether it asked for this kind of entry. What it may see is for `log.public` to say."""
    if entry.action == TEST:
        return entry.outcome["webhook"] == webhook.id
    return not webhook.only_rolls or _has_dice(entry)


def message_for(webhook: Webhook, entries: list[Entry]) -> Message:
    """A message of the first entry; for Discord, of as many as fit."""
    if webhook.format == Format.JSON:
        return _signed(webhook, entries[0])
    body, count = discord.message(
        discord.plain(_test_text(webhook)) if entry.action == TEST else discord.lines_of(entry) for entry in entries
    )
    if webhook.forum and not webhook.thread_id:
        body["thread_name"] = discord.shortened(webhook.table.name, discord.MAX_THREAD_NAME_LENGTH)
    url, headers = discord.confirming(webhook.url, webhook.thread_id), {"User-Agent": discord.user_agent()}
    return Message(url, json.dumps(body).encode(), headers, entries[count - 1].sequence, to_discord=True)


def _has_dice(entry: Entry) -> bool:
    """Whether it throws dice, reads them, or undoes either."""
    if entry.kind == ENTRIES.name:
        return bool(action_of(Entry(**entry.outcome["undid"])).shows)
    return entry.thrown or bool(action_of(entry).shows and entry.outcome.get("dice"))


def _test_text(webhook: Webhook) -> str:
    return _("This is a test from Stepdice. News of %(campaign)s will arrive here.") % {"campaign": webhook.table.name}


def _signed(webhook: Webhook, entry: Entry) -> Message:
    """Follows Standard Webhooks 1.0."""
    test = entry.action == TEST
    data = {"text": _test_text(webhook)} if test else {"entry": entry_document(entry)}
    event = {
        "type": "webhook.test" if test else "entry.created",
        "timestamp": entry.created.isoformat(),
        "data": {"campaign": webhook.table_id, **data},
    }
    body, now = json.dumps(event).encode(), str(int(time.time()))
    key = base64.b64decode(webhook.secret.removeprefix(SECRET_PREFIX))
    signature = base64.b64encode(hmac.digest(key, f"{entry.id}.{now}.".encode() + body, "sha256")).decode()
    headers = {"webhook-id": entry.id, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
    return Message(webhook.url, body, headers, entry.sequence)
