"""A table's ruleset: given, refused, changed in mid-play, and left behind."""

import pytest
from django.utils import translation

from sheets.cortex.models import TableRuleset
from tests.support.characters import ISKA, PICKS, rated
from tests.support.skyships import ISA, PRIME, SKYSHIPS, names_by_set, skyships_campaign, trait


def with_set(place, **changes):
    return SKYSHIPS | {"sets": [each | changes if n == place else each for n, each in enumerate(SKYSHIPS["sets"])]}


def without(key):
    return SKYSHIPS | {"sets": [each for each in SKYSHIPS["sets"] if each["key"] != key]}


def lasting(sheet):
    document = sheet.read()
    return document["ruleset"], document["trait_sets"]


@pytest.mark.parametrize(
    ("ruleset", "place"),
    [
        ("homebrew", "ruleset"),
        ([], "ruleset"),
        ({}, "ruleset.sets"),
        ({"sets": []}, "ruleset.sets"),
        (SKYSHIPS | {"colour": "red"}, "ruleset.colour"),
        (SKYSHIPS | {"key": "homebrew"}, "ruleset.key"),
        (SKYSHIPS | {"effect": "two"}, "ruleset.effect"),
        (SKYSHIPS | {"stress": ["Fear", "Страх"]}, "ruleset.stress.1"),
        (SKYSHIPS | {"stress": []}, "ruleset.push"),
        (SKYSHIPS | {"stress_on": "kit"}, "ruleset.stress_on"),
        (with_set(2, key="winds"), "ruleset.sets.2.key"),
        (with_set(2, key="stress"), "ruleset.sets.2.key"),
        (with_set(2, key="My trades"), "ruleset.sets.2.key"),
        (with_set(2, title="winds"), "ruleset.sets.2.title"),
        (with_set(2, picks=2), "ruleset.sets.2.picks"),
        (with_set(2, moves=["fly"]), "ruleset.sets.2.moves"),
        (with_set(1, statements=False), "ruleset.sets.1.moves"),
        (with_set(4, prime=True), "ruleset.sets.4.prime"),
        (with_set(3, moves=["trust"]) | {"effect": "none"}, "ruleset.sets.3.moves"),
        (with_set(3, traits=rated(Luck=7)), "ruleset.sets.3.traits.0.die"),
        (with_set(3, traits=rated(Luck=6, luck=8)), "ruleset.sets.3.traits"),
    ],
)
def test_a_bad_ruleset_is_refused_at_its_place(gm, ruleset, place):
    campaign = gm.runs()
    for path, body in ((f"{campaign.path}cortex/set-ruleset/", {}), ("/campaigns/", {"name": "Aloft"})):
        problem = gm.post(path, body | {"ruleset": ruleset}, status=400)
        assert [each["field"] for each in problem["errors"]] == [place]
    assert not TableRuleset.objects.exists()


@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_the_hack_needs_no_row_in_any_language(gm, language):
    campaign = skyships_campaign(gm)
    hack = gm.api.get("/api/v1/rulesets/", headers={"Accept-Language": language}).json()["results"][0]
    with translation.override("en"):
        campaign.do("cortex/set-ruleset", ruleset=hack)
    assert not TableRuleset.objects.exists()
    campaign.undo()
    assert campaign["ruleset"]["name"] == "Skyships"


def test_a_bare_character_starts_with_the_rulesets_traits(gm, ann):
    wanted = {"distinctions": ["Deckhand"], "winds": ["North", "South"]}
    bare = {"name": "New", "system": "cortex"}
    assert names_by_set(ann.makes(bare, ruleset=SKYSHIPS)) == wanted
    assert names_by_set(ann.makes(bare, campaign=skyships_campaign(gm, ann).id)) == wanted


def test_a_set_that_no_ruleset_has_is_refused(ann):
    problem = ann.post("/characters/", ISA | {"trait_sets": [{"key": "wnds", "traits": rated(East=6)}]}, status=400)
    assert "wnds" in problem["detail"] and "winds" in problem["detail"]


def test_a_document_that_is_sent_back_makes_the_same_sheet_and_an_old_list_decides(ann):
    document = ann.makes(ISA).read()
    document["distinctions"][0]["name"] = "Pilot"
    copy = ann.makes(document)
    assert names_by_set(copy) == names_by_set(document) | {"distinctions": ["Pilot"]}
    assert [each["name"] for each in trait(copy, "Storm")["traits"]] == ["Spark", "Gust"]


