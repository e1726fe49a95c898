"""A webhook is its maker's way of reading the table, so it ends with their role."""

from importlib import import_module

import pytest
from django.apps import apps

from integrations.webhooks import outbox
from integrations.webhooks.models import Result, Webhook
from tables.models import Role, Seat

ENDINGS = {
    "removed": lambda campaign, ann: campaign.do("remove-member", member="Ann"),
    "demoted": lambda campaign, ann: campaign.do("set-role", member="Ann", role="player"),
    "leaves": lambda campaign, ann: campaign.by(ann).do("leave"),
    "deletes the account": lambda campaign, ann: ann.post("/account/delete/", {"name": "Ann"}, status=204),
    "by no action": lambda campaign, ann: Seat.objects.filter(user=ann.user).update(role=Role.PLAYER),
}


@pytest.fixture
def anns(campaign, ann):
    campaign.do("set-role", member="Ann", role="gm")
    return ann.post(f"{campaign.path}webhooks/", {"url": "https://bot.example/", "name": "<Bot>"}, status=201)["id"]


def test_a_webhook_shows_its_name_and_its_maker(gm, ann, campaign, anns):
    shown = {"name": "<Bot>", "maker": "Ann", "maker_id": ann.user.id, "orphaned": False}
    assert gm.get(f"{campaign.path}webhooks/{anns}/").items() >= shown.items()
    page = campaign.page("webhooks/")
    assert "&lt;Bot&gt;" in page and "Added by Ann" in page


@pytest.mark.parametrize("ending", ENDINGS)
def test_it_stops_with_its_makers_role_and_what_was_queued_is_not_sent(gm, ann, campaign, anns, add_webhook, ending):
    gretas = add_webhook("https://bot.example/")["id"]
    campaign.do("say", text="Queued")
    ENDINGS[ending](campaign, ann)
    campaign.do("say", text="Later")
    assert outbox.take(anns) is None
    assert outbox.take(gretas)
    assert [id for id, *_ in outbox.waiting()] == [gretas]
    assert gm.get(f"{campaign.path}webhooks/{anns}/").items() >= {"state": "stopped", "orphaned": True}.items()
    assert "is no longer a GM here" in campaign.page("webhooks/")


def test_it_stays_stopped_when_its_maker_is_made_a_gm_again(campaign, anns):
    for role in ("player", "gm"):
        campaign.do("set-role", member="Ann", role=role)
    assert outbox.take(anns) is None
    assert "Send a test to start it again" in campaign.page("webhooks/")


def test_a_gm_takes_it_over_from_that_moment(gm, campaign, anns):
    campaign.do("say", text="Under way")
    lease = outbox.take(anns)
    campaign.do("remove-member", member="Ann")
    campaign.do("say", text="Never sent")
    gm.post(f"{campaign.path}webhooks/{anns}/test/")
    outbox.record(lease, outbox.Answer(Result.DELIVERED, 204))
    assert b"webhook.test" in outbox.take(anns).message.body
    assert gm.get(f"{campaign.path}webhooks/{anns}/").items() >= {"maker": "Greta", "orphaned": False}.items()


def test_the_migration_finds_makers_in_the_log_and_stops_those_of_former_gms(gm, ann, campaign, anns, add_webhook):
    gretas = add_webhook("https://bot.example/")["id"]
    campaign.do("remove-member", member="Ann")
    Webhook.objects.update(maker=None, stopped=False)
    import_module("integrations.webhooks.migrations.0003_makers_from_the_log").find_makers(apps, None)
    found = set(Webhook.objects.values_list("id", "maker", "stopped"))
    assert found == {(anns, ann.user.id, True), (gretas, gm.user.id, False)}
