"""Discord's format and its limits."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from integrations.webhooks.models import MAX_REASON_LENGTH
from tables import log
from tables.faces import faces_text
from tables.models import Entry

HOSTS = re.compile(r"(.+\.)?discord(app)?\.com")
MAX_CHARACTERS = 2000
# A channel takes 30 webhook messages a minute.
PAUSE_SECONDS = 2.0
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


@dataclass(frozen=True)
class Reply:
    """What an answer's body says: why a message was refused, or where it was posted."""

    code: int | None = None
    reason: str = ""
    channel_id: str = ""


def reply_in(body: bytes) -> Reply:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        return Reply()
    match document:
        case {"code": int(code), "message": str(text)}:
            return Reply(code, "".join(filter(str.isprintable, " ".join(text.split())))[:MAX_REASON_LENGTH])
        case {"channel_id": str(id)} if re.fullmatch(r"[0-9]{1,20}", id):
            return Reply(channel_id=id)
    return Reply()


def user_agent() -> str:
    """In the one form that Discord accepts."""
    return f"DiscordBot ({settings.STEPDICE_ADDRESS or 'http://localhost'}, {version('stepdice')})"


def plain(text: str) -> str:
    """One line that Discord shows as it is written."""
    return JOINS.sub("\\g<0>\u200b", MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())))


def lines_of(entry: Entry) -> str:
    """An entry's words, with its character in bold and its dice beneath."""
    text, name = plain(log.words(entry)), plain(entry.name)
    if text.startswith(name):
        text = f"**{name}**{text.removeprefix(name)}"
    notes = [faces_text(entry, _face, between=" · ")] if entry.outcome.get("dice") else []
    if entry.physical:
        notes.append(plain(_("Physical dice")))
    return f"{text}\n> {' · '.join(notes)}" if notes else text


def message(texts: Iterable[str]) -> tuple[dict[str, Any], int]:
    """A message of as many of the texts as fit, and their number."""
    taken: list[str] = []
    for text in texts:
        if taken and _length("\n".join([*taken, text])) > MAX_CHARACTERS:
            break
        taken.append(text)
    content = shortened("\n".join(taken), MAX_CHARACTERS)
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}, len(taken)


def shortened(text: str, length: int) -> str:
    if _length(text) <= length:
        return text
    return text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"


def confirming(url: str, thread_id: str = "") -> str:
    """Without `wait`, Discord reports success for a message that it then drops."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query)) | {"wait": "true"} | ({"thread_id": thread_id} if thread_id else {})
    return parts._replace(query=urlencode(query)).geturl()


def _face(size: int, face: int) -> str:
    die = pgettext("die size", "d%(size)s") % {"size": size}
    return f"`{die}` **{face}**"


def _length(text: str) -> int:
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2
