import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from accounts.throttling import GUESTS
from campaigns.models import Campaign
from sheets.games import GAMES
from sheets.models import Character
from tables.models import Entry, Seat, Table

MIRA = {"name": "Mira", "system": "cortex"}


def names(person, shelf):
    tiles = person.browser.get("/").context[shelf]
    return [(tile.get("character") or tile["table"]).name for tile in tiles]


def test_looking_makes_nobody(newcomer):
    assert "Try it" in newcomer.get("/").text
    assert newcomer.get("/try/cortex/0/").status_code == 405
    assert not User.objects.exists()


@pytest.mark.parametrize("game", GAMES)
def test_each_example_opens_as_the_guests_own_sheet(newcomer, game):
    for number, example in enumerate(GAMES[game].examples()):
        sheet = newcomer.get(newcomer.post(f"/try/{game}/{number}/")["HX-Redirect"])
        assert sheet.context["character"].name == example["name"]
    assert User.objects.get(is_guest=True).characters.count() == len(GAMES[game].examples()) > 0


@pytest.mark.parametrize("game", GAMES)
def test_an_example_campaign_has_a_party_and_its_scene(newcomer, game):
    response = newcomer.post(f"/try/{game}/campaign/")
    seat = Seat.objects.get()
    assert (seat.role, seat.table.game, response["HX-Redirect"]) == ("gm", game, seat.table.get_absolute_url())
    offered = sorted(Character.objects.values_list("offered", flat=True))
    assert offered == [False] + [True] * (len(GAMES[game].examples()) - 1)
    done = list(Entry.objects.order_by("sequence").values_list("action", flat=True))
    assert done[0] == "found-campaign"
    assert {name for name, _given in GAMES[game].example_scene()} <= set(done)


@pytest.mark.parametrize("path", ["/try/cortex/0/", "/try/cortex/campaign/"])
def test_a_double_click_makes_one_and_a_later_visit_another(newcomer, path):
    first, second, later = (newcomer.post(f"{path}?once={once}")["HX-Redirect"] for once in "aab")
    assert first == second != later
    assert Table.objects.count() == 2


@pytest.mark.parametrize("path", ["/try/chess/0/", "/try/cortex/99/", "/try/chess/campaign/"])
def test_an_unknown_example_makes_nothing(ann, path):
    assert ann.browser.post(path).status_code == 404
    assert not Table.objects.exists()


def test_closed_sign_up_closes_trying_to_newcomers_alone(newcomer, guest, settings):
    settings.OPEN_SIGN_UP = False
    assert "hx-post" not in newcomer.get("/").text
    for path in ("/try/cortex/0/", "/try/cortex/campaign/", "/account/guest/"):
        assert newcomer.post(path).status_code == 403
        assert guest.browser.post(path).status_code == 200
    assert User.objects.count() == 1


def test_an_invited_guest_can_keep_their_account_on_a_closed_server(newcomer, gm, settings):
    settings.OPEN_SIGN_UP = False
    campaign = gm.runs()
    newcomer.post(reverse("invitation", args=[Campaign.objects.get().invite_code]), {"your_name": "Ode"})
    assert 'value="Ode"' in newcomer.get("/account/sign-up/").text
    newcomer.post("/account/sign-up/", {"name": "Ode", "password": "lantern light", "again": "lantern light"})
    assert User.objects.get_by_natural_key("ode").seats.get().table_id == campaign.id


def test_one_address_makes_only_so_many_guests(db, settings):
    settings.RATE_LIMITS = True
    statuses = [Client().post("/account/guest/").status_code for _ in range(GUESTS.times + 1)]
    assert statuses == [200] * GUESTS.times + [429]
    assert User.objects.count() == GUESTS.times


def test_only_a_guest_is_reminded_to_keep_their_things(guest, ann):
    assert "only in this browser" in guest.browser.get("/").text
    assert "only in this browser" not in ann.browser.get("/").text


def test_the_shelves_hold_ones_own_characters_and_campaigns(gm, ann, stranger):
    campaign = gm.runs(ann)
    ann.makes(MIRA, campaign=campaign.id, name="<b>Mira</b>")
    gm.makes(MIRA, campaign=campaign.id, name="The Baron", npc=True, hidden=True).do("archive")
    gm.makes(MIRA, campaign=campaign.id, name="Innkeeper", npc=True)
    assert (names(ann, "characters"), names(ann, "archive")) == (["<b>Mira</b>"], [])
    assert (names(gm, "characters"), names(gm, "archive")) == ([], ["The Baron"])
    assert (names(ann, "campaigns"), names(stranger, "campaigns")) == (["The Salt Road"], [])
    page = ann.browser.get("/").text
    assert "&lt;b&gt;Mira" in page
    assert "2 members" in page


def test_the_archive_restores_characters_and_campaigns(ann, stranger):
    mira, campaign = ann.makes(MIRA), ann.runs()
    for thing, shelf, archive in ((mira, "characters", "archive"), (campaign, "campaigns", "ended")):
        thing.do("archive")
        assert (names(ann, shelf), names(ann, archive)) == ([], [thing["name"]])
        assert stranger.browser.post(f"/archive{thing.path}restore/").status_code == 404
        ann.browser.post(f"/archive{thing.path}restore/")
        assert (names(ann, shelf), names(ann, archive)) == ([thing["name"]], [])


def test_the_home_page_costs_eight_queries_however_much_it_lists(ann):
    """Three of them find that nothing waits, and one is the device's, which the first visit makes."""
    ann.browser.get("/")
    for _ in range(3):
        ann.makes(MIRA, campaign=ann.runs().id)
        ann.makes(MIRA).do("archive")
        browser = ann.browser
        with CaptureQueriesContext(connection) as queries:
            browser.get("/")
        assert len(queries) == 8
