"""One attempt at a delivery: what is sent, what comes back, and how long each step may take."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.utils import timezone

from integrations.webhooks.models import Result

ANSWER_SECONDS = 15
# Longer than any attempt, so it runs out only if its worker died.
LEASE = timedelta(seconds=2 * ANSWER_SECONDS)
RETRY_SECONDS = (2, 10, 60, 300, 900, 3600)
MAX_WAIT_SECONDS = 24 * 3600


@dataclass(frozen=True, repr=False)
class Message:
    url: str
    body: bytes
    # They replace the defaults of the same spelling: `Content-Type`, which is JSON's, and `User-Agent`.
    headers: dict[str, str] = field(default_factory=dict)
    # Whether the answer's body is worth waiting for.
    reads_body: bool = False


@dataclass(frozen=True)
class Answer:
    result: Result
    status: int | None = None
    # The seconds that the receiver's headers asked for before the next request.
    wait: float = 0
    body: bytes = field(default=b"", repr=False)


def after_attempt(answer: Answer, *, wait: float) -> dict[str, Any]:
    """A receiver's fields once it has answered: its lease ends, and nothing is due for `wait` seconds."""
    now = timezone.now()
    last = {"last_tried": now, "last_result": answer.result, "last_status": answer.status}
    return {"leased_until": now, "due": now + timedelta(seconds=wait), **last}
