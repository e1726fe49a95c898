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
