"""The outbox and the real posting, against a stand-in for Telegram on loopback."""

import json
import logging

import pytest
from rest_framework.exceptions import ValidationError

from integrations.webhooks import telegram_fields
from integrations.webhooks.models import Webhook
from tables import log
from tables.models import Entry
from tests.integrations.webhooks.chats import GROUP, TOKEN, length_of
from tests.integrations.webhooks.conftest import attempt, deliver

ROLL = {"dice": "d8 d6", "faces": [5, 3]}


def pause():
    webhook = Webhook.objects.get()
    return (webhook.due - webhook.last_tried).total_seconds()


@pytest.mark.parametrize(
    ("pasted", "chat", "topic"),
    [
        ("-1001234567890", GROUP, None),
        ("\u200e−1001234567890", GROUP, None),
        ("-9223372036854775807", -(2**63) + 1, None),
        ("42", 42, None),
        ("-1001234567890_7", GROUP, 7),
        ("https://t.me/c/1234567890/55", GROUP, None),
        ("t.me/c/1234567890/7/55?single", GROUP, 7),
        ("https://t.me/c/1234567890/1/55", GROUP, None),
        ("https://t.me/c/987654321/55", -1000987654321, None),
        ("https://web.telegram.org/a/#-4012345678", -4012345678, None),
        ("https://web.telegram.org/a/#-1001234567890_7", GROUP, 7),
        ("https://web.telegram.org/k/#@salt_road", "@salt_road", None),
        ("@salt_road", "@salt_road", None),
        ("salt_road", "@salt_road", None),
        ("https://t.me/s/salt_road/", "@salt_road", None),
        ("https://telegram.me/salt_road/7/55", "@salt_road", 7),
    ],
)
def test_a_chat_is_read_from_what_people_paste(pasted, chat, topic):
    assert telegram_fields.place_in(pasted) == (str(chat), topic)


@pytest.mark.parametrize(
    "pasted",
    [
        *("0", "9223372036854775808", "-١٢٣", "The Salt Road", "@ab", "t.me/+AbCd", "https://t.me/joinchat/AbCd"),
        *("https://web.telegram.org/k/#-1234567890", "-100123_99999999999", TOKEN),
    ],
)
def test_what_names_no_chat_is_refused(pasted):
    with pytest.raises(ValidationError):
        telegram_fields.place_in(pasted)


def test_a_topic_and_a_token_are_read_from_what_people_paste():
    topics = ("7", "t.me/c/123/7", "https://t.me/salt_road/7/55", "https://web.telegram.org/a/#-100123_7")
    assert {telegram_fields.topic_in(each) for each in topics} == {7}
    tokens = (f"bot{TOKEN}", f"https://api.telegram.org/bot{TOKEN}/getMe", f"the HTTP API:\n{TOKEN}\nKeep your token")
    assert {telegram_fields.token_in(each) for each in tokens} == {TOKEN}


@pytest.mark.parametrize(
    ("sent", "wrong"),
    [
        ({}, ["url"]),
        ({"format": "telegram"}, ["token", "chat"]),
        ({"chat": GROUP}, ["token"]),
        ({"token": TOKEN[:30], "chat": TOKEN, "topic": TOKEN}, ["token", "chat", "topic"]),
        ({"token": TOKEN, "chat": GROUP, "topic": -7}, ["topic"]),
        ({"token": TOKEN, "chat": GROUP, "name": f"Bot {TOKEN}"}, ["name"]),
        ({"token": TOKEN, "chat": GROUP, "format": "telegram", "url": "https://bot.example/"}, ["url"]),
        ({"token": TOKEN, "url": "https://bot.example/"}, ["token"]),
    ],
)
def test_a_refusal_names_the_field_and_not_the_token(gm, campaign, sent, wrong):
    problem = gm.post(f"{campaign.path}webhooks/", sent, status=400)
    assert [each["field"] for each in problem["errors"]] == wrong
    assert "hush" not in json.dumps(problem)


def test_waiting_rolls_share_one_silent_message_in_the_topic(gm, campaign, hero, telegram, add_telegram):
    made = add_telegram(chat="https://t.me/c/1234567890/7/55")
    assert made.items() >= {"format": "telegram", "chat": str(GROUP), "topic": 7, "only_rolls": True}.items()
    gm.post(f"{campaign.path}webhooks/{made['id']}/test/")
    hero.do("edit", notes="No roll")
    hero.do("cortex/roll-pool", **ROLL, secret=True)
    hero.do("cortex/roll-pool", **ROLL)
    assert deliver() == 1
    assert telegram.posts[0].body == {
        "chat_id": GROUP,
        "message_thread_id": 7,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "disable_notification": True,
        "text": "This is a test from Stepdice. News of The Salt Road will arrive here.\n"
        "<b>Mira</b> rolls 8: effect d4.\n<blockquote>d8 <b>5</b> · d6 <b>3</b> · Physical dice</blockquote>",
    }


def test_users_text_neither_pings_nor_links_nor_formats(hero, telegram, add_telegram):
    add_telegram(chat="@salt_road", only_rolls=False)
    text = '@greta @\u0333greta /start #loot x.example https://x.example 10.1.2.3 <a href="tg://user?id=1">&lt; {}'
    hero.do("edit", name=text)
    hero.do("cortex/roll-pool", **ROLL, about=text)
    deliver()
    [post] = telegram.posts
    assert (post.pinged, post.live) == ([], [])
    assert post.text.replace("\u200b", "").count(text.replace("\u0333", "")) >= 2


