import json

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from pytest_django.asserts import assertContains

from accounts.models import User
from sheets.models import Portrait
from tables.models import Entry, Table
from tables.stream.batch import read_batch
from tables.stream.subscriptions import Subscription
from tests.support.factories import EntryFactory, TokenFactory, WebhookFactory
from tests.support.files import KNIGHT, paint, picture, played_campaign
from tests.support.people import Person


def delete(person):
    person.post("/account/delete/", {"name": person.user.name.upper()}, status=204)


def whole_database():
    rows = [list(model.objects.values()) for model in apps.get_models() if model is not Portrait]
    return json.dumps(rows, default=str, ensure_ascii=False)


def test_deleting_needs_the_accounts_name_and_a_token_that_reaches_everything(gm):
    campaign = gm.runs()
    gm.post("/account/delete/", {"name": "Someone"}, status=400)
    assertContains(gm.browser.post("/account/delete/", {"name": "x"}), "not the name", status_code=400)
    narrow = Client(headers={"Authorization": f"Bearer {TokenFactory(user=gm.user, table_id=campaign.id).secret}"})
    assert narrow.post("/api/v1/account/delete/", {"name": "Greta"}, "application/json").status_code == 403
    assert narrow.get("/api/v1/account/export/").status_code == 403
    assert "Nobody else" in gm.browser.get("/account/delete/").text

    assert gm.browser.post("/account/delete/", {"name": "greta"}).status_code == 302
    assert not (User.objects.exists() or Table.objects.exists() or Entry.objects.exists())
    gm.get(campaign.path, status=401)


def test_a_player_leaves_nothing_private_and_the_campaign_goes_on(gm, ann):
    campaign, knight = played_campaign(gm, ann)
    paint(knight, picture(colour="red"))
    paint(ann.makes(KNIGHT, notes="A lonely secret"))
    knight.do("private-note", text="Ann's second thought")
    knight.undo()
    delete(ann)
    left = whole_database()
    assert [each for each in ("Ann's", "A lonely secret", "Keeps her word") if each in left] == []
    assert not Portrait.objects.exists()
    assert [each["name"] for each in campaign["characters"]] == ["Tor", "The Margrave"]
    assert campaign["gm_notes"] == "The bridge will fall"
    assert any("Ярослава rolls Exile, Might, Duty. 12" in entry["text"] for entry in campaign.log())


def test_the_only_gm_leaves_the_campaign_to_a_player_but_not_its_secrets(gm, ann):
    campaign, knight = played_campaign(gm, ann)
    gm.makes(KNIGHT, name="Innkeeper", campaign=campaign.id, npc=True)
    WebhookFactory(table_id=campaign.id, url="https://example.org/Hidden plans")
    sheet = knight.read()
    assert "Ann becomes the GM" in gm.browser.get("/account/delete/").text
    delete(gm)
    shown, left = campaign.by(ann).read(), whole_database()
    assert shown["role"] == "gm"
    assert [each["name"] for each in shown["characters"]] == ["Ярослава", "Odé", "Innkeeper"]
    assert knight.read() == sheet
    assert [each for each in ("Greta's own", "The bridge will fall", "Margrave", "Hidden plans") if each in left] == []
    knight.do("cortex/rest")
    knight.undo()


def test_another_gm_keeps_the_notes_and_the_hidden_characters(gm, ann):
    campaign, _knight = played_campaign(gm, ann)
    campaign.do("set-role", member="Ann", role="gm")
    delete(gm)
    shown = campaign.by(ann).read()
    assert (shown["gm_notes"], shown["characters"][-1]["name"]) == ("The bridge will fall", "The Margrave")


def test_no_undo_gives_a_character_back_to_a_deleted_account(gm, ann):
    sheet = ann.makes(KNIGHT, campaign=gm.runs(ann).id).by(gm)
    sheet.do("hand-over", member="Greta")
    delete(ann)
    assert sheet.undo(status=409)["code"] == "cannot_undo"


def test_open_streams_are_woken_and_no_longer_admitted(gm, ann, monkeypatch):
    campaign = gm.runs(ann)
    tables = {campaign.id, ann.user.characters.get(id=ann.makes(KNIGHT).id).table_id}
    woken = set()
    for module in ("home.deletion", "tables.write"):
        monkeypatch.setattr(f"{module}.notify", lambda id, tab="": woken.add(id))
    monkeypatch.setattr("tables.stream.batch.close_old_connections", lambda: None)
    delete(ann)
    assert tables <= woken
    for id in tables:
        reader = Subscription(id, ann.user.id, None, "en", 0)
        assert reader not in read_batch(id, 0, [reader]).texts


def test_a_token_cannot_delete_an_account_that_can_sign_in(db):
    ann = Person("Ann", password="a long enough phrase")
    assert ann.post("/account/delete/", {"name": "Ann"}, status=403)["code"] == "forbidden"
    assert ann.get("/me/")["name"] == "Ann"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts the steps of SQLite's machine")
def test_deleting_an_account_does_not_read_the_logs_that_it_took_no_part_in(gm, ann, bob):
    def steps_to_delete(person, earlier_entries):
        campaign = gm.runs()
        Entry.objects.bulk_create(
            EntryFactory.build(table_id=campaign.id, sequence=2 + n) for n in range(earlier_entries)
        )
        Table.objects.filter(id=campaign.id).update(sequence=1 + earlier_entries)
        person.post(f"/invites/{campaign['invite_code']}/accept/")
        person.makes(KNIGHT, campaign=campaign.id)
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        try:
            delete(person)
        finally:
            connection.connection.set_progress_handler(None, 1)
        return len(steps)

    assert steps_to_delete(ann, 0) + 2000 > steps_to_delete(bob, 2000)
