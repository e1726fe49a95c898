import pytest
from django.db import connection
from django.test import Client

from tests.support.factories import TokenFactory
from tests.support.files import bring, download, exported
from tests.support.people import Person
from tests.support.races import at_once
from tests.support.scenes import CRYPT


def library(person):
    return [(item["kind"], item["name"]) for item in person.get("/library/")["results"]]


def stocked(gm, *players):
    table = gm.runs(*players)
    table.do("prepare-scene", **CRYPT)
    table.do("keep-in-library", scene="The crypt")
    table.do("add-foe", line="Dock thugs 3d6")
    table.do("keep-in-library", foe="Dock thugs")
    return table


BOTH = [("scene", "The crypt"), ("foe", "Dock thugs")]


def test_a_library_serves_every_campaign_of_its_owner_and_nobody_else(gm, ann):
    first, second = stocked(gm, ann), gm.runs()
    first.do("set-role", member="Ann", role="gm")
    assert (library(gm), library(ann)) == (BOTH, [])
    assert first.by(ann).refused("take-from-library", item=gm.get("/library/")["results"][0]["id"]) == "invalid"
    second.do("take-from-library", item="the crypt")
    assert exported(second)["campaigns"][0]["scenes"] == exported(first)["campaigns"][0]["scenes"]
    assert second.refused("take-from-library", item="Dock thugs") == "invalid"
    second.do("take-from-library", item="Dock thugs", scene="The crypt")
    gm.send("delete", first.path, status=204)
    second.do("start-scene", scene="The crypt")
    assert ([foe["name"] for foe in second["foes"]], library(gm)) == (["Abbot", "Dock thugs"], BOTH)


def test_a_cortex_scene_in_another_game_shows_its_items_and_no_control_that_needs_a_cortex_sheet(gm):
    stocked(gm)
    crew = gm.runs(game="frequencies")
    crew.do("take-from-library", item="The crypt")
    crew.do("start-scene", scene="The crypt")
    page = crew.page()
    assert [each in page for each in ('id="scene-assets"', 'id="end-scene"')] == [True, True]
    assert [each for each in ("Tap dice into a test", "The party rests", 'form="call-test"') if each in page] == []


def test_keeping_a_name_again_replaces_it_and_can_be_undone(gm):
    table = stocked(gm)
    assert table.do("keep-in-library", line="dock thugs 5d6")["replaced"]
    assert library(gm) == [BOTH[0], ("foe", "dock thugs")]
    table.undo()
    assert library(gm) == BOTH


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite lets one writer in at a time")
def test_one_name_kept_from_several_campaigns_at_once_is_one_item(transactional_db, gm):
    keeping = [(gm, "post", f"{gm.runs().path}keep-in-library/", {"line": "Dock thugs 3d6"}) for _ in range(4)]
    for _ in range(3):
        assert [answer.status_code for answer in at_once(keeping)] == [200] * 4
        assert library(gm) == [("foe", "Dock thugs")]


def test_a_token_for_one_campaign_does_not_reach_it(gm):
    table = stocked(gm)
    narrow = Client(headers={"Authorization": f"Bearer {TokenFactory(user=gm.user, table_id=table.id).secret}"})
    assert [narrow.get(f"/api/v1/library/{rest}").status_code for rest in ("", "export/")] == [403, 403]
    taking = narrow.post(f"/api/v1{table.path}take-from-library/", {"item": "The crypt"}, "application/json")
    assert taking.status_code == 403


def test_it_goes_out_and_in_as_a_file_once_alone_or_with_an_account(gm, ann, bob):
    stocked(gm)
    file = download(gm, "/library/export/").content
    assert bring(ann, file, "?dry_run=1", status=200)["library"] == ["The crypt", "Dock thugs"]
    assert library(ann) == []
    for query in ("", f"?campaign={ann.runs().id}"):
        bring(ann, file, query)
    bring(bob, download(gm, "/account/export/").content)
    filed = [download(each, "/library/export/").json()["library"] for each in (gm, ann, bob)]
    assert filed[0] == filed[1] == filed[2]


def test_a_file_with_a_bad_item_names_it_and_a_full_library_refuses_more(gm, monkeypatch):
    table, head = stocked(gm), {"format": "stepdice", "version": 1}
    bad = [{"kind": "scene", "document": {"name": "Fen", "assets": [{"name": "Fog", "die": 7}]}}]
    assert "“Fen” cannot be imported" in bring(gm, head | {"library": bad}, status=400)["detail"]
    monkeypatch.setattr("campaigns.library.invariants.MAX_ITEMS", 2)
    assert table.refused("keep-in-library", line="Rat d4") == "invalid"
    for query in ("", "?dry_run=1"):
        bring(gm, head | {"library": [{"kind": "foe", "document": {"line": "Rat d4"}}]}, query, status=400)
    assert library(gm) == BOTH


def test_a_guests_library_comes_along_at_sign_in(ann):
    guest = Person("Guest", guest=True)
    table = stocked(guest)
    ann.user.set_password("lantern over water")
    ann.user.save()
    guest.browser.post("/account/sign-in/", {"username": "Ann", "password": "lantern over water"})
    assert library(ann) == BOTH
    table.by(ann).undo(table.entry)
    assert library(ann) == BOTH[:1]


SPIES = {"name": "Spies", "sets": [{"key": "covers", "title": "Covers", "traits": [{"name": "Clerk", "die": 8}]}]}


def test_a_ruleset_is_kept_used_and_removed_and_each_can_be_undone(gm):
    table = gm.runs()
    table.do("keep-in-library", ruleset=SPIES)
    (kept,) = gm.get("/library/")["results"]
    table.do("take-from-library", item="spies")
    assert (kept["kind"], table["ruleset"]) == ("ruleset", kept["document"])
    table.undo()
    assert table["ruleset"]["key"] == "hack"
    table.do("remove-from-library", item="Spies")
    assert library(gm) == []
    table.undo()
    assert library(gm) == [("ruleset", "Spies")]


def test_a_ruleset_is_kept_beside_another_of_its_name_and_only_once(gm):
    table, other = gm.runs(), SPIES | {"hero_dice": True}
    names = [table.do("keep-in-library", ruleset=each)["item_name"] for each in (SPIES, other, other, SPIES)]
    assert names == ["Spies", "Spies (2)", "Spies (2)", "Spies"]
    assert sorted(library(gm)) == [("ruleset", "Spies"), ("ruleset", "Spies (2)")]


def test_a_ruleset_goes_out_and_in_with_the_library_and_a_bad_one_stays_out(gm, ann):
    table = gm.runs()
    assert table.refused("keep-in-library", ruleset={"name": "Empty", "sets": []}) == "invalid"
    table.do("keep-in-library", ruleset=SPIES)
    file = download(gm, "/library/export/").json()
    bring(ann, file)
    assert download(ann, "/library/export/").json()["library"] == file["library"]
    file["library"][0]["document"]["push"] = "paid"
    assert "no stress to push" in bring(ann, file, status=400)["detail"]
