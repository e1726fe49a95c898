"""Blank sheets follow a ruleset."""

import re

from tests.support.skyships import SKYSHIPS


def headings(client, query=""):
    response = client.get(f"/blank/cortex/{query}")
    assert response.status_code == 200
    return re.findall(r"<h[12][^>]*>(.*?)</h", response.text.partition("<main")[2])


def test_a_preset_has_its_own_sets_and_only_the_tracks_that_it_plays(client, db):
    hack = [
        "Cortex hack",
        "Distinctions",
        "Abilities",
        "Motives",
        "Specialties",
        "Assets",
        "Stress",
        "Trauma",
        "Growth",
        "Notes",
    ]
    assert headings(client) == headings(client, "?ruleset=hack") == hack
    heist = ["Heist", "Distinctions", "Attributes", "Roles", "Specialties", "Assets", "Talents"]
    assert headings(client, "?ruleset=heist") == [*heist, "Complications", "Sessions", "Notes"]
    assert headings(client, "?ruleset=classic")[-4:] == ["Complications", "Hero dice", "Sessions", "Notes"]
    assert headings(client, "?ruleset=supers")[-5:] == ["Stress", "Trauma", "Complications", "Milestones", "Notes"]
    assert client.get("/blank/cortex/?ruleset=chess").status_code == 404


def test_a_tables_own_ruleset_is_for_its_members(ann, stranger, client):
    campaign = ann.post("/campaigns/", {"name": "Aloft", "ruleset": SKYSHIPS}, status=201)
    alone = ann.makes({"name": "Isa", "system": "cortex", "ruleset": SKYSHIPS})
    assert f"/blank/cortex/?character={alone.id}" in alone.page()
    for query in (f"?campaign={campaign['id']}", f"?character={alone.id}"):
        assert {"Skyships", "Winds", "Favours"} < set(headings(ann.browser, query))
        assert stranger.browser.get(f"/blank/cortex/{query}").status_code == 404
        assert "sign-in" in client.get(f"/blank/cortex/{query}").url
    assert ann.browser.get("/blank/cortex/?campaign=%00").status_code == 404
