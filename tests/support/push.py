"""A push service and the browser behind it, on loopback. It holds what it is sent to the documented limits."""

import base64
import json
import os
import queue
import re
import time

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from integrations.notices.models import PushKeys, Subscription
from scripts.running import PATIENCE
from tests.support.receivers import Receiver

MAX_BODY_BYTES = 4096


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Browser:
    """Only it can read a push. It decrypts with another library than the one that encrypts."""

    def __init__(self):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def subscription(self, endpoint):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": endpoint, "p256dh": encoded(public), "auth": encoded(self.auth)}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


class PushService(Receiver):
    def __init__(self):
        super().__init__()
        self.browser, self.notices, self.server_key = Browser(), queue.Queue(), None
        self.subscription = self.browser.subscription(self.url)

    def subscribe(self, person, language="en"):
        answer = person.browser.post("/account/notices/push/", self.subscription, headers={"Accept-Language": language})
        assert answer.status_code == 200, answer.text
        self.server_key = PushKeys.objects.get().for_browsers
        return Subscription.objects.get(endpoint=self.url)

    def answer(self, request):
        headers = {name.lower(): value for name, value in request.headers.items()}
        if len(request.body) > MAX_BODY_BYTES:
            return 413, {}
        if headers.get("content-encoding") != "aes128gcm" or int(headers.get("ttl", 0)) <= 0:
            return 400, {}
        if not self._is_signed(headers.get("authorization", "")):
            return 403, {}
        self.notices.put(self.browser.read(request.body))
        return 201, {}

    def _is_signed(self, header):
        found = re.fullmatch(r"vapid t=(\S+), k=(\S+)", header)
        if not found or found[2] != self.server_key:
            return False
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(f"{found[2]}=="))
        try:
            claims = jwt.decode(found[1], key, ["ES256"], audience=self.origin)
        except jwt.InvalidTokenError:
            return False
        return claims["exp"] <= time.time() + 24 * 3600 and claims["sub"].startswith(("http", "mailto:"))

    def shown(self):
        return self.notices.get(timeout=PATIENCE)
