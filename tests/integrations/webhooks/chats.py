"""Stand-ins for Telegram and Discord that keep to their documented limits, and note whom each message pings."""

import json
import re
import time
from dataclasses import dataclass
from xml.etree import ElementTree

from tests.support.receivers import Receiver

TOKEN = "123456789:AAF-hush_hushhushhushhushhushhushhu"
GROUP = -1001234567890
TELEGRAM_TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}
# What Telegram makes live in any text.
USERNAME = re.compile(r"(?<!\w)@(\w{2,32})\b", re.A)
LIVE = re.compile(r"(?<![\w/])[/#]\w+|\w+://\S+|[\w-]+\.[^\W\d]{2,}|\d+(?:\.\d+){3}")
# It drops these before it looks.
DROPPED = re.compile("[\r\u202a-\u202e\u030a\u0333\u033f]")


@dataclass
class Post:
    text: str
    pinged: list[str]
    # Its links, commands and hashtags.
    live: list[str]
    body: dict
    path: str = ""


def length_of(text):
    return len(text.encode("utf-16-le")) // 2


class Telegram(Receiver):
    def __init__(self):
        super().__init__()
        self.posts, self.times, self.clock = [], [], time.monotonic
        self.topics = {7}
        # By chat: None if the bot may post there, else the refusal.
        self.chats = {GROUP: None, "@salt_road": None}

    @staticmethod
    def refusal(status, description, **parameters):
        document = {"ok": False, "error_code": status, "description": description}
        return status, {}, json.dumps(document | ({"parameters": parameters} if parameters else {})).encode()

    def answer(self, request):
        if request.path != f"/bot{TOKEN}/sendMessage":
            return self.refusal(401, "Unauthorized")
        body = request.json
        if refused := self.chats.get(body["chat_id"], self.refusal(400, "Bad Request: chat not found")):
            return refused
        if "message_thread_id" in body and body["message_thread_id"] not in self.topics:
            return self.refusal(400, "Bad Request: message thread not found")
        if len([each for each in self.times if each > self.clock() - 60]) >= 20:
            return self.refusal(429, "Too Many Requests: retry after 41", retry_after=41)
        try:
            root = ElementTree.fromstring(f"<message>{body['text']}</message>")
        except ElementTree.ParseError:
            return self.refusal(400, "Bad Request: can't parse entities")
        tags, text = list(root.iter())[1:], DROPPED.sub("", "".join(root.itertext()))
        if body["parse_mode"] != "HTML" or not {each.tag for each in tags} <= TELEGRAM_TAGS:
            return self.refusal(400, "Bad Request: can't parse entities: Unsupported start tag")
        if not 0 < length_of(text) <= 4096 or len(tags) > 100:
            return self.refusal(400, "Bad Request: message is too long")
        ids = [each.get("href").removeprefix("tg://user?id=") for each in root.iter("a")]
        self.times.append(self.clock())
        self.posts.append(Post(text, [*ids, *USERNAME.findall(text)], LIVE.findall(text), body))
        return 200, {}, json.dumps({"ok": True, "result": {"message_id": len(self.posts)}}).encode()


class Discord(Receiver):
    def __init__(self):
        super().__init__()
        self.posts, self.forum = [], False

    def answer(self, request):
        body, text = request.json, request.json["content"]
        if length_of(text) > 2000:
            return 400, {}, json.dumps({"code": 50035, "message": "Invalid Form Body"}).encode()
        if self.forum and "thread_id=" not in request.path and "thread_name" not in body:
            return 400, {}, json.dumps({"code": 220001, "message": "Needs a thread"}).encode()
        allowed = body.get("allowed_mentions", {"parse": ["users", "everyone"]})
        named = re.findall(r"(?<!\\)<@!?(\d+)>", text)
        pinged = [id for id in named if "users" in allowed["parse"] or id in allowed.get("users", ())]
        pinged += re.findall(r"@(everyone|here)", text) if "everyone" in allowed["parse"] else []
        self.posts.append(Post(text, pinged, re.findall(r"https?://\S+", text), body, request.path))
        return 200, {}, json.dumps({"id": "1", "channel_id": "77"}).encode()
