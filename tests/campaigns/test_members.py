"""Joining, roles and leaving."""

from django.utils import timezone
from pytest_django.asserts import assertContains

from accounts.models import User
from campaigns.models import Campaign
from tests.support.characters import ISKA
from tests.support.factories import TokenFactory


def roles(table):
    return {member["name"]: member["role"] for member in table.person.get(f"{table.path}members/")["results"]}


def test_joining_twice_is_harmless(gm, table, stranger):
    accept = f"/invites/{table['invite_code']}/accept/"
    assert stranger.post(accept)["entry"]["text"] == "Stan joins the campaign."
    assert stranger.post(accept)["entry"] is None
    assert gm.post(accept)["campaign"]["role"] == "gm"
    assert roles(table) == {"Greta": "gm", "Ann": "player", "Bob": "player", "Stan": "player"}


def test_a_renewed_or_expired_invitation_says_so(table, stranger):
    old = table["invite_code"]
    table.do("renew-invitation")
    assert table.undo(status=409)["code"] == "cannot_undo"
    assert "replaced" in stranger.post(f"/invites/{old}/accept/", status=410)["detail"]
    Campaign.objects.update(invite_expires=timezone.now())
    assert "expired" in stranger.post(f"/invites/{table['invite_code']}/accept/", status=410)["detail"]
    assertContains(stranger.browser.get(f"/join/{table['invite_code']}/"), "has expired", status_code=410)
    stranger.post("/invites/nosuchcode/accept/", status=404)
    table.do("renew-invitation")
    stranger.post(f"/invites/{table['invite_code']}/accept/")


def test_a_token_for_one_campaign_joins_no_other(table, stranger):
    token = TokenFactory(user=stranger.user, table_id=stranger.runs().id).secret
    stranger.post(f"/invites/{table['invite_code']}/accept/", Authorization=f"Bearer {token}", status=404)
    assert "Stan" not in roles(table)


def test_the_last_gm_can_neither_step_down_nor_leave(table, ann):
    assert table.refused("set-role", member="Greta", role="player") == "last_gm"
    assert table.refused("remove-member", member="Greta") == table.refused("leave") == "last_gm"
    assert table.by(ann).refused("set-role", member="Ann", role="gm") == "forbidden"
    table.do("set-role", member=ann.user.id, role="gm")
    assert table.undo(status=409)["code"] == "cannot_undo"
    answer = table.person.post(f"{table.path}set-role/", {"member": "Greta", "role": "player"})
    assert "invite_code" not in answer["campaign"]
    assert roles(table) == {"Greta": "player", "Ann": "gm", "Bob": "player"}


def test_a_former_gm_no_longer_sees_their_notes(table, ann):
    table.do("set-role", member="Ann", role="gm")
    table.by(ann).do("gm-notes", text="The abbot did it")
    table.do("set-role", member="Ann", role="player")
    assert "gm-notes" not in str(table.by(ann).log())
    assert "abbot" not in table.by(ann).page()


def test_a_removed_member_keeps_their_characters_and_sees_no_more(gm, ann, table, iska):
    second, code = ann.makes(ISKA, campaign=table.id), table["invite_code"]
    iska.by(gm).do("mark", hidden=True)
    table.do("remove-member", member="Ann", renew_invitation=True)
    assert table["characters"] == []
    assert [(each["campaign"], each["hidden"]) for each in (iska, second)] == [(None, False)] * 2
    ann.get(table.path, status=404)
    gm.get(iska.path, status=404)
    ann.post(f"/invites/{code}/accept/", status=410)
    iska.do("cortex/add-scene-asset", name="Fog", die=6)
    assert second.refused("cortex/remove-scene-asset", name="Fog") == "invalid"


def test_leaving_answers_with_no_campaign(ann, table, iska):
    assert ann.post(f"{table.path}leave/")["campaign"] is None
    assert iska["campaign"] is None
    assert [entry["text"] for entry in table.log()[-2:]] == ["Iska leaves this table.", "Ann leaves the campaign."]


def join(client, table, **form):
    return client.post(f"/join/{table['invite_code']}/", form, headers={"HX-Request": "true"})


def test_a_name_and_one_click_take_a_prepared_character(client, gm, table):
    prepared = gm.makes(ISKA, campaign=table.id)
    prepared.do("mark", offered=True)
    assert join(client, table, your_name=" ", take=prepared.id).status_code == 400
    assert not User.objects.filter(is_guest=True).exists()
    assert join(client, table, your_name="Zoë", take=prepared.id)["HX-Redirect"] == prepared.path
    assert User.objects.get(id=prepared["owner"], is_guest=True).name == "Zoë"
    assert client.get(f"/join/{table['invite_code']}/").url == table.path


def test_a_newcomer_can_make_or_bring_a_character(client, table, stranger):
    assert join(client, table, your_name="Zoë", make="true")["HX-Redirect"] == f"/new/cortex/{table.id}/"
    own = stranger.makes(ISKA)
    assert own.id in stranger.browser.get(f"/join/{table['invite_code']}/").content.decode()
    assert join(stranger.browser, table, bring=own.id)["HX-Redirect"] == own.path
    assert own["campaign"] == table.id


def test_a_newcomer_can_start_a_campaign(client, db):
    form = {"your_name": "Zoë", "name": "", "game": "frequencies"}
    assert client.post("/campaigns/new/", form).status_code == 400
    assert not User.objects.exists()
    page = client.get(client.post("/campaigns/new/", form | {"name": "Drift"})["HX-Redirect"])
    assert "The table is set" in page.content.decode()


def test_a_closed_server_admits_only_the_invited(client, table, settings):
    settings.OPEN_SIGN_UP = False
    assert "sign-in" in client.post("/campaigns/new/", {"your_name": "Zoë", "name": "Drift"}).url
    assert not User.objects.filter(is_guest=True).exists()
    assert join(client, table, your_name="Zoë")["HX-Redirect"] == table.path
