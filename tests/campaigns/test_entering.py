"""Coming to a table: under what name, and with which character."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from sheets.models import Character
from tests.support.characters import ISKA
from tests.support.factories import ImportedCharacterFactory
from tests.support.people import Handle


@pytest.fixture
def invitation(table):
    return reverse("invitation", args=[table["invite_code"]])


@pytest.fixture
def trier(db):
    """Someone who pressed Try it, in French, and so is a guest with no name."""
    browser = Client()
    browser.post("/try/cortex/0/", headers={"Accept-Language": "fr"})
    return browser


def guests():
    return list(User.objects.filter(is_guest=True).values_list("name", flat=True))


def test_a_nameless_guest_is_asked_once_on_joining(trier, table, invitation):
    assert guests() == ["Invité"]
    assert 'name="your_name"' in trier.get(invitation).text
    trier.post(invitation, {"your_name": "Cy"})
    assert (guests(), table.log()[-1]["text"]) == (["Cy"], "Cy joins the campaign.")
    assert 'name="your_name"' not in trier.get("/campaigns/new/").text


def test_a_nameless_guest_is_asked_on_starting_a_campaign(trier):
    assert 'name="your_name"' in trier.get("/campaigns/new/").text
    trier.post("/campaigns/new/", {"name": "The Ford", "your_name": "Cy"})
    assert guests() == ["Cy"]


def test_a_nameless_gm_is_asked_before_inviting_anyone(trier):
    campaign = trier.post("/try/cortex/campaign/").headers["HX-Redirect"]
    assert reverse("give-name") in trier.get(campaign).text
    assert trier.post(f"{reverse('give-name')}?next={campaign}", {"name": "Cy"}).url == campaign
    assert (guests(), reverse("give-name") in trier.get(campaign).text) == (["Cy"], False)


def test_joining_never_renames_someone_who_has_a_name(stranger, invitation):
    stranger.browser.post(invitation, {"your_name": "Cy"})
    assert stranger.get("/me/")["name"] == "Stan"


def test_a_returning_player_is_offered_their_character(gm, table, invitation):
    waiting = Handle(
        gm, "characters", ImportedCharacterFactory(table_id=table.id, owner=gm.user, former_player="Cy").id
    )
    browser = Client()
    page = browser.get(invitation)
    assert waiting.id not in page.text
    assert browser.get(invitation, {"shown": page.context["shown"], "your_name": "Dee"}).status_code == 204
    assert waiting.id in browser.get(invitation, {"shown": page.context["shown"], "your_name": "cy"}).text
    assert browser.post(invitation, {"your_name": "cy", "take": waiting.id}).headers["HX-Redirect"] == waiting.path
    assert Character.objects.get(id=waiting.id).owner.name == "cy"


def test_a_prepared_character_that_was_taken_first_is_offered_no_more(gm, ann, table, invitation):
    prepared = gm.makes(ISKA, campaign=table.id)
    prepared.do("mark", offered=True)
    browser = Client()
    page = browser.get(invitation)
    assert prepared.id in page.text
    prepared.by(ann).do("take")
    redrawn = browser.get(invitation, {"shown": page.context["shown"]})
    assert (redrawn.status_code, prepared.id in redrawn.text) == (200, False)
    assert browser.post(invitation, {"your_name": "Cy", "take": prepared.id}).headers["HX-Redirect"] == table.path
    assert "Someone may have just taken it." in browser.get(table.path).text


def test_a_local_share_link_says_so(iska, settings):
    iska.do("share")
    for address, warned in (("http://localhost:8000", True), ("https://dice.example", False)):
        settings.STEPDICE_ADDRESS = address
        assert ("works only on this computer" in iska.page("share/")) is warned
