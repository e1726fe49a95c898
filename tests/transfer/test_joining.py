"""A character coming to a campaign with other sets or tracks, from a file or from another table."""

import re

import pytest

from tests.support.files import KNIGHT, bring, download, exported
from tests.transfer.test_rulesets import ILSE, campaign_of, handle_of, hidden_fields, names, send

CREWS = {"name": "Crews", "sets": [{"key": "distinctions", "title": "Distinctions", "prime": True}]}
MOODS = CREWS | {"name": "Moods", "stress": ["Insecure", "Afraid", "Angry"], "trauma": True, "push": "free"}
NIB = {
    "name": "Nib",
    "system": "cortex",
    "ruleset": MOODS,
    "trait_sets": [
        {
            "key": "distinctions",
            "traits": [{"name": "Exile", "die": 8, "sfx": [{"name": "Rage", "costs": ["stress"], "stress": "Angry"}]}],
        }
    ],
    "stress": [
        {"name": "Insecure", "die": 10, "note": "Shamed"},
        {"name": "Afraid", "die": 6},
        {"name": "fear", "die": 8},
    ],
    "trauma": [{"name": "Insecure", "die": 6}],
    "saved_pools": [{"name": "Flee", "picks": {"traits": ["Exile"], "push": "Insecure"}}],
}


def sheet(character):
    return exported(character)["characters"][0]["sheet"]


def test_a_fitted_file_warns_of_each_set_that_is_set_aside(gm):
    alone = bring(gm, ILSE, "?dry_run=1", status=200)
    in_hack, in_crews = (
        bring(gm, ILSE, f"?dry_run=1&campaign={each.id}", status=200) for each in (gm.runs(), campaign_of(gm, CREWS))
    )
    assert in_hack["warnings"] == alone["warnings"]
    apart = [title for title in names(in_crews["characters"][0]) if title != "distinctions"]
    assert apart == ["Abilities", "Specialties", "Assets"]
    added = in_crews["warnings"][len(alone["warnings"]) :]
    assert [warning.split("”")[0] for warning in added] == [f"The campaign has no set for “{each}" for each in apart]


def test_the_page_offers_to_fit_only_where_the_hack_is_played(gm):
    for campaign in ("", gm.runs().id):
        page = send(gm, ILSE, campaign=campaign, sets="fit").text
        assert "Fit them to “Cortex hack”" in page
        assert "A guess" in page
    crews = campaign_of(gm, CREWS).id
    page = send(gm, ILSE, campaign=crews, sets="fit").text
    assert [text for text in ("Fit them to", "A guess", "its traits are Assets") if text in page] == []
    place = send(gm, ILSE, campaign=crews, set="Bonds", target="distinctions", **hidden_fields(page))["HX-Redirect"]
    assert "Aunt Perpetua" in names(gm.get(place))["distinctions"]


def test_the_sources_are_two_sentences(gm):
    assert re.search(r"sheet builder\.\s+A Curio", gm.browser.get("/import/").text)


def test_a_preview_names_the_ruleset(gm):
    crews, knight = campaign_of(gm, CREWS), exported(gm.makes(KNIGHT))
    assert '"hint">Cortex hack<' in send(gm, knight).text
    assert '"hint">Crews<' in send(gm, knight, campaign=crews.id).text
    assert "Crews ·" in send(gm, download(gm, f"{crews.path}export/").json()).text


def test_harm_goes_on_the_same_tracks_whether_imported_or_brought(gm):
    campaign, nib = gm.runs(), gm.makes(NIB)
    before = sheet(nib)
    imported = sheet(handle_of(gm, bring(gm, exported(nib), f"?campaign={campaign.id}")))
    nib.do("bring", campaign=campaign.id)
    brought = sheet(nib)
    assert brought == imported
    assert [(each["name"], each["die"]) for each in brought["stress"]] == [("doubt", 10), ("Afraid", 6), ("fear", 8)]
    assert (brought["stress"][0]["note"], brought["trauma"]) == ("Shamed", [{"name": "doubt", "die": 6}])
    assert brought["saved_pools"][0]["picks"]["push"] == "doubt"
    assert brought["trait_sets"][0]["traits"][0]["sfx"][0]["stress"] == "anger"
    entry = campaign.log()[-1]
    assert "Insecure → Doubt" in entry["text"]
    nib.undo(entry)
    assert [sheet(nib)[part] for part in ("stress", "trauma")] == [before["stress"], before["trauma"]]


def test_harm_goes_back_to_its_own_tracks_with_a_character_who_leaves(gm):
    nib = gm.makes(NIB)
    before = sheet(nib)
    nib.do("bring", campaign=gm.runs().id)
    nib.do("take-out")
    assert sheet(nib) == before


@pytest.mark.parametrize(("tracks", "name"), [(None, "Insecure"), (["Sour"], "Insecure"), (["doubt"], "doubt")])
def test_a_hack_characters_stress_changes_only_for_other_tracks_that_mean_it(gm, tracks, name):
    campaign, knight = gm.runs(), gm.makes(KNIGHT, stress=[{"name": "Insecure", "die": 10}])
    if tracks:
        campaign.do("cortex/set-ruleset", ruleset=campaign["ruleset"] | {"stress": tracks})
    copy = handle_of(gm, bring(gm, exported(knight), f"?campaign={campaign.id}"))
    entries = len(campaign.log())
    knight.do("bring", campaign=campaign.id)
    assert [each["stress"][0]["name"] for each in (knight, copy)] == [name, name]
    assert len(campaign.log()) - entries == 1 + (name == "doubt")
