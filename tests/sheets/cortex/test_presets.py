"""The ready-made rulesets, with their starting sheets, characters and campaigns."""

import pytest

from sheets.cortex.presets import PRESETS
from tests.support.people import Handle

OWN = [key for key in PRESETS if key != "hack"]
LANGUAGES = ("en", "ru", "fr")


def rolls_its_prime_sets(person, document):
    prime = {each["key"] for each in document["ruleset"]["sets"] if each["prime"]}
    picks = [each["traits"][0] for each in document["trait_sets"] if each["key"] in prime]
    outcome = Handle(person, "characters", document["id"]).do("cortex/roll", traits=[pick["id"] for pick in picks])
    assert [each["die"] for each in outcome["dice"]] == [pick["die"] for pick in picks]
    assert len(picks) == len(prime) >= 2


def test_each_preset_has_its_sets_and_options(ann):
    def summary(preset):
        sets = " ".join(each["key"] + "*" * each["prime"] for each in preset["sets"])
        switched = [name for name in ("trauma", "complications", "hero_dice") if preset[name]]
        chosen = [preset[name] for name in ("push", "stress_on", "opposition", "order", "effect", "advancement")]
        return sets, len(preset["stress"]), switched, chosen

    assert {each["key"]: summary(each) for each in ann.get("/rulesets/")["results"][1:]} == {
        "classic": (
            "distinctions* attributes* skills* assets",
            0,
            ["complications", "hero_dice"],
            ["off", None, "difficulty", "test", "die", "sessions"],
        ),
        "values": (
            "distinctions* attributes* values* specialties assets",
            6,
            ["trauma"],
            ["paid", None, "difficulty", "test", "die", "growth"],
        ),
        "supers": (
            "affiliations* distinctions* powers specialties",
            3,
            ["trauma", "complications"],
            ["off", None, "doom", "action", "die", "milestones"],
        ),
        "rescue": (
            "distinctions* attributes* training* relationships* resources",
            0,
            [],
            ["off", "attributes", "difficulty", "test", "die", "growth"],
        ),
        "heist": (
            "distinctions* attributes* roles* specialties assets talents",
            0,
            ["complications"],
            ["off", None, "difficulty", "test", "none", "sessions"],
        ),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_listed_preset_is_taken_back_and_its_starting_sheet_rolls(ann, language):
    presets = ann.get("/rulesets/", Accept_Language=language)["results"]
    assert [each["key"] for each in presets] == list(PRESETS)
    for preset in presets:
        made = ann.post(
            "/characters/", {"name": "New", "system": "cortex", "ruleset": preset}, status=201, Accept_Language=language
        )
        assert made["ruleset"].items() < preset.items()
        rolls_its_prime_sets(ann, made)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", OWN)
def test_a_ready_made_campaign_has_two_characters_who_roll_and_a_scene(ann, key, language):
    given = {"game": "cortex", "ruleset": key}
    campaign = ann.post("/examples/campaigns/", given, status=201, Accept_Language=language)
    assert campaign["ruleset"]["key"] == key
    assert campaign["scene_assets"]
    assert campaign["challenges"] or campaign["foes"]
    characters = ann.get(f"/characters/?campaign={campaign['id']}")["results"]
    assert len(characters) == 2
    for character in characters:
        document = ann.get(f"/characters/{character['id']}/")
        assert [each["key"] for each in document["trait_sets"] if each["traits"]] == [
            each["key"] for each in campaign["ruleset"]["sets"]
        ]
        rolls_its_prime_sets(ann, document)


def ready_made(person, key):
    campaign = person.post("/examples/campaigns/", {"game": "cortex", "ruleset": key}, status=201)
    listed = {each["name"]: each["id"] for each in person.get(f"/characters/?campaign={campaign['id']}")["results"]}
    return campaign, *(person.get(f"/characters/{listed[each['name']]}/") for each in PRESETS[key].examples())


def dice_of(rows):
    return {each["name"]: each["die"] for each in rows}


def test_the_classic_campaign_has_a_hero_die_a_complication_and_a_recorded_session(ann):
    campaign, guide, scholar = ready_made(ann, "classic")
    assert (guide["hero_dice"], dice_of(scholar["complications"])) == ([8], {"Snow-blind": 6})
    for each in (guide, scholar):
        assert [(record["number"], record["title"]) for record in each["sessions"]] == [(1, "Setting out")]
    called = Handle(ann, "characters", guide["id"]).do("cortex/call-test", challenge=campaign["challenges"][0]["id"])
    assert (called["stress"], called["complication"]) == (None, "Twisted ankle")


def test_the_supers_campaign_has_a_doom_pool_that_has_grown_and_milestones_under_way(ann):
    campaign, kiln, latecomer = ready_made(ann, "supers")
    assert (campaign["doom"], kiln["xp"], latecomer["xp"]) == ([6, 6, 8], 5, 5)
    assert dice_of(latecomer["complications"]) == {"Caught on camera": 6}
    assert campaign["turn_order"]["current"] == kiln["id"]


def test_the_rescue_campaign_has_stress_on_a_trait_and_a_crisis_that_an_sfx_feeds(ann):
    campaign, _pilot, medic = ready_made(ann, "rescue")
    assert dice_of(medic["stress"]) == {"Stamina": 6}
    Handle(ann, "characters", medic["id"]).do("cortex/use-sfx", sfx="Just one more")
    (ferry,) = ann.get(f"/campaigns/{campaign['id']}/")["challenges"]
    assert (ferry["crisis"], ferry["dice"]) == (True, [6, 8, 8, 8])


def test_the_heist_campaign_is_against_the_clock(ann):
    campaign, swindler, _safecracker = ready_made(ann, "heist")
    assert [(each["steps"], each["beats"]) for each in campaign["timed_tests"]] == [(3, 4)]
    assert dice_of(swindler["complications"]) == {"A familiar face": 6}


def test_a_new_sheet_has_a_milestone_only_while_the_ruleset_has_them(gm):
    table = gm.runs()

    def milestones():
        made = gm.post("/characters/", {"name": "New", "system": "cortex", "campaign": table.id}, status=201)
        return [each["name"] for each in made["milestones"]]

    table.do("cortex/set-ruleset", ruleset="classic")
    gm.makes(PRESETS["classic"].examples()[0], campaign=table.id).do("use-as-template")
    assert milestones() == []
    table.do("cortex/set-ruleset", ruleset="supers")
    assert milestones() == ["Finding my place"]
    gm.makes(PRESETS["supers"].examples()[0], campaign=table.id).do("use-as-template")
    assert milestones() == ["Nobody gets left behind"]
    table.do("cortex/set-ruleset", ruleset="classic")
    assert milestones() == []


@pytest.mark.parametrize("key", PRESETS)
def test_a_ready_made_character_brings_its_ruleset(ann, key):
    made = ann.post("/examples/characters/", {"game": "cortex", "ruleset": key, "number": 1}, status=201)
    assert (made["name"], made["ruleset"]["key"]) == (PRESETS[key].examples()[1]["name"], key)
    rolls_its_prime_sets(ann, made)


@pytest.mark.parametrize("given", [{"game": "cortex", "ruleset": "chess"}, {"game": "frequencies", "ruleset": "heist"}])
def test_an_example_of_a_ruleset_that_the_game_lacks_is_refused(ann, given):
    for path, more in (("/examples/campaigns/", {}), ("/examples/characters/", {"number": 0})):
        assert ann.post(path, given | more, status=400)["errors"][0]["field"] == "ruleset"
    assert ann.get("/campaigns/")["results"] == ann.get("/characters/")["results"] == []
