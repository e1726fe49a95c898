"""What the Cortex sheet shows to whom, and what its previews say."""

import html
import re

import pytest
from django.http import QueryDict

from sheets import panels
from sheets.cortex.examples import examples
from sheets.cortex.pages.dialogs import DIALOGS
from sheets.selectors import find_character
from sheets.viewer import PASSER_BY
from tests.support.factories import StartingSheetFactory

POOL = {"distinction": "Exiled knight", "ability": "Agility", "motive": "Duty"}


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob)


@pytest.fixture
def mira(ann, table):
    return ann.makes(examples()[0], campaign=table.id)


def ask(handle, path, status=200, **query):
    response = handle.person.browser.get(f"/cortex/{handle.id}/{path}/", query, headers={"HX-Request": "true"})
    assert response.status_code == status
    return response.content.decode()


def fields(page):
    form, markup = QueryDict(mutable=True), re.sub(r"(?s)<template.*?</template>", "", page.partition("</form>")[0])
    for name, text in re.findall(r'<textarea [^>]*name="([^"]*)"[^>]*>([^<]*)', markup):
        form.appendlist(name, html.unescape(text))
    for tag in re.findall(r"<input [^>]*>", markup):
        given = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        if "value" in given and (given.get("type") not in ("radio", "checkbox") or "checked" in tag):
            form.appendlist(given["name"], html.unescape(given["value"]))
    return dict(form.lists())


def test_only_those_who_can_act_have_controls_and_previews(mira, gm, bob, stranger):
    assert "cortex/roll/" in mira.by(gm).page()
    read = mira.by(bob).page()
    assert "Exiled knight" in read
    assert f"/{mira.id}/cortex/" not in read
    for path in ("pool", "reading", "ask/rest"):
        ask(mira.by(bob), path, 403)
        ask(mira.by(stranger), path, 404)


def test_a_share_link_shows_nothing_of_the_table(mira, table, ann):
    table.do("cortex/add-scene-asset", name="Lantern", die=8)
    table.do("cortex/start-challenge", name="The mob", dice="2d8")
    table.do("cortex/name-stresses", stresses=["Hunger"])
    character = find_character(ann.user, mira.id)
    shared = "".join(panels.render_changed(panels.playing(character), character, PASSER_BY))
    assert "Exiled knight" in shared
    for word in ("Lantern", "The mob", "Hunger", "hx-post"):
        assert word in mira.page()
        assert word not in shared


@pytest.mark.parametrize("auto", [False, True])
def test_a_secret_roll_stays_off_the_players_sheet(mira, gm, auto):
    mira.by(gm).do("cortex/roll", **POOL, faces=[1, 7, 9], secret=True, auto=auto)
    assert 'class="result' in mira.by(gm).page()
    assert 'class="result' not in mira.page()
    assert not re.search(r'form="tray"[^>]*checked', mira.page())
    ask(mira, "reading", 409)
    ask(mira, "ask/hitches", 409)


def test_the_tray_gives_exact_odds_and_drops_picks_that_no_longer_apply(mira):
    # Only the two d10s can reach 19, which they do in 3 throws of 100.
    tray = ask(mira, "pool", **POOL, difficulty="18", push="fear", specialty="Gone")
    assert re.search(r'id="odds"[^>]*>\s*3%', tray)
    assert 'id="trouble"' not in tray
    for slip in ({"difficulty": "2d7"}, {"extra_dice": "six"}):
        assert 'id="trouble"' in ask(mira, "pool", **POOL, **slip)


@pytest.mark.parametrize("choice", ["[", "[]", '{"total": "x"}', '{"more": 1}'])
def test_a_malformed_choice_is_refused(mira, choice):
    mira.do("cortex/roll", **POOL)
    ask(mira, "reading", 400, choice=choice)


