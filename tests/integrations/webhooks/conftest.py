import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.utils import timezone

from integrations.webhooks import outbox, posting
from integrations.webhooks.models import Webhook
from tests.integrations.webhooks.chats import GROUP, TOKEN, Discord, Telegram
from tests.support.receivers import Receiver


@pytest.fixture
def new_receiver(settings):
    settings.PRIVATE_WEBHOOKS = True
    made = []
    yield lambda kind=Receiver: made.append(kind()) or made[-1]
    for each in made:
        each.close()


@pytest.fixture
def receiver(new_receiver):
    return new_receiver()


@pytest.fixture
def telegram(new_receiver, settings):
    api = new_receiver(Telegram)
    settings.TELEGRAM_API = api.origin
    return api


@pytest.fixture
def add_telegram(gm, campaign, telegram):
    return lambda **fields: gm.post(f"{campaign.path}webhooks/", {"token": TOKEN, "chat": GROUP} | fields, status=201)


@pytest.fixture
def discord_channel(new_receiver):
    return new_receiver(Discord)


def attempt():
    """Lets the one webhook's pause pass and makes its next attempt, as the sender would. False if it owes none."""
    Webhook.objects.update(due=timezone.now())
    while any(seconds <= 0 for *_ids, seconds in outbox.waiting()):
        if lease := outbox.take(Webhook.objects.get().id):
            # In a thread of its own, since a browser's tests leave an event loop running in this one.
            with ThreadPoolExecutor(1) as thread:
                outbox.record(lease, thread.submit(asyncio.run, posting.post(lease.message)).result())
            return True
    return False


def deliver():
    """Returns the number of attempts."""
    return sum(iter(attempt, False))


@pytest.fixture
def campaign(gm, ann):
    return gm.runs(ann)


@pytest.fixture
def hero(ann, campaign):
    return ann.makes({"name": "Mira", "system": "cortex", "campaign": campaign.id})


@pytest.fixture
def add_webhook(gm, campaign):
    return lambda url, **fields: gm.post(f"{campaign.path}webhooks/", {"url": url, **fields}, status=201)