def test_long_lines_are_split_or_cut_by_their_length_as_shown(campaign, telegram, add_telegram, monkeypatch):
    add_telegram(only_rolls=False)
    monkeypatch.setattr(log, "words", lambda entry: "Greta" + entry.outcome["text"] * 1021)
    for text in ("<&", "&>", "🎲<&🎲", "a"):
        campaign.do("say", text=text)
    assert deliver() == 3
    assert [length_of(post.text) for post in telegram.posts] == [4095, 4096, 1026]
    assert telegram.posts[1].text.endswith("…")


def test_many_dice_are_split_before_their_formatting_is_lost(hero, telegram, add_telegram):
    add_telegram()
    for _ in range(10):
        hero.do("cortex/roll-pool", dice="10d6")
    assert deliver() == 2
    assert sum(post.text.count("Mira") for post in telegram.posts) == 10


def test_the_pace_keeps_within_twenty_a_minute_and_a_wait_is_obeyed(campaign, telegram, add_telegram):
    add_telegram(only_rolls=False)
    now = 0
    telegram.clock = lambda: now
    for _ in range(22):
        campaign.do("say", text="Onward")
        attempt()
        now += pause()
    assert len(telegram.posts) == 22
    # The bot has posted for someone else too.
    telegram.times.append(now)
    campaign.do("say", text="Held back")
    attempt()
    assert (pause(), Webhook.objects.get().state) == (41, "retrying")
    now += 41
    assert deliver() == 1
    assert "Held back" in telegram.posts[-1].text


def test_a_group_that_became_a_supergroup_is_followed(gm, campaign, hero, telegram, add_telegram):
    path = f"{campaign.path}webhooks/{add_telegram(chat='-4012345678')['id']}/"
    words = "Bad Request: group chat was upgraded to a supergroup chat"
    telegram.chats[-4012345678] = telegram.refusal(400, words, migrate_to_chat_id=GROUP)
    hero.do("cortex/roll-pool", **ROLL)
    assert (deliver(), len(telegram.posts)) == (2, 1)
    assert gm.get(path).items() >= {"chat": str(GROUP), "state": "idle", "last_result": "delivered"}.items()


@pytest.mark.parametrize(
    ("status", "reason", "state", "advice"),
    [
        (401, "Unauthorized", "stopped", "current token"),
        (403, "Forbidden: bot was kicked from the supergroup chat", "stopped", "Put the bot in the chat"),
        (400, "Bad Request: chat not found", "stopped", "Put the bot in the chat"),
        (400, "Bad Request: message thread not found", "stopped", "Put the bot in the chat"),
        (400, "Bad Request: TOPIC_CLOSED", "retrying", "tried again"),
        (400, "Bad Request: not enough rights to send text messages to the chat", "retrying", "tried again"),
        (400, "Bad Request: message is too long", "idle", "HTTP 400"),
        (502, "Bad Gateway", "retrying", "tried again"),
    ],
)
def test_what_follows_a_refusal(gm, campaign, telegram, add_telegram, status, reason, state, advice):
    path = f"{campaign.path}webhooks/{add_telegram()['id']}/"
    telegram.chats[GROUP] = telegram.refusal(status, reason)
    gm.post(f"{path}test/")
    attempt()
    assert gm.get(path).items() >= {"state": state, "last_status": status, "last_reason": reason}.items()
    page = campaign.page("webhooks/")
    assert reason in page and advice in page
    telegram.chats[GROUP] = None
    gm.post(f"{path}test/")
    assert (deliver(), len(telegram.posts), gm.get(path)["state"]) == (1, 1, "idle")


def test_a_firewalls_refusal_is_not_taken_for_the_bots_removal(hero, telegram, add_telegram):
    add_telegram()
    telegram.chats[GROUP] = (403, {}, b"<html>Blocked")
    hero.do("cortex/roll-pool", **ROLL)
    attempt()
    assert Webhook.objects.get().state == "retrying"


def test_the_bot_api_passes_the_address_guard(hero, telegram, add_telegram, settings):
    add_telegram()
    settings.PRIVATE_WEBHOOKS = False
    hero.do("cortex/roll-pool", **ROLL)
    attempt()
    assert (Webhook.objects.get().last_result, telegram.posts) == ("private", [])


def test_the_token_is_shown_nowhere_even_if_the_answer_repeats_it(gm, campaign, telegram, add_telegram, caplog):
    caplog.set_level(logging.DEBUG)
    made = add_telegram()
    path = f"{campaign.path}webhooks/{made['id']}/"
    telegram.chats[GROUP] = telegram.refusal(404, f"No route for /bot{TOKEN}/sendMessage")
    gm.post(f"{path}test/")
    attempt()
    assert gm.get(path)["last_reason"] == "No route for /bot123456789:…/sendMessage"
    export = gm.api.get(f"/api/v1{campaign.path}export/")
    assert export.status_code == 200
    shown = [made, gm.get(f"{campaign.path}webhooks/"), campaign.page("webhooks/"), export.getvalue(), caplog.text]
    assert "hush" not in json.dumps([shown, list(Entry.objects.values())], default=str)
