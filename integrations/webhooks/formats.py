"""What each kind of receiver is sent, and what its answers mean. The outbox knows them only as `Rules`."""

from typing import Protocol

from integrations.webhooks import discord, signed
from integrations.webhooks.attempts import Answer, Message
from integrations.webhooks.models import Format, Webhook
from integrations.webhooks.replies import Reply
from tables.models import Entry


class Rules(Protocol):
    # The least time between two requests.
    PAUSE_SECONDS: float
    # For how long a message is retried hourly, after the usual retries.
    RETRY_HOURS: int

    def message_for(self, webhook: Webhook, entries: list[Entry]) -> tuple[Message, int]:
        """A message of the first entries, and how many of them it holds."""

    def reply_in(self, webhook: Webhook, answer: Answer) -> Reply: ...


RULES: dict[str, Rules] = {Format.DISCORD: discord, Format.JSON: signed}
