"""Files that keep their sets, join a campaign with others, or need a ruleset."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.library.models import LibraryItem
from tables.models import Entry
from tests.sheets.imports.test_tools import sample
from tests.support.files import KNIGHT, POOL, archive, bring, comparable, download, exported, file_of
from tests.support.people import Handle
from tests.support.skyships import SKYSHIPS
from transfer import serializers as file_serializers
from transfer.pages import imports

ILSE = sample("toolkit") | {"portrait": None}
BLANK = {"title": "Fens", "character": sample("curio-layered")}


def campaign_of(gm, ruleset):
    campaign = gm.runs()
    campaign.do("cortex/set-ruleset", ruleset=ruleset)
    return campaign


def handle_of(person, answer, kind="characters"):
    return Handle(person, kind, answer[kind][0]["id"])


def names(character):
    sets = (each for each in character["trait_sets"] if each["traits"])
    return {each.get("title", each["key"]): [trait["name"] for trait in each["traits"]] for each in sets}


def targets(answer):
    return {each["name"]: each["target"] for each in answer["sets"]}


def send(person, file, **form):
    content = SimpleUploadedFile("a", json.dumps(file).encode())
    return person.browser.post("/import/", {"file": content, **form}, headers={"HX-Request": "true"})


def hidden_fields(page):
    return dict(re.findall(r'name="(previewed|confirm|offered_for)" value="([^"]*)"', page))


def test_a_character_that_keeps_its_sets_rolls_at_once(ann):
    answer = bring(ann, ILSE, "?sets=keep")
    assert (answer["sets"], answer["targets"], answer["warnings"]) == ([], [], [])
    picks = [{"trait": "Disgraced surveyor", "move": "hinder"}, "Patient", "Scout", "Dunes", "Aunt Perpetua"]
    outcome = handle_of(ann, answer).do("cortex/roll", traits=picks, auto=True)
    assert [each["die"] for each in outcome["dice"]] == [4, 10, 8, 6, 8]
    for query in ("?sets=mine", "?sets=keep&remap=Bonds:assets"):
        bring(ann, ILSE, query, status=400)


def test_kept_sets_are_matched_to_a_campaigns_and_can_be_sent_elsewhere(gm):
    query = f"?sets=keep&campaign={gm.runs().id}"
    answer = bring(gm, ILSE, f"{query}&dry_run=1", status=200)
    assert targets(answer) == {
        "Distinctions": "distinctions",
        "Approaches": "abilities",
        "Roles": "specialties",
        "Bonds": "-",
    }
    assert answer["targets"] == ["distinctions", "abilities", "motives", "specialties", "assets", "-"]
    assert ["Bonds" in warning for warning in answer["warnings"]] == [True]
    assert names(answer["characters"][0])["Bonds"] == ["Aunt Perpetua"]

    answer = bring(gm, ILSE, f"{query}&remap=bonds:motives&remap=Distinctions:-")
    ilse = handle_of(gm, answer).read()
    assert names(ilse) == {
        "abilities": ["Patient", "Bold"],
        "motives": ["Aunt Perpetua"],
        "specialties": ["Scout"],
        "Distinctions": ["Disgraced surveyor"],
    }
    assert (ilse["ruleset"]["key"], [each["name"] for each in ilse["stress"]]) == ("hack", ["doubt"])
    assert answer["warnings"] == []
    bring(gm, ILSE, f"{query}&remap=Bonds:skills", status=400)


def test_our_own_character_is_matched_only_to_other_sets(gm):
    knight = gm.makes(KNIGHT, saved_pools=[{"name": "Charge", "picks": POOL}], assets=[{"name": "Might", "die": 6}])
    file = exported(knight)
    answer = bring(gm, file, f"?campaign={gm.runs().id}&dry_run=1", status=200)
    assert (answer["sets"], answer["targets"]) == ([], [])

    query = f"?campaign={campaign_of(gm, 'values').id}&remap=Motives:specialties&remap=Assets:attributes"
    answer = bring(gm, file, query)
    assert targets(answer)["Abilities"] == "attributes"
    assert ["“Might” stays" in warning for warning in answer["warnings"]] == [True]
    copy = handle_of(gm, answer)
    assert sorted(names(copy.read()).values()) == [["Duty"], ["Exile"], ["Might"], ["Might"]]
    assert names(copy.read())["specialties"] == ["Duty"]
    assert len(copy.do("cortex/roll", pool="Charge", auto=True)["dice"]) == 3


def test_sets_of_one_name_go_to_one_place(gm):
    def character(*titles):
        return {"name": "Nib", "traitSets": [{"name": t, "traits": [{"name": t, "value": 6}]} for t in titles]}

    file = [character("Skills"), character("Specialties", "Skills")]
    answer = bring(gm, file, f"?sets=keep&campaign={gm.runs().id}&dry_run=1", status=200)
    assert targets(answer) == {"Skills": "specialties", "Specialties": "specialties"}
    assert names(answer["characters"][1]) == {"specialties": ["Specialties", "Skills"]}


def test_a_blank_sheet_goes_to_the_library_once(ann):
    assert "blank sheet" in bring(ann, BLANK, status=400)["detail"]
    assert bring(ann, BLANK, "?sets=keep")["library"] == ["Fens"]
    page = send(ann, BLANK).text
    assert "Basket weaver" in page
    assert (
        "The ruleset is in your library" in ann.browser.get(send(ann, BLANK, **hidden_fields(page))["HX-Redirect"]).text
    )
    item = LibraryItem.objects.get(kind="ruleset", owner=ann.user)
    assert names(ann.makes({"name": "Nib", "system": "cortex", "ruleset": item.document}).read())["approaches"]


def test_the_page_keeps_sets_and_forgets_targets_that_were_for_another_place(gm):
    hack, values = gm.runs().id, campaign_of(gm, "values").id
    page = send(gm, ILSE, campaign=hack).text
    assert re.search(r'value="keep" checked', page)
    choice = {"set": "Bonds", "target": "motives", "offered_for": hidden_fields(page)["offered_for"]}
    page = send(gm, ILSE, campaign=values, **choice).text
    assert "The campaign has no set for “Bonds”" in page
    place = send(gm, ILSE, campaign=values, set="Bonds", target="values", **hidden_fields(page))["HX-Redirect"]
    assert names(gm.get(place))["values"] == ["Aunt Perpetua"]


def test_the_page_draws_only_a_few_sheets(ann):
    few, many = (send(ann, [ILSE] * count).text for count in (2, imports.MAX_DRAWN + 1))
    assert (few.count("sheet-preview"), many.count("sheet-preview")) == (2, 0)
    assert many.count("Aunt Perpetua") == imports.MAX_DRAWN + 1


def test_only_a_file_that_needs_a_ruleset_is_of_version_two(gm):
    def version(path):
        return download(gm, f"{path}export/").json()["version"]

    campaign = gm.runs()
    knight = gm.makes(KNIGHT, campaign=campaign.id)
    assert [version(path) for path in (knight.path, campaign.path, "/library/", "/account/")] == [1, 1, 1, 1]
    knight.do("cortex/shut-down", trait="Might")
    assert [version(path) for path in (knight.path, campaign.path, "/account/")] == [2, 2, 2]
    knight.do("use-as-template")
    knight.do("cortex/restore-trait", trait="Might")
    assert [version(path) for path in (knight.path, campaign.path)] == [1, 2]
    assert version(campaign_of(gm, "heist").path) == 2
    campaign.do("keep-in-library", ruleset=SKYSHIPS)
    assert version("/library/") == 2


@pytest.mark.parametrize(("version", "status"), [(2, 201), (3, 400)])
def test_version_two_is_the_newest(ann, version, status):
    answer = bring(ann, json.loads(file_of(KNIGHT)) | {"version": version}, status=status)
    assert ("newer Stepdice" in answer.get("detail", "")) == (status == 400)


def played(gm):
    """A campaign whose log has the moves of a ruleset, and whose one character has a set that was dropped."""
    campaign = gm.runs()
    knight = gm.makes(KNIGHT, campaign=campaign.id, assets=[{"name": "Horse", "die": 8}])
    sets = [
        {"key": "distinctions", "title": "Callings", "prime": True},
        {"key": "vows", "title": "Vows", "statements": True, "moves": ["challenge"]},
        {"key": "favours", "title": "Favours", "use": "resource"},
    ]
    campaign.do("cortex/set-ruleset", ruleset={"name": "Errant", "sets": sets}, match={"assets": "favours"})
    knight.do("cortex/move-sets", sets={"motives": "vows"})
    picks = {"traits": ["Exile", {"trait": "Duty", "move": "challenge"}], "resources": [{"trait": "Horse", "count": 1}]}
    knight.do("cortex/roll", **picks, auto=True)
    knight.do("cortex/shut-down", trait="Exile", limit=True)
    knight.do("use-as-template")
    return campaign, knight


def test_an_account_with_rulesets_comes_back_as_it_left(gm, bob):
    campaign, _knight = played(gm)
    campaign.do("keep-in-library", ruleset=SKYSHIPS)
    handle_of(gm, bring(gm, sample("curio"), "?sets=keep")).do("cortex/shut-down", trait="Précision")
    file = download(gm, "/account/export/").json()
    assert len(bring(bob, file)["warnings"]) == 1
    assert not Entry.objects.filter(action="imported-line").exists()
    again = download(bob, "/account/export/").json()
    arrivals = [each for each in again["characters"][0]["table"]["log"] if each["action"] == "add-character"]
    again["characters"][0]["table"]["log"].remove(arrivals[-1])
    assert comparable(again | {"account": None}) == comparable(file | {"account": None})


def test_a_character_that_overflows_rejoins_its_campaign_unchanged(gm, bob, monkeypatch):
    campaign, knight = played(gm)
    gm.makes({"name": "Squire", "system": "cortex", "campaign": campaign.id})
    knight.do("archive")
    monkeypatch.setattr(file_serializers, "MAX_CHARACTERS", 1)
    with archive(gm, f"{campaign.path}export/") as files:
        first, second = (json.loads(files.read(name)) for name in files.namelist())
    assert (first["version"], second["version"]) == (2, 2)
    answer = bring(bob, second, f"?campaign={bring(bob, first)['campaigns'][0]['id']}")
    assert (answer["sets"], answer["warnings"]) == ([], [])
    assert exported(handle_of(bob, answer))["characters"][0]["sheet"] == exported(knight)["characters"][0]["sheet"]
