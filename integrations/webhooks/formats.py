"""What each kind of receiver is sent, and what its answers mean. The outbox knows them only as `Rules`."""

from typing import Protocol

from integrations.webhooks import discord, signed, telegram
from integrations.webhooks.attempts import Answer, Message
from integrations.webhooks.chat import Mention
from integrations.webhooks.models import Format, Webhook
from integrations.webhooks.replies import Reply
from tables.models import Entry


class Rules(Protocol):
    # The least time between two requests.
    PAUSE_SECONDS: float
    # For how long a message is retried hourly, after the usual retries. A chat has no use for yesterday's rolls.
    RETRY_HOURS: int

    def message_for(self, webhook: Webhook, entries: list[Entry]) -> tuple[Message, int]:
        """A message of the first entries, and how many of them it holds."""

    def reply_in(self, webhook: Webhook, answer: Answer) -> Reply: ...


class ChatRules(Rules, Protocol):
    # The field of `Handles` that says who a member is there.
    HANDLE: str

    def mention_for(self, webhook: Webhook, mention: Mention) -> Message:
        """A message that pings that member and nobody else."""


CHATS: dict[str, ChatRules] = {Format.DISCORD: discord, Format.TELEGRAM: telegram}
RULES: dict[str, Rules] = {**CHATS, Format.JSON: signed}
