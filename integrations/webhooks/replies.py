"""What an answer means for a webhook."""

import json
from dataclasses import dataclass, field
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from integrations.webhooks.attempts import Answer
from integrations.webhooks.models import MAX_REASON_LENGTH, Result

# The message itself is at fault, so sending it again would only hold up the next.
HOPELESS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


class Verdict(Enum):
    DELIVERED = auto()
    RETRY = auto()
    DROP = auto()
    STOP = auto()


@dataclass(frozen=True)
class Reply:
    verdict: Verdict
    # Why it was refused, in the receiver's own words.
    reason: str = ""
    # The seconds that the body asked for before the next request.
    wait: float = 0
    # The webhook's fields that the answer changes, which say where messages go.
    moved: dict[str, Any] = field(default_factory=dict)


def usual_verdict(answer: Answer) -> Verdict:
    """By the status alone."""
    if answer.result == Result.DELIVERED:
        return Verdict.DELIVERED
    if answer.status == HTTPStatus.GONE:
        return Verdict.STOP
    return Verdict.DROP if answer.status in HOPELESS else Verdict.RETRY


def document_in(answer: Answer) -> Any:
    try:
        return json.loads(answer.body)
    except (ValueError, RecursionError):
        return None


def reason_from(text: str, *, hiding: str = "") -> str:
    """One line that any database can store."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return (line.replace(hiding, "…") if hiding else line)[:MAX_REASON_LENGTH]
