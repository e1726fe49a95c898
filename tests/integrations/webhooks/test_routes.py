"""No sender runs here, so no webhook is contacted."""

import json

import pytest

from tables.models import Entry

DISCORD = "https://discord.com/api/webhooks/1/hush"


def test_the_url_chooses_the_format_and_only_json_is_signed(add_webhook):
    discord, signed = add_webhook(DISCORD), add_webhook("https://bot.example/hush")
    assert (discord["format"], discord["only_rolls"], discord["secret"]) == ("discord", True, "")
    assert (signed["format"], signed["only_rolls"], signed["state"]) == ("json", False, "idle")
    assert signed["secret"].startswith("whsec_")


def test_neither_url_nor_secret_is_listed_or_logged(gm, ann, campaign, add_webhook):
    path = f"{campaign.path}webhooks/{add_webhook('https://bot.example/hush')['id']}/"
    gm.post(f"{path}test/")
    seen = [gm.get(f"{campaign.path}webhooks/"), gm.get(path)]
    assert seen[1]["host"] == "bot.example"
    gm.send("delete", path, status=204)
    gm.get(path, status=404)
    text = json.dumps([seen, list(Entry.objects.values())], default=str)
    assert "hush" not in text and "whsec_" not in text
    assert [entry["text"] for entry in gm.get(f"{campaign.path}entries/?after=1")["results"]] == [
        "Greta adds a webhook.",
        "Greta tests a webhook.",
        "Greta removes a webhook.",
    ]
    assert ann.get(f"{campaign.path}entries/?after=1")["results"] == []


def test_only_this_campaigns_gm_reaches_its_webhooks(ann, stranger, campaign, add_webhook):
    id = add_webhook(DISCORD)["id"]
    for person, base, status in [(ann, campaign.path, 403), (stranger, campaign.path, 404)]:
        person.get(f"{base}webhooks/", status=status)
        person.post(f"{base}webhooks/", {"url": DISCORD}, status=status)
    for person, base, status in [(ann, campaign.path, 403), (stranger, stranger.runs().path, 404)]:
        person.get(f"{base}webhooks/{id}/", status=status)
        person.post(f"{base}webhooks/{id}/test/", status=status)
        person.send("delete", f"{base}webhooks/{id}/", status=status)


@pytest.mark.parametrize(
    "url",
    [
        *("bot.example", "ftp://bot.example/", "https://", "https://a:b@bot.example/", "https://bot.example:99999/"),
        *("https://bot.example/a\nb", "https://[::1", "https://a..example/", "http://localhost/", "http://[::1]/"),
    ],
)
def test_an_unusable_url_is_refused(campaign, url):
    assert campaign.refused("webhooks", url=url) == "invalid"


def test_a_campaign_has_at_most_five_webhooks(campaign, add_webhook):
    for _ in range(5):
        add_webhook(DISCORD)
    assert campaign.refused("webhooks", url=DISCORD) == "invalid"
