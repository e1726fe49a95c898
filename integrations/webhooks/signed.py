"""JSON for programs, signed as Standard Webhooks 1.0 describes."""

import base64
import hmac
import json
import secrets
import time

from integrations.webhooks.attempts import Answer, Message
from integrations.webhooks.messages import TEST, words_of_test
from integrations.webhooks.models import Webhook
from integrations.webhooks.replies import Reply, usual_verdict
from tables.log import entry_document
from tables.models import Entry

SECRET_PREFIX = "whsec_"
PAUSE_SECONDS = 0.0
# A program wants every entry, however late. The waits grow no further, since all that follows is held up too.
RETRY_HOURS = 72


def new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def message_for(webhook: Webhook, entries: list[Entry]) -> tuple[Message, int]:
    entry = entries[0]
    test = entry.action == TEST
    data = {"text": words_of_test(webhook)} if test else {"entry": entry_document(entry)}
    event = {
        "type": "webhook.test" if test else "entry.created",
        "timestamp": entry.created.isoformat(),
        "data": {"campaign": webhook.table_id, **data},
    }
    body, now = json.dumps(event).encode(), str(int(time.time()))
    key = base64.b64decode(webhook.secret.removeprefix(SECRET_PREFIX))
    signature = base64.b64encode(hmac.digest(key, f"{entry.id}.{now}.".encode() + body, "sha256")).decode()
    headers = {"webhook-id": entry.id, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
    return Message(webhook.url, body, headers), 1


def reply_in(webhook: Webhook, answer: Answer) -> Reply:
    return Reply(usual_verdict(answer))