def test_a_dropped_set_keeps_its_traits_until_they_are_moved(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = ann.makes(ISA, campaign=campaign.id)
    before = lasting(isa)
    campaign.do("cortex/set-ruleset", ruleset=without("trades"))
    assert campaign.entry["text"] == "The ruleset is now Skyships. Dropped: Trades."
    assert (isa["trait_sets"][-1]["key"], isa["trait_sets"][-1]["title"]) == ("trades", "Trades")
    assert isa.refused("cortex/roll", traits=PRIME) == "invalid"
    assert "Not in this ruleset" in isa.page()
    isa.do("cortex/move-sets", sets={"trades": "gifts"})
    assert isa.entry["text"] == "Isa: traits move to other sets: Trades → Gifts."
    assert [each["key"] for each in isa["trait_sets"]] == [each["key"] for each in isa["ruleset"]["sets"]]
    assert trait(isa, "Rigging")["traits"][0]["name"] == "Knots"
    isa.undo()
    campaign.undo()
    assert lasting(isa) == before


def test_a_change_of_ruleset_reaches_the_archived_and_can_move_a_set(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = ann.makes(ISA, campaign=campaign.id)
    isa.do("archive")
    campaign.do("cortex/set-ruleset", ruleset=without("trades"), match={"trades": "gifts"})
    assert names_by_set(isa)["gifts"] == ["Rigging", "Cooking", "Storm", "Gulls"]
    assert campaign.refused("cortex/set-ruleset", ruleset=SKYSHIPS, match={"gifts": "nowhere"}) == "invalid"


def test_an_edit_of_an_older_ruleset_is_refused(gm):
    campaign = skyships_campaign(gm)
    undone = campaign["ruleset_version"]
    campaign.undo()
    campaign.do("cortex/set-ruleset", ruleset="heist")
    for version in (0, undone):
        assert campaign.refused("cortex/set-ruleset", ruleset="hack", version=version) == "edit_conflict"
    assert campaign.click("cortex/set-ruleset", {"ruleset": "hack", "version": 0}).status_code == 409
    campaign.do("cortex/set-ruleset", ruleset="hack", version=campaign["ruleset_version"])


def test_an_entry_keeps_the_titles_that_it_had(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = ann.makes(ISA, campaign=campaign.id)
    isa.do("cortex/move-sets", sets={"trades": "gifts"})
    campaign.do("cortex/set-ruleset", ruleset=with_set(2, title="Crafts"))
    assert "Renamed: Trades → Crafts." in campaign.entry["text"]
    assert "Trades → Gifts" in campaign.log()[-2]["text"]


def test_an_undo_puts_no_trait_back_into_a_set_that_is_gone(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = ann.makes(ISA, campaign=campaign.id)
    isa.do("cortex/remove-trait", trait="Dockers")
    campaign.do("cortex/set-ruleset", ruleset=without("favours"))
    assert isa.undo(status=409)["code"] == "later_changes"
    campaign.undo()
    isa.undo()
    assert names_by_set(isa)["favours"] == ["Dockers"]


def test_a_ruleset_is_not_undone_from_under_a_trait(gm, ann):
    campaign = skyships_campaign(gm, ann)
    ann.makes(ISA, campaign=campaign.id)
    assert campaign.undo(status=409)["code"] == "later_changes"


def test_two_traits_of_one_name_can_change_sets_with_each_other(ann):
    isa = ann.makes(ISA)
    isa.do("cortex/add-trait", set="gifts", name="Cooking", die=12)
    before = lasting(isa)
    isa.do("cortex/move-sets", sets={"trades": "gifts", "gifts": "trades"})
    assert names_by_set(isa)["trades"] == ["Storm", "Gulls", "Cooking"]
    isa.undo()
    assert lasting(isa) == before


def test_an_open_roll_is_settled_as_it_was_thrown(ann):
    isa = ann.makes(ISA)
    isa.do("cortex/roll", traits=PRIME, resources=["Dockers"], faces=[4, 5, 2, 3])
    isa.do("cortex/set-ruleset", ruleset="hack")
    assert isa.do("cortex/choose")["total"] == 12


def test_a_character_who_joins_is_matched_by_an_entry_that_can_be_undone(gm, ann):
    campaign, iska = skyships_campaign(gm, ann), ann.makes(ISKA)
    held = names_by_set(iska)
    iska.do("bring", campaign=campaign.id, match={"abilities": "trades", "motives": "winds"})
    assert (names_by_set(iska)["trades"], names_by_set(iska)["winds"]) == (held["abilities"], held["motives"])
    assert iska["trait_sets"][-1]["title"] == "Assets"
    iska.undo(campaign.log()[-1])
    assert names_by_set(iska) == held


def test_a_match_to_no_set_moves_nobody(gm, ann):
    campaign, iska = skyships_campaign(gm, ann), ann.makes(ISKA)
    assert iska.refused("bring", campaign=campaign.id, match={"abilities": "nowhere"}) == "invalid"
    assert iska["campaign"] is None


@pytest.mark.parametrize(("document", "ruleset"), [(ISKA, SKYSHIPS), (ISA, "hack")], ids=["hack", "own"])
def test_a_character_who_leaves_unchanged_is_as_it_came(gm, ann, document, ruleset):
    campaign, sheet = gm.runs(ann), ann.makes(document)
    campaign.do("cortex/set-ruleset", ruleset=ruleset)
    before, own = lasting(sheet), [each["key"] for each in campaign["ruleset"]["sets"]]
    sheet.do("bring", campaign=campaign.id, match={sheet["trait_sets"][1]["key"]: own[1]})
    sheet.do("take-out")
    assert lasting(sheet) == before


def test_a_character_who_has_grown_into_a_ruleset_takes_it_along(gm, ann):
    campaign, iska = skyships_campaign(gm, ann), ann.makes(ISKA)
    iska.do("bring", campaign=campaign.id)
    iska.do("cortex/add-starting-traits", set="winds")
    before = lasting(iska)
    iska.do("take-out")
    assert lasting(iska) == before


def test_a_saved_pool_follows_its_traits_to_other_sets(gm, ann):
    campaign, iska = skyships_campaign(gm, ann), ann.makes(ISKA)
    iska.do("cortex/save-pool", name="Dive", hinder=True, **PICKS)
    thrown = [each["die"] for each in iska.do("cortex/roll", pool="Dive", auto=True)["dice"]]
    iska.do("bring", campaign=campaign.id, match={"abilities": "trades", "motives": "winds"})
    assert [each["die"] for each in iska.do("cortex/roll", pool="Dive", auto=True)["dice"]] == thrown
    assert "Missing" not in iska.page()


def test_a_campaigns_own_starting_sheet_outlives_a_change_of_ruleset(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = gm.makes(ISA, campaign=campaign.id)
    isa.do("use-as-template")
    campaign.do("cortex/set-ruleset", ruleset=with_set(2, key="oaths", title="Oaths", traits=rated(Silence=8)))
    wanted = {key: names for key, names in names_by_set(isa).items() if key != "trades"} | {"oaths": ["Silence"]}
    assert names_by_set(ann.makes({"name": "New", "system": "cortex"}, campaign=campaign.id)) == wanted


def test_a_copy_has_the_ruleset_and_every_trait(ann):
    isa = ann.makes(ISA)
    copy = ann.get(f"/characters/{isa.do('duplicate')['copy']}/")
    assert (copy["ruleset"], names_by_set(copy)) == (isa["ruleset"], names_by_set(isa))


def test_a_tired_ability_is_restored_at_a_table_where_no_rest_would(gm, ann):
    campaign, iska = gm.runs(ann), ann.makes(ISKA)
    hack = campaign["ruleset"]
    campaign.do("cortex/set-ruleset", ruleset={"sets": [each | {"moves": []} for each in hack["sets"]]})
    iska.do("cortex/roll", all_out=True, auto=True, **PICKS)
    iska.do("bring", campaign=campaign.id)
    assert all(each["current"] == each["die"] for each in iska["abilities"])


def test_a_character_goes_back_though_the_ruleset_changed_after_it_came(gm, ann):
    first, second, iska = gm.runs(ann), gm.runs(ann), ann.makes(ISKA)
    before = lasting(iska)
    for campaign in (first, second):
        iska.do("bring", campaign=campaign.id)
    second.do("cortex/set-ruleset", ruleset="supers")
    iska.do("take-out")
    assert lasting(iska) == before


def test_what_a_program_takes_out_of_the_five_lists_does_not_come_back(ann):
    document = ann.makes(ISKA).read()
    del document["distinctions"][0]["sfx"], document["assets"]
    copy = ann.makes(document)
    assert (copy["distinctions"][0]["sfx"], copy["assets"]) == ([], [])


def test_a_set_that_gained_a_trait_is_taken_though_its_list_is_left_out(ann):
    document = ann.makes(ISKA).read()
    del document["assets"]
    document["trait_sets"][4]["traits"] += rated(Rope=6)
    assert names_by_set(ann.makes(document))["assets"] == ["Compass", "Rope"]


def test_a_saved_pool_pushes_and_aims_at_a_stress_that_is_renamed(ann):
    picks = {"traits": [*PRIME, "Spark"], "push": "Vertigo", "sfx": [{"name": "Thunderclap", "target": "Vertigo"}]}
    isa = ann.makes(ISA, saved_pools=[{"name": "Dive", "picks": picks}])
    isa.do("cortex/set-ruleset", ruleset=SKYSHIPS | {"stress": ["Dread"]}, renamed_stress={"Vertigo": "Dread"})
    isa.do("cortex/take-stress", name="Dread", die=12)
    assert [each["die"] for each in isa.do("cortex/roll", pool="Dive")["dice"]] == [8, 10, 10, 8, 12, 12]


def test_a_ruleset_is_not_changed_in_secret(gm):
    spy = gm.makes(ISKA, campaign=gm.runs().id, hidden=True)
    assert spy.refused("cortex/set-ruleset", ruleset="heist") == "invalid"
