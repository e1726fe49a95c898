"""Nothing prepared or hidden reaches a player, by any route."""

import json

import pytest

from integrations.webhooks.discord import MARKUP
from tables import log
from tables.models import Entry, Table
from tables.rights import seats_with_tables
from tables.stream.pages import page_event
from tables.stream.subscriptions import OpenPage
from tests.support.files import download
from tests.support.scenes import CRYPT, HIDDEN_IN_IT, SHOWN_AT_ITS_START


def events(person, subject, table, after=0):
    [seat] = [seat for seat in seats_with_tables(table.id) if seat.user_id == person.user.id]
    name = "table" if subject.kind == "campaigns" else "sheet"
    page = OpenPage(name, subject.id, "tab", "", "", seat.user.get_session_auth_hash())
    entries = list(Entry.objects.filter(table=table.id, sequence__gt=after).order_by("sequence"))
    return page_event(page, seat, entries, must_ask=False)


def all_that_is_told(table, sheet):
    ann, seen = sheet.person, table.by(sheet.person)
    documents = [seen.read(), sheet.read(), seen.log(), ann.get(f"{table.path}sessions/"), ann.get("/library/")]
    files = [download(ann, f"{table.path}export/{form}").text for form in ("", "markdown/", "csv/", "journal/")]
    files.append(download(ann, "/account/export/").text)
    pages = [seen.page(), seen.page("journal/"), seen.page("journal/1/"), sheet.page(), sheet.page("history/")]
    pages += [events(ann, each, table) for each in (table, sheet)]
    webhook = map(MARKUP.lines_of, log.public(Table(id=table.id)))
    return " ".join([json.dumps(documents), *files, *pages, *webhook])


def leaked(table, sheet, words):
    told = all_that_is_told(table, sheet)
    searched = [word for word in words if sheet.person.get(f"{table.path}entries/?q={word}")["results"]]
    return [word for word in words if word in told or word in searched]


def test_a_scene_is_secret_until_it_starts_and_its_hidden_items_until_revealed(table, iska):
    table.do("start-session")
    table.do("prepare-scene", **CRYPT)
    table.do("edit-scene", scene="The crypt", gm_notes="Betrayal above.")
    table.undo()
    table.do("keep-in-library", scene="The crypt")
    table.do("end-session")
    assert leaked(table, iska, SHOWN_AT_ITS_START + HIDDEN_IN_IT) == []
    table.do("start-session")
    table.do("start-scene", scene="The crypt")
    table.do("add-to-scene", scene="The crypt", foes=["Lurker's mate d6"])
    table.do("end-session")
    assert leaked(table, iska, SHOWN_AT_ITS_START + HIDDEN_IN_IT) == list(SHOWN_AT_ITS_START)
    table.do("reveal", item="Trapdoor")
    assert leaked(table, iska, HIDDEN_IN_IT) == ["Trapdoor"]


def test_a_players_page_does_not_even_stir(table, iska, ann, gm):
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="The crypt")
    after = table.entry["sequence"]
    table.do("prepare-scene", name="The docks")
    table.do("edit-scene", scene="The crypt", gm_notes="More")
    table.do("add-to-scene", scene="The crypt", foes=["Rat d4"])
    assert [events(ann, each, table, after) for each in (table, iska)] == ["", ""]
    assert "Rat" in events(gm, table, table, after)
    table.do("edit-scene", scene="The crypt", description="Wet now.")
    assert all("Wet now." in events(ann, each, table, after) for each in (table, iska))


@pytest.mark.parametrize(
    ("action", "field", "secret", "more"),
    [
        ("cortex/call-test", "challenge", "Collapse", {}),
        ("cortex/roll", "assets", ["Trapdoor"], {}),
        ("cortex/call-test", "with", ["Claws"], {"difficulty": "2d6"}),
    ],
)
def test_a_guess_is_refused_in_the_same_words_whether_or_not_it_is_right(table, iska, ann, action, field, secret, more):
    def answer():
        response = ann.api.post(f"/api/v1{iska.path}{action}/", {field: secret, **more}, "application/json")
        return response.status_code, response.json()

    wrong = answer()
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="The crypt")
    assert answer() == wrong
    assert wrong[0] >= 400


def test_only_a_gm_has_the_list_and_the_page(table, ann, gm, bob):
    table.do("prepare-scene", **CRYPT)
    ann.get(f"{table.path}scenes/", status=403)
    assert ann.browser.get(f"{table.path}prepare/").status_code == 403
    headers = {"Stepdice-Page": f"preparing {table.id} {table.id} 0"}
    assert "crypt" not in ann.browser.get("/live/", headers=headers).text
    assert "Betrayal" in gm.browser.get("/live/", headers=headers).text
    table.do("set-role", member="Ann", role="gm")
    table.by(ann).do("set-role", member="Greta", role="player")
    assert "crypt" not in json.dumps([table.read(), table.log()])


def test_a_player_who_inherits_a_campaign_gets_none_of_it(table, iska, gm, ann):
    table.do("start-session")
    table.do("prepare-scene", name="Ambush")
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="The crypt")
    gm.browser.post("/account/delete/", {"name": "Greta"})
    assert table.by(ann)["role"] == "gm"
    assert leaked(table, iska, ("Ambush", "crypt", *HIDDEN_IN_IT)) == ["crypt"]


def test_what_was_added_in_play_and_never_revealed_stays_hidden_when_the_scene_is_played_again(table, iska):
    table.do("start-session")
    table.do("prepare-scene", name="The hall")
    table.do("start-scene", scene="The hall")
    table.do("add-to-scene", scene="The hall", foes=["Traitor d8"])
    table.do("end-scene")
    table.do("start-scene", scene="The hall")
    assert leaked(table, iska, ["Traitor"]) == []


@pytest.mark.parametrize(
    ("system", "on_sheet", "action", "data"),
    [
        ("cortex", True, "cortex/call-test", {"difficulty": 7}),
        ("cortex", False, "cortex/call-test", {"difficulty": 7, "characters": ["Ghost"]}),
        ("frequencies", False, "frequencies/call-roll", {"characters": ["Ghost"]}),
    ],
)
def test_the_reason_for_a_secret_call_is_not_revealed_with_its_character(
    table, iska, gm, system, on_sheet, action, data
):
    table.do("start-session")
    ghost = gm.makes({"name": "Ghost", "system": system}, campaign=table.id, hidden=True)
    (ghost if on_sheet else table).do(action, about="poisons the well", **data)
    assert "poisons" in table.log()[-1]["text"]
    ghost.do("mark", hidden=False)
    assert leaked(table, ghost.by(iska.person), ["poisons"]) == []
