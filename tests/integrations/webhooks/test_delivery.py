"""The real sender, against a receiver of the test's own on loopback."""

import asyncio
import json
import logging
import re
import threading
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone
from django.utils.http import http_date
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from integrations.notices import due
from integrations.notices.models import Handles
from integrations.sender import sending
from integrations.webhooks import discord, outbox, posting
from integrations.webhooks.models import Webhook
from tests.support.processes import until

pytestmark = pytest.mark.usefixtures("patient_sender", "server")
HOUR = 3600


@pytest.fixture
def patient_sender(transactional_db, monkeypatch):
    """However slow the machine, no attempt times out, loses its lease or is repeated unless a test asks for that."""
    monkeypatch.setattr(posting, "CONNECT_SECONDS", HOUR)
    monkeypatch.setattr(posting, "ANSWER_SECONDS", HOUR)
    monkeypatch.setattr(posting, "BODY_SECONDS", HOUR)
    monkeypatch.setattr(outbox, "LEASE", timedelta(seconds=HOUR))
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (HOUR,))


def tried():
    """The one webhook, once an attempt is on record."""
    until(Webhook.objects.exclude(last_tried=None).exists)
    return Webhook.objects.get()


@pytest.fixture
def second_worker():
    finished = threading.Event()

    async def work():
        async with sending():
            await asyncio.to_thread(finished.wait)

    thread = threading.Thread(target=asyncio.run, args=[work()])
    thread.start()
    yield
    finished.set()
    thread.join()


def test_entries_arrive_signed_once_and_in_order_from_two_workers(hero, receiver, add_webhook, second_worker, caplog):
    caplog.set_level(logging.INFO)
    secret = add_webhook(receiver.url)["secret"]
    made = [hero.person.post(f"{hero.path}cortex/roll-pool/", {"dice": "2d8"})["entry"] for _ in range(12)]
    got = [receiver.next() for _ in made]
    assert [Verifier(secret).verify(each.body, each.headers)["data"]["entry"] for each in got] == made
    until(lambda: not outbox.waiting())
    assert receiver.requests.empty()
    with pytest.raises(WebhookVerificationError):
        Verifier(secret).verify(got[0].body + b" ", got[0].headers)
    assert "hush" not in caplog.text and secret not in caplog.text


def test_a_test_reaches_discord_and_its_state_is_shown(gm, campaign, receiver, add_webhook):
    path = f"{campaign.path}webhooks/{add_webhook(receiver.url, format='discord')['id']}/"
    receiver.answers = [(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "7.5"})]
    gm.post(f"{path}test/")
    got = receiver.next()
    assert got.path == "/hook/hush?wait=true"
    assert re.fullmatch(r"DiscordBot \(https?://\S+, [\d.]+\)", got.headers["User-Agent"])
    assert got.json["content"] == "This is a test from Stepdice. News of The Salt Road will arrive here."
    webhook = tried()
    assert webhook.due - webhook.last_tried == timedelta(seconds=7.5)
    assert gm.get(path).items() >= {"state": "idle", "last_result": "delivered", "last_status": 200}.items()


def refusal(status, code, message):
    return status, {}, json.dumps({"code": code, "message": message}).encode()


def posted_in(channel_id):
    return 200, {}, json.dumps({"id": "1", "channel_id": channel_id}).encode()


def test_a_forum_gets_one_post_and_another_if_that_is_deleted(hero, receiver, add_webhook, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(discord, "PAUSE_SECONDS", 0)
    add_webhook(receiver.url, format="discord", only_rolls=False)
    forum = refusal(400, 220001, "Needs a thread")

    def requests_for(*answers):
        receiver.answers = list(answers)
        hero.do("cortex/plot-points", by=1)
        got = [receiver.next() for _ in answers]
        until(lambda: not outbox.waiting())
        assert len({each.json["content"] for each in got}) == 1
        return [(each.path.partition("wait=true")[2], each.json.get("thread_name")) for each in got]

    opening = [("", None), ("", "The Salt Road")]
    assert requests_for(forum, posted_in("77")) == opening
    assert requests_for(posted_in("77")) == [("&thread_id=77", None)]
    deleted = refusal(400, 10003, "Unknown Channel")
    assert requests_for(deleted, forum, posted_in("88")) == [("&thread_id=77", None), *opening]
    assert requests_for(posted_in("88")) == [("&thread_id=88", None)]


def test_discords_reason_for_a_refusal_is_shown_as_text(gm, campaign, receiver, add_webhook):
    path = f"{campaign.path}webhooks/{add_webhook(receiver.url, format='discord')['id']}/"
    receiver.answers = [refusal(403, 50013, "Missing\n<b>Permissions\0\ud800")]
    gm.post(f"{path}test/")
    tried()
    assert gm.get(path).items() >= {"state": "retrying", "last_reason": "Missing <b>Permissions"}.items()
    assert "Missing &lt;b&gt;Permissions" in campaign.page("webhooks/")


@pytest.mark.parametrize("body", [b"<html>", b"[" * 5000, b"\xff", b" " * 200_000], ids=lambda body: str(body[:6]))
def test_a_body_that_cannot_be_read_changes_nothing(gm, campaign, receiver, add_webhook, body):
    receiver.answers = [(200, {}, body)]
    gm.post(f"{campaign.path}webhooks/{add_webhook(receiver.url, format='discord')['id']}/test/")
    assert (tried().last_result, tried().last_reason) == ("delivered", "")


def test_a_retry_comes_after_retry_after_with_the_same_id(hero, receiver, add_webhook, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0,))
    add_webhook(receiver.url)
    receiver.answers = [(429, {"Retry-After": "0.5"})]
    began = time.monotonic()
    hero.do("edit", notes="a")
    assert receiver.next().headers["webhook-id"] == receiver.next().headers["webhook-id"] == hero.entry["id"]
    assert time.monotonic() - began >= 0.5


