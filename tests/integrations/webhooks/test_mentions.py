"""Who is pinged in a table's chat, and when."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from integrations.notices import due, words
from integrations.notices.models import Attention, Handles
from integrations.webhooks import outbox
from integrations.webhooks.models import Webhook
from tests.integrations.webhooks.chats import GROUP, length_of
from tests.integrations.webhooks.conftest import attempt, deliver
from tests.support.factories import SeatFactory

ORIGIN = "https://dice.example"
ANN, BOB = "111111111111111111", "222222222222222222"


@pytest.fixture(autouse=True)
def _settled(monkeypatch):
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)


@pytest.fixture
def mira(gm, ann, hero):
    """In the GM's hands. Her player has given both handles."""
    Handles.objects.create(user=ann.user, discord_id=ANN, telegram="ann_plays", origin=ORIGIN)
    return hero.by(gm)


@pytest.fixture
def ode(gm, bob, campaign):
    SeatFactory(table_id=campaign.id, user=bob.user)
    Handles.objects.create(user=bob.user, discord_id=BOB, telegram="5000000000", language="ru", origin=ORIGIN)
    return bob.makes({"name": "Ode", "system": "cortex", "campaign": campaign.id}).by(gm)


@pytest.fixture
def channel(discord_channel, add_webhook):
    add_webhook(discord_channel.url, format="discord")
    return discord_channel


def call(character, **more):
    character.do("cortex/call-test", difficulty=7, **more)


def pings(chat):
    deliver()
    return [post.pinged for post in chat.posts if post.pinged]


def test_discord_pings_each_member_alone_in_their_language_with_a_link(mira, ode, channel):
    call(mira, about=f"<@{BOB}> @everyone https://x.example")
    call(ode)
    assert sorted(pings(channel)) == [[ANN], [BOB]]
    anns, bobs = sorted(channel.posts[-2:], key=lambda post: post.pinged)
    assert anns.text.startswith(f"<@{ANN}> Your turn in **The Salt Road**\nMira · ")
    assert bobs.text.startswith(f"<@{BOB}> Ваш ход")
    assert (anns.live, bobs.live) == ([ORIGIN + mira.path], [ORIGIN + ode.path])


def test_telegram_pings_by_name_or_by_id_and_only_then_makes_a_sound(mira, ode, telegram, add_telegram, settings):
    settings.STEPDICE_ADDRESS = "https://moved.example"
    add_telegram(topic=7, only_rolls=False)
    call(mira, about="@bob_plays <b>/start")
    call(ode)
    assert sorted(pings(telegram)) == [["5000000000"], ["ann_plays"]]
    lines, *mentions = telegram.posts
    assert [post.body["disable_notification"] for post in telegram.posts] == [True, False, False]
    assert (lines.pinged, lines.live) == ([], [])
    assert sorted(post.live for post in mentions) == sorted(
        [f"https://moved.example{each.path}"] for each in (mira, ode)
    )
    assert {post.body["message_thread_id"] for post in mentions} == {7}


def test_a_turn_that_begins_between_two_mentions_is_neither_lost_nor_repeated(ann, bob, campaign, mira, ode, channel):
    seconds = {
        handle: person.makes({"name": "Second", "system": "cortex", "campaign": campaign.id}).by(mira.person)
        for handle, person in ((ANN, ann), (BOB, bob))
    }
    call(mira)
    call(ode)
    attempt()
    [first] = channel.posts[0].pinged
    call(seconds[first])
    assert pings(channel) == [[first], [BOB if first == ANN else ANN], [first]]
    assert channel.posts[-1].live == [ORIGIN + seconds[first].path]
    campaign.do("say", text="Still waiting")
    assert deliver() == 0


