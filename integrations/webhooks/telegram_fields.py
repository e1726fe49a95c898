"""Reads a bot's token, a chat and a topic from what people paste. No error repeats what it was given."""

import re
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from rest_framework import serializers

from integrations.webhooks.telegram import MAX_ID

# Enough for BotFather's whole message.
MAX_PASTE_LENGTH = 2000
TOKEN = re.compile(r"(?<![0-9])[0-9]{5,19}:[A-Za-z0-9_-]{30,80}")
NUMBER = r"[0-9]{1,19}"
USERNAME = r"[a-z][a-z0-9_]{3,31}"
SITE = r"(?:https?://)?(?:www\.)?(?:t|telegram)\.me/"
WEB_APP = r"(?:https?://)?web\.telegram\.org/"
INVITATION = re.compile(rf"{SITE}(?:\+|joinchat/)", re.I)
# The web app's K version leaves out the -100 that tells a supergroup from a group, so its ids will not do.
ID = re.compile(rf"(?:{WEB_APP}[az]/#)?(?P<id>-?{NUMBER})(?:[_/:](?P<topic>{NUMBER}))?", re.I)
NAME = re.compile(rf"(?:{WEB_APP}[akz]/#)?@?(?P<name>{USERNAME})", re.I | re.A)
# It ends in a message, in a topic, or in a topic and a message.
LINK = re.compile(
    rf"{SITE}(?:c/(?P<short_id>{NUMBER})|(?:s/)?(?P<name>{USERNAME}))"
    rf"(?:/(?P<topic>{NUMBER})(?=/[0-9]))?(?:/(?P<last>{NUMBER}))?/?(?:\?\S*)?",
    re.I | re.A,
)
# A link holds a supergroup's or a channel's id counted down from here.
CHANNELS_START = -(10**12)
# The topic in which messages land by themselves. Telegram refuses its id.
GENERAL = 1
MAX_TOPIC = 2**31 - 1
# Editors turn a minus into a dash, and copying brings marks of direction along.
TYPOGRAPHY = str.maketrans("−–—", "---", "\u200b\u200e\u200f\"'")


class Place(NamedTuple):
    chat: str
    topic: int | None


class Pasted(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_PASTE_LENGTH, "required": False, **options})


def token_in(text: str) -> str:
    if found := TOKEN.search(text):
        return found[0]
    raise serializers.ValidationError(_("Paste the whole token from @BotFather: digits, a colon, then letters."))


def place_in(text: str) -> Place:
    text = text.translate(TYPOGRAPHY).strip()
    if INVITATION.match(text):
        raise serializers.ValidationError(_("That is an invitation. Copy the link of a message in the chat instead."))
    found = ID.fullmatch(text) or NAME.fullmatch(text) or LINK.fullmatch(text)
    parts = found.groupdict() if found else {}
    id = CHANNELS_START - int(parts["short_id"]) if parts.get("short_id") else int(parts.get("id") or 0)
    if not (parts.get("name") or 0 < abs(id) <= MAX_ID):
        raise serializers.ValidationError(
            _("Paste a message's link, the chat's @name or id, or its address at web.telegram.org/a.")
        )
    return Place(str(id) if id else f"@{parts['name']}", topic_in(parts["topic"]) if parts.get("topic") else None)


def topic_in(text: str) -> int | None:
    """From its number, its link, or the link of a message in it."""
    if link := LINK.fullmatch(text):
        text = link["topic"] or link["last"] or ""
    elif address := ID.fullmatch(text):
        text = address["topic"] or address["id"]
    if not (re.fullmatch(NUMBER, text) and 0 < int(text) <= MAX_TOPIC):
        raise serializers.ValidationError(_("Give the topic's number or its link."))
    return None if int(text) == GENERAL else int(text)