def test_the_form_keeps_just_what_the_reading_shows(mira, table):
    table.do("cortex/start-challenge", name="The mob", dice="d4 d6 d12")
    mira.by(table.person).do("cortex/call-test", challenge="The mob", opposition_faces=[2, 2, 2])
    mira.do("cortex/roll", **POOL, faces=[4, 9, 9])
    shown = ask(mira, "reading", choice='{"heroic": ["", ""], "challenge_dice": [12]}')
    assert "The mob d12 → d10" in shown
    assert mira.click("cortex/choose", fields(shown.partition('id="choice"')[2])).status_code == 200
    assert table["challenges"][0]["dice"] == [4, 6, 10]


def test_every_dialog_opens(mira, gm):
    hurt = mira.by(gm)
    for name, die in (("fear", 12), ("fear", 12)):
        hurt.do("cortex/take-stress", name=name, die=die)
    for die in (6, 10):
        hurt.do("cortex/add-growth", die=die)
    hurt.do("cortex/rejoin")
    hurt.do("cortex/roll", **POOL, faces=[1, 7, 9], auto=True)
    hurt.do("cortex/call-recovery", name="fear")
    # The hack has no price list.
    for name in DIALOGS.keys() - {"buy_advance"}:
        assert 'id="asked-title"' in ask(hurt, f"ask/{name}")
    assert "Justice d8 → d10" in ask(hurt, "ask/reevaluate")
    assert "Glory d4 → d6" in ask(hurt, "ask/reevaluate")
    assert "Duty d10 → d12" not in ask(hurt, "ask/reevaluate")
    assert "Trauma" in hurt.page("edit/")


def test_a_step_redraws_only_its_panel_and_the_tray(mira, table, ann):
    position = f"sheet {mira.id} {table.id} {find_character(ann.user, mira.id).table.sequence}"
    drawn = mira.click("cortex/step", {"set": "stress", "name": "fear", "by": 1}, page=position).content.decode()
    parts = ("counter", "prompt", "traits", "stress", "growth", "dock")
    assert [part for part in parts if f'id="{part}"' in drawn] == ["stress", "dock"]


def test_the_creation_form_loses_nothing_of_a_campaigns_template(table, ann):
    document = {key: value for key, value in examples()[0].items() if key not in ("name", "system")}
    document["assets"][0]["description"] = 'Notched, "but" true'
    document |= {"growth": [6, 6], "saved_pools": [{"name": "Duel", "picks": POOL | {"hinder": True}}]}
    StartingSheetFactory(table_id=table.id, document=document)
    path = f"/new/cortex/{table.id}/"
    form = fields(ann.browser.get(path).content.decode().partition('id="creation"')[2])
    made = ann.get(ann.browser.post(path, form | {"name": "Ode"}).headers["HX-Redirect"])
    assert made["distinctions"][0]["sfx"][0].items() >= document["distinctions"][0]["sfx"][0].items()
    assert made["assets"][0]["description"] == 'Notched, "but" true'
    assert (made["plot_points"], made["growth"], made["notes"]) == (2, [6, 6], document["notes"])
    assert made["saved_pools"][0]["picks"] == POOL | {"hinder": True}


def test_a_card_shows_distinctions_and_the_last_roll_but_keeps_a_secret(mira, table, bob):
    mira.do("cortex/roll", **POOL, faces=[2, 7, 9], auto=True)
    assert "Pays every debt" in table.by(bob).page()
    assert "<b>16</b>" in table.by(bob).page()
    mira.do("cortex/roll", **POOL, faces=[2, 8, 9], auto=True, secret=True)
    assert "<b>17</b>" in table.page()
    assert "<b>17</b>" not in table.by(bob).page()


def test_stress_can_join_a_challenge_only_for_those_yet_to_act(mira, table, ann):
    table.do("cortex/start-challenge", name="The mob", dice="2d8")
    opener = f'data-opens="burdens-{table["challenges"][0]["id"]}"'
    assert opener in table.page()
    assert opener not in table.by(ann).page()
    mira.do("cortex/call-test", challenge="The mob")
    assert opener not in table.page()