def test_a_burst_is_one_mention_and_lines_do_not_wait_for_it(ann, campaign, mira, channel, monkeypatch):
    second = ann.makes({"name": "Second", "system": "cortex", "campaign": campaign.id})
    monkeypatch.setattr(due, "SETTLE_SECONDS", 50)
    call(mira)
    assert pings(channel) == []
    assert 0 < outbox.waiting()[0][2] <= 50
    second.do("cortex/roll-pool", dice="2d6")
    assert deliver() == 1
    call(second.by(mira.person))
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    Webhook.objects.update(mentions_due=timezone.now())
    assert pings(channel) == [[ANN]]
    assert channel.posts[-1].live == [ORIGIN + campaign.path]
    assert outbox.waiting() == []


@pytest.mark.parametrize("meanwhile", ["nothing", "undone", "muted", "handle removed"])
def test_a_mention_is_retried_while_it_is_still_due(ann, campaign, mira, telegram, add_telegram, meanwhile):
    add_telegram()
    call(mira)
    telegram.chats[GROUP] = telegram.refusal(502, "Bad Gateway")
    attempt()
    assert Webhook.objects.get().state == "retrying"
    telegram.chats[GROUP] = None
    if meanwhile == "undone":
        mira.undo()
    elif meanwhile == "muted":
        Attention.objects.create(user=ann.user, table_id=campaign.id, muted=True)
    elif meanwhile == "handle removed":
        Handles.objects.update(telegram="")
    assert pings(telegram) == ([["ann_plays"]] if meanwhile == "nothing" else [])
    assert (Webhook.objects.get().state, outbox.waiting()) == ("idle", [])


def test_a_mention_holds_the_lease_and_outlives_its_worker(mira, channel):
    call(mira)
    id = Webhook.objects.get().id
    lease = outbox.take(id) or outbox.take(id)
    assert ANN.encode() in lease.message.body
    assert outbox.take(id) is None
    outbox.release(lease)
    assert pings(channel) == [[ANN]]


def test_a_mention_opens_the_forums_post_that_lines_then_use(hero, mira, channel):
    channel.forum = True
    call(mira)
    assert pings(channel) == [[ANN]]
    hero.do("cortex/roll-pool", dice="2d6")
    deliver()
    assert channel.posts[0].body["thread_name"] == "The Salt Road"
    assert channel.posts[1].path.endswith("&thread_id=77")


def test_the_longest_mention_keeps_its_link(mira, channel, monkeypatch):
    monkeypatch.setattr(words, "lines", lambda turns: ["🎲" * 250] * 5)
    call(mira)
    assert pings(channel) == [[ANN]]
    assert length_of(channel.posts[-1].text) > 1990 and channel.posts[-1].live == [ORIGIN + mira.path]


@pytest.mark.parametrize("fields", [{"format": "json"}, {"format": "discord", "mentions": False}])
def test_some_webhooks_mention_nobody(mira, receiver, add_webhook, fields):
    assert add_webhook(receiver.url, only_rolls=True, **fields)["mentions"] is False
    call(mira)
    assert deliver() == 0


def test_with_no_handle_for_this_chat_no_turn_is_looked_for_or_kept(hero, mira, channel, django_assert_num_queries):
    Handles.objects.update(discord_id="")
    call(mira)
    id = Webhook.objects.get().id
    # The webhook, the entries, the cursors.
    with django_assert_num_queries(3):
        assert outbox.take(id) is None
    assert outbox.waiting() == []
    Handles.objects.update(discord_id=ANN)
    hero.do("edit", notes="a")
    assert pings(channel) == []


@pytest.mark.parametrize("start", ["added", "restarted", "upgraded"])
def test_mentions_start_from_now(gm, campaign, mira, ode, discord_channel, add_webhook, start):
    if start == "added":
        call(mira)
    id = add_webhook(discord_channel.url, format="discord")["id"]
    if start == "restarted":
        call(mira)
        Webhook.objects.update(stopped=True)
        gm.post(f"{campaign.path}webhooks/{id}/test/")
    elif start == "upgraded":
        call(mira)
        Webhook.objects.update(mention_cursor=0, mentions=False)
        import_module("integrations.webhooks.migrations.0005_mentions_from_now").start_from_now(apps, None)
    call(ode)
    assert pings(discord_channel) == [[BOB]]