def test_a_stalled_receiver_holds_up_nobody_and_a_restart_loses_nothing(server, hero, new_receiver, add_webhook):
    stalled, quick = new_receiver(), new_receiver()
    stalled.open.clear()
    add_webhook(stalled.url)
    add_webhook(quick.url)
    made = []
    for text in "ab":
        hero.do("edit", notes=text)
        made.append(hero.entry["id"])
        assert quick.next().headers["webhook-id"] == made[-1]
    assert stalled.next().headers["webhook-id"] == made[0]
    # With nothing else to record, the sender's thread is free to give the stalled message back.
    until(lambda: len(outbox.waiting()) == 1)
    server.stop()
    assert not server.thread.is_alive()
    until(lambda: not Webhook.objects.filter(leased_until__gt=timezone.now()).exists())
    hero.do("edit", notes="c")
    stalled.open.set()
    server.start()
    assert [stalled.next().headers["webhook-id"] for _ in range(3)] == [*made, hero.entry["id"]]


def test_a_mention_that_is_owed_at_a_restart_follows_its_line(
    server, gm, ann, hero, telegram, add_telegram, monkeypatch
):
    monkeypatch.setattr(due, "SETTLE_SECONDS", HOUR)
    monkeypatch.setattr(due, "MAX_DELAY_SECONDS", HOUR)
    monkeypatch.setattr("integrations.webhooks.telegram.PAUSE_SECONDS", 0)
    Handles.objects.create(user=ann.user, telegram="ann_plays")
    add_telegram(only_rolls=False)
    hero.by(gm).do("cortex/call-test", difficulty=7)
    until(Webhook.objects.filter(mentions_due__gt=timezone.now() + timedelta(minutes=30)).exists)
    server.stop()
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    Webhook.objects.update(mentions_due=timezone.now() + timedelta(seconds=0.5))
    server.start()
    until(lambda: not outbox.waiting())
    assert [post.pinged for post in telegram.posts] == [[], ["ann_plays"]]


def test_neither_a_redirect_nor_a_proxy_is_followed(hero, new_receiver, add_webhook, monkeypatch):
    receiver, elsewhere = new_receiver(), new_receiver()
    monkeypatch.setenv("http_proxy", elsewhere.url)
    monkeypatch.setenv("no_proxy", "")
    receiver.answers = [(307, {"Location": elsewhere.url})]
    add_webhook(receiver.url)
    hero.do("edit", notes="a")
    assert (tried().last_result, tried().last_status) == ("rejected", 307)
    assert elsewhere.requests.empty()


def test_the_address_is_checked_again_when_sending(hero, receiver, add_webhook, settings):
    add_webhook(receiver.url)
    settings.PRIVATE_WEBHOOKS = False
    hero.do("edit", notes="a")
    assert tried().last_result == "private"
    assert receiver.requests.empty()


def test_the_connection_goes_to_the_checked_address_under_the_urls_name(hero, receiver, add_webhook, monkeypatch):
    async def checked(host):
        return ["127.0.0.1"]

    monkeypatch.setattr(posting, "allowed_addresses", checked)
    add_webhook(receiver.url.replace("127.0.0.1", "bot.invalid"))
    hero.do("edit", notes="a")
    assert receiver.next().headers["Host"] == f"bot.invalid:{receiver.server.server_port}"


def test_a_receiver_that_never_answers_is_given_up_on(hero, receiver, add_webhook, monkeypatch):
    monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.1)
    receiver.open.clear()
    add_webhook(receiver.url)
    hero.do("edit", notes="a")
    assert (tried().last_result, tried().state) == ("unreachable", "retrying")


def test_retry_after_is_read_as_seconds_or_a_date(monkeypatch):
    assert [posting.seconds_in(text) for text in ("3", "1.5", "-1", "nan", "inf", "soon", "")] == [
        3,
        1.5,
        0,
        0,
        0,
        0,
        0,
    ]
    now = datetime(2026, 1, 1, tzinfo=UTC)
    monkeypatch.setattr(posting, "timezone", SimpleNamespace(now=lambda: now))
    assert posting.seconds_in(http_date(now.timestamp() + 600)) == 600
