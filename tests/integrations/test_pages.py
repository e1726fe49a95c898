import re

import httpx
from django.test import Client

from accounts.models import Token
from accounts.tokens import MAX_TOKENS
from integrations.webhooks.models import Webhook
from tests.support.factories import TokenFactory

SECRET = re.compile(r"sd_[\w-]{43}")


def test_a_token_is_shown_once_with_the_limits_that_were_chosen(gm):
    campaign = gm.runs()
    made = gm.browser.post("/tokens/new/", {"name": "<b>Bot", "read_only": "true", "campaign": campaign.id})
    assert "no-store" in made["Cache-Control"]
    me = Client().get("/api/v1/me/", headers={"Authorization": f"Bearer {SECRET.search(made.text)[0]}"})
    assert me.json()["token"] == {"name": "<b>Bot", "read_only": True, "campaign": campaign.id}
    page = gm.browser.get("/tokens/").text
    assert "&lt;b&gt;Bot" in page and "Last used:" in page
    assert not SECRET.search(page)


def test_a_token_needs_a_name_a_campaign_of_ones_own_and_room(gm, ann):
    assert ann.browser.post("/tokens/new/", {"name": " "}).status_code == 400
    assert ann.browser.post("/tokens/new/", {"name": "Bot", "campaign": gm.runs().id}).status_code == 404
    assert ann.api.post("/tokens/new/", {"name": "Bot"}).status_code == 401
    TokenFactory.create_batch(MAX_TOKENS - 1, user=ann.user)
    assert ann.browser.post("/tokens/new/", {"name": "Bot"}).status_code == 400
    assert not Token.objects.filter(name="Bot").exists()


def test_a_repeated_request_shows_the_same_token_even_at_the_limit(gm, ann):
    def secret(person, key):
        return SECRET.search(
            person.browser.post("/tokens/new/", {"name": "Bot"}, headers={"Idempotency-Key": key}).text
        )[0]

    TokenFactory.create_batch(MAX_TOKENS - 3, user=ann.user)
    assert secret(ann, "one") != secret(ann, "two") == secret(ann, "two") != secret(gm, "two")
    assert ann.user.tokens.filter(name="Bot").count() == 2


def test_only_its_user_revokes_a_token_and_that_ends_its_stream(server, gm, ann):
    revoke = f"/tokens/{gm.user.tokens.get().id}/revoke/"
    url = f"{server.url}/api/v1{gm.runs(ann).path}stream/?after=0"
    ann.browser.post(revoke)
    with httpx.stream(
        "GET", url, headers={"Authorization": f"Bearer {gm.token}"}, timeout=15, trust_env=False
    ) as stream:
        lines = stream.iter_lines()
        assert any(line.startswith("data:") for line in lines)
        assert gm.browser.post(revoke).status_code == 200
        assert not any(lines)
    gm.get("/me/", status=401)


def test_only_the_gm_sees_and_keeps_webhooks(gm, ann, stranger):
    campaign = gm.runs(ann)
    base = f"{campaign.path}webhooks/"
    form = {"url": "https://bot.example/hush", "format": "json", "only_rolls": ["false", "true"]}
    page = gm.browser.post(f"{base}new/", form).text
    webhook = Webhook.objects.get(only_rolls=True)
    assert webhook.secret in page and "hush" not in page
    for person, status in ((ann, 403), (stranger, 404)):
        answers = [person.browser.get(base + rest) for rest in ("", f"{webhook.id}/state/")]
        answers += [person.browser.post(f"{base}{webhook.id}/{rest}/") for rest in ("test", "remove")]
        assert {answer.status_code for answer in [*answers, person.browser.post(f"{base}new/", form)]} == {status}
    assert "Sending…" in gm.browser.post(f"{base}{webhook.id}/test/").text
    assert "No webhooks yet." in gm.browser.post(f"{base}{webhook.id}/remove/").text
