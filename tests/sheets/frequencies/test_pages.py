import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.games import GAMES
from sheets.panels import playing, render_changed, render_panel
from sheets.selectors import find_character
from sheets.viewer import PASSER_BY, viewer_of


def offered(html):
    return set(re.findall(r'hx-post="[^"]*/frequencies/([a-z-]+)/"', html))


def card(sheet):
    character = find_character(sheet.person.user, sheet.id)
    return render_panel(GAMES["frequencies"].card, character, viewer_of(character, sheet.person.user))


def pools(html, frequency):
    """The dice and chance of success that a dial shows for each setting of the toggles."""
    dial = html.split(f'id="frequency-{frequency}"')[1].split("</li>")[0]
    found = re.findall(r'data-when="([01 ]+)".*?aria-label="(\d) di.*?Success (\d+)%', dial, re.DOTALL)
    return {setting: (int(dice), int(chance)) for when, dice, chance in found for setting in when.split()}


def test_a_dial_carries_its_odds_for_every_setting_of_the_toggles(ode, gm):
    two, three, four, five = (2, 56), (3, 70), (4, 80), (5, 87)
    plain = {"000": three, "001": four, "010": two, "011": three, "100": four, "101": five, "110": three, "111": four}
    assert pools(ode.page(), "careful") == plain
    assert pools(ode.page(), "resourceful")["010"] == (1, 17)
    ode.by(gm).do("frequencies/grant", advantage=True)
    assert pools(ode.page(), "careful") == {setting: plain[f"1{setting[1:]}"] for setting in plain}


@pytest.mark.parametrize(
    ("state", "player", "navigator", "on_the_card"),
    [
        ("ode", {"roll", "scramble"}, {"roll", "scramble", "grant"}, {"scramble", "grant", "note-complication"}),
        ("silent", {"recover", "slip"}, {"recover"}, {"recover", "note-complication"}),
        ("slipped", {"return"}, set(), set()),
        ("returning", {"return", "withdraw-return"}, *[{"approve-return", "decline-return"}] * 2),
    ],
)
def test_each_viewer_is_offered_just_their_own_moves(request, gm, bob, state, player, navigator, on_the_card):
    sheet = request.getfixturevalue(state)
    assert [offered(sheet.by(each).page()) for each in (sheet.person, gm, bob)] == [player, navigator, set()]
    assert [offered(card(sheet.by(each))) for each in (gm, bob)] == [on_the_card, set()]
    assert ("data-waiting" in card(sheet)) == (state == "returning")
    sheet.do("archive")
    assert offered(sheet.page()) == offered(sheet.by(gm).page()) == set()


def test_a_share_link_shows_the_sheet_and_nothing_of_the_crew(crew, ode, gm, ann, bob, ship):
    ode.do("frequencies/roll", frequency="careful", helpers=[crew(bob, "Ivy", at=ship).id])
    ode.by(gm).do("frequencies/grant", advantage=True)
    character = find_character(ann.user, ode.id)
    html = "".join(render_changed(playing(character), character, PASSER_BY))
    assert [text in html for text in ("A low hum", "Left-handed")] == [True, True]
    assert [text in html for text in ("Ivy", "Navigator", "hx-post")] == [False, False, False]
    assert pools(html, "careful")["000"] == (3, 70)


@pytest.mark.parametrize(("disadvantage", "role"), [(False, "success"), (True, "unused")])
def test_a_five_that_does_not_count_says_why_on_the_sheet_the_card_and_the_log(ode, disadvantage, role):
    ode.do("frequencies/roll", frequency="resourceful", disadvantage=disadvantage, faces=[5])
    page = ode.page()
    for html in (page.split('id="readout"')[1].split('id="story"')[0], card(ode), page.split('id="log"')[1]):
        assert role in re.search(r'class="face [^"]*"', html)[0]
        assert ("Only a 6 counts" in html) == disadvantage


def test_the_creation_form_makes_the_character_that_was_tapped(ann):
    page = ann.browser.get("/new/frequencies/").content.decode()
    form = dict(re.findall(r'name="(frequencies\.\d\.name)" value="(\w+)"', page))
    form |= dict(re.findall(r'name="(frequencies\.\d\.level)"\s+value="(\d)"\s+checked', page))
    form |= {"name": "Ode", "frequencies.4.level": "5", "signal": "", "details": ["", "Tall", ""]}
    sheet = ann.get(ann.browser.post("/new/frequencies/", form).headers["HX-Redirect"])
    assert ([each["level"] for each in sheet["frequencies"]], sheet["details"]) == ([3, 2, 1, 1, 5], ["Tall"])


def test_the_roll_form_takes_typed_faces_and_helpers_lines(crew, ode, bob, ship):
    ivy, jun = crew(bob, "Ivy", at=ship), crew(bob, "Jun", at=ship)
    form = {"frequency": "careful", "helpers": ivy.id, f"how.{ivy.id}": "<b>hums</b>", f"how.{jun.id}": ""}
    assert ode.click("frequencies/roll", form | {"faces": "5, 6 1 2"}).status_code == 200
    assert ode["last_roll"]["helpers"] == [{"id": ivy.id, "name": "Ivy", "how": "<b>hums</b>"}]
    assert "&lt;b&gt;hums" in ode.page()
    refused = ode.click("frequencies/roll", form | {"faces": "5"})
    assert "4 wanted, 1 given" in refused.content.decode()


def test_a_refused_return_says_the_rule(slipped, terms):
    form = {f"levels.{name}": 1 for name in terms["levels"]} | {"detail": "Tall", "signal": "", "npc": "false"}
    refused = slipped.click("frequencies/return", form)
    assert refused.status_code == 409
    assert "It must be 7, and these add up to 5." in refused.content.decode()


def test_the_editor_offers_every_edit_unless_the_character_has_slipped(ode, slipped):
    assert offered(ode.page("edit/")) == {"set-level", "set-signal", "add-detail", "edit-detail", "remove-detail"}
    assert offered(slipped.page("edit/")) == set()


def test_the_table_page_shows_the_signals_of_the_crew_that_is_present(crew, ode, slipped, gm, bob, ship):
    crew(gm, "Stowaway", at=ship, hidden=True, signal="Knocking")
    ode.do("frequencies/scramble")
    page = ship.by(bob).page()
    signals = page.split('class="crew-signals"')[1].split("</ul>")[0]
    assert (re.findall("<b>(.*?)</b>", signals), signals.count('class="lost"')) == (["Ode"], 1)
    assert "Knocking" not in page


def test_queries_do_not_grow_with_the_crew(crew, ode, gm, bob, ship):
    helpers = []

    def count(newcomers):
        helpers.extend(crew(bob, "Ivy", at=ship).id for _each in range(newcomers))
        with CaptureQueriesContext(connection) as queries:
            ode.page()
            ode.do("frequencies/roll", frequency="careful", helpers=helpers)
            ship.page()
            gm.get("/characters/")
        return len(queries)

    count(1)
    assert count(0) == count(8)


def test_a_return_that_waits_heads_the_navigators_cards_and_nobody_elses(ode, returning, ship, bob):
    def first_card(handle):
        return re.search(r'<article id="card-(\w+)"', handle.page())[1]

    assert (first_card(ship), first_card(ship.by(bob))) == (returning.id, ode.id)
