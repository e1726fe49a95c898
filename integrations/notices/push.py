"""Web Push's format and its limits. Its libraries are slow to load, so they wait until push is used."""

import json
import time
from urllib.parse import urlsplit

from integrations.notices.models import PushKeys, Subscription
from integrations.webhooks.attempts import Message

# How long the push service keeps it for a device that is off. A game by post may wait that long.
TTL_SECONDS = 7 * 24 * 3600
# Services refuse a signature that is good for over a day.
SIGNATURE_SECONDS = 12 * 3600


def keys() -> PushKeys:
    if made := PushKeys.objects.filter(id=1).first():
        return made
    from webpush.vapid import VAPID  # noqa: PLC0415

    private, public, for_browsers = VAPID.generate_keys()
    pair = {"private": private.decode(), "public": public.decode(), "for_browsers": for_browsers}
    return PushKeys.objects.get_or_create(id=1, defaults=pair)[0]


def message(subscription: Subscription, notice: dict[str, str]) -> Message:
    """Raises ValueError if the subscription's address or keys are no good."""
    import jwt  # noqa: PLC0415
    from webpush import WebPush, WebPushSubscription  # noqa: PLC0415

    own, address = keys(), urlsplit(subscription.endpoint)
    receiver = WebPushSubscription.model_validate(
        {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}}
    )
    sealer = WebPush(own.private.encode(), own.public.encode(), subscriber=subscription.origin, ttl=TTL_SECONDS)
    sealed = sealer.get(json.dumps(notice, ensure_ascii=False), receiver)
    # The library's own signature drops the service's port, and names the sender by an e-mail address. We have none,
    # and Apple refuses one that is made up.
    claims = {
        "aud": f"{address.scheme}://{address.netloc}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
        "sub": subscription.origin,
    }
    headers = {
        "Authorization": f"vapid t={jwt.encode(claims, own.private, 'ES256')}, k={own.for_browsers}",
        "Content-Encoding": sealed.headers["content-encoding"],
        "Content-Type": "application/octet-stream",
        "TTL": sealed.headers["ttl"],
    }
    return Message(subscription.endpoint, sealed.encrypted, headers)
