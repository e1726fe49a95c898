"""The outbox's bookkeeping, with made-up answers and no sender."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone, translation

from integrations.webhooks import outbox
from integrations.webhooks import signed as signed_json
from integrations.webhooks.attempts import Answer
from integrations.webhooks.models import Result, Webhook
from tables import log
from tables.models import Table

DELIVERED = Answer(Result.DELIVERED, 204)
ROLL = {"dice": "d8 d6", "faces": [5, 3]}


def answer(id, given):
    """Lets any wait pass, answers the next message, and returns its body and the wait that follows."""
    Webhook.objects.update(due=timezone.now())
    lease = outbox.take(id)
    outbox.record(lease, given)
    webhook = Webhook.objects.get(id=id)
    return json.loads(lease.message.body), (webhook.due - webhook.last_tried).total_seconds()


@pytest.fixture
def signed(hero, add_webhook):
    return add_webhook("https://bot.example/")["id"]


@pytest.fixture
def channel(hero, add_webhook):
    return add_webhook("https://bot.example/", format="discord")["id"]


def test_a_webhook_is_sent_only_what_the_logs_selector_yields(hero, signed, monkeypatch):
    hero.do("cortex/roll-pool", **ROLL)
    withheld, public = hero.entry["id"], log.public
    hero.do("cortex/roll-pool", **ROLL)
    monkeypatch.setattr(log, "public", lambda table: public(table).exclude(id=withheld))
    assert answer(signed, DELIVERED)[0]["data"]["entry"]["id"] == hero.entry["id"]


def test_secrets_hidden_characters_and_private_notes_are_never_sent(gm, campaign, hero, signed):
    hero.do("cortex/roll-pool", **ROLL, secret=True)
    hero.by(gm).undo(hero.entry)
    hero.do("private-note", text="hush")
    gm.makes({"name": "Spy", "system": "cortex", "campaign": campaign.id, "hidden": True}).do("edit", notes="hush")
    assert outbox.take(signed) is None
    assert outbox.waiting() == []


def test_discord_gets_waiting_rolls_and_their_undoing_in_one_message_and_then_a_pause(gm, hero, channel):
    hero.do("edit", name="@everyone *M*")
    hero.do("cortex/roll-pool", **ROLL)
    hero.by(gm).undo(hero.entry)
    body, wait = answer(channel, DELIVERED)
    assert body["content"].splitlines() == [
        "**@\u200beveryone \\*M\\*** rolls 8: effect d4.",
        "> `d8` **5** · `d6` **3** · Physical dice",
        "Greta undoes: @\u200beveryone \\*M\\* rolls 8: effect d4.",
    ]
    assert (wait, outbox.waiting()) == (2, [])


def test_messages_are_worded_in_the_campaigns_language(hero, signed, monkeypatch):
    hero.do("edit", notes="a")
    Table.objects.update(language="ru")
    monkeypatch.setattr(signed_json, "entry_document", lambda entry: translation.get_language())
    assert answer(signed, DELIVERED)[0]["data"]["entry"] == "ru"


def test_one_worker_holds_a_message_until_its_lease_runs_out(hero, signed):
    hero.do("edit", notes="a")
    hero.do("edit", notes="b")
    dead = outbox.take(signed)
    assert outbox.take(signed) is None
    Webhook.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
    heir = outbox.take(signed)
    assert heir.message.headers["webhook-id"] == dead.message.headers["webhook-id"]
    outbox.record(dead, DELIVERED)
    assert outbox.take(signed) is None
    outbox.record(heir, DELIVERED)
    assert outbox.take(signed).done["cursor"] == heir.done["cursor"] + 1


def test_retries_slow_down_honour_the_receiver_and_end_after_three_days(hero, signed):
    hero.do("edit", notes="a")
    first = hero.entry["id"]
    hero.do("edit", notes="b")
    tries = [answer(signed, Answer(Result.REJECTED, 503, wait=30)) for _ in range(79)]
    waits = [wait for _body, wait in tries]
    for wait, least in zip(waits, [30, 30, 60, 300, 900, *[3600] * 73, 30], strict=True):
        assert least <= wait <= least * 1.2
    assert len(set(waits)) > 70
    assert {body["data"]["entry"]["id"] for body, _wait in tries} == {first}
    assert outbox.take(signed) is None
    assert answer(signed, DELIVERED)[0]["data"]["entry"]["id"] == hero.entry["id"]


def test_a_dead_receiver_stops_the_webhook_until_a_test(gm, campaign, hero, signed, monkeypatch):
    monkeypatch.setattr(signed_json, "RETRY_HOURS", 0)
    for text in "abcd":
        hero.do("edit", notes=text)
    for _ in range(3 * 7):
        answer(signed, Answer(Result.UNREACHABLE))
    assert gm.get(f"{campaign.path}webhooks/{signed}/")["state"] == "stopped"
    assert outbox.waiting() == []
    gm.post(f"{campaign.path}webhooks/{signed}/test/")
    assert answer(signed, DELIVERED)[0]["type"] == "webhook.test"
    assert gm.get(f"{campaign.path}webhooks/{signed}/")["state"] == "idle"


@pytest.mark.parametrize(
    ("status", "code", "state"),
    [
        (401, 50027, "stopped"),
        (404, 10015, "stopped"),
        (410, None, "stopped"),
        (400, None, "idle"),
        (400, 10003, "idle"),
        (403, 200000, "idle"),
        (403, 40333, "retrying"),
        (403, None, "retrying"),
        (500, None, "retrying"),
    ],
)
def test_what_follows_a_refusal_depends_on_its_status_and_code(hero, channel, status, code, state):
    hero.do("cortex/roll-pool", **ROLL)
    answer(channel, Answer(Result.REJECTED, status, body=json.dumps({"code": code, "message": "No"}).encode()))
    assert Webhook.objects.get().state == state
