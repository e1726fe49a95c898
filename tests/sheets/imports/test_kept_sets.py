"""A character that keeps its file's sets, and a blank sheet as a ruleset."""

import json
import random

import pytest
from django.utils import translation

from core.inputs import validated
from dice.services import cortex
from sheets.cortex import importers
from sheets.cortex.documents import sheet_from
from sheets.cortex.ruleset_serializers import RulesetField
from sheets.cortex.rulesets import ruleset_from
from sheets.documents import serializer_for
from sheets.imports.reading import Unreadable, read_json
from tests.sheets.imports.test_tools import TOOLS, mutate, sample


def sheet_in(draft):
    document = validated(serializer_for("cortex", "export"), draft.document)
    return sheet_from(document, ruleset_from(document["ruleset"]))


def kept(data):
    """The sheet as the rules hold it, and its draft."""
    (draft,) = importers.read(data, remap={}, keep=True)
    return sheet_in(draft), draft


def of_sets(*sets):
    return kept({"name": "Nib", "traitSets": list(sets)})


def set_of(name, **dice):
    return {"name": name, "traits": [{"name": trait, "value": die} for trait, die in dice.items()]}


def terms(sheet):
    return [(each.key, each.title, "prime" if each.prime else each.use, *each.moves) for each in sheet.ruleset.sets]


def held(harm):
    return {each.name: each.die for each in harm}


def test_a_toolkit_character_keeps_everything():
    sheet, draft = kept(sample("toolkit"))
    assert terms(sheet) == [
        ("distinctions", "Distinctions", "prime", "hinder"),
        ("approaches", "Approaches", "prime"),
        ("roles", "Roles", "prime"),
        ("bonds", "Bonds", "pool"),
    ]
    surveyor, scout = sheet.any_trait("Disgraced surveyor"), sheet.any_trait("Scout")
    assert surveyor.description == "Moved a border once."
    assert [(sfx.name, sfx.cost) for sfx in (*surveyor.sfx, *scout.sfx)] == [("Dead reckoning", 1), ("Light feet", 0)]
    assert held(sheet.children_of(scout)) == {"Dunes": 6}
    assert (sheet.ruleset.stress, held(sheet.stress)) == (("Insecure", "Injured"), {"Insecure": 10})
    assert draft.warnings == []


def test_a_new_sheet_starts_with_the_games_lists_and_nothing_personal():
    sheet, _draft = kept(sample("toolkit"))
    starting = {each.key: {trait["name"]: trait["die"] for trait in each.traits} for each in sheet.ruleset.sets}
    assert starting == {"distinctions": {}, "approaches": {"Patient": 8, "Bold": 8}, "roles": {"Scout": 6}, "bonds": {}}
    assert "Dunes" not in json.dumps(sheet.ruleset.to_json())


def test_curio_keeps_statements_counters_boxes_and_stress_on_a_trait():
    sheet, draft = kept(sample("curio"))
    assert terms(sheet)[1] == ("values", "Valeurs", "prime", "challenge")
    assert sheet.any_trait("Précision").statement == "Chaque seconde compte."
    assert [(each.counter, each.boxes) for each in sheet.traits_in("assets")] == [(None, 0), (12, 0), (1, 3)]
    assert (sheet.ruleset.stress_on, held(sheet.stress)) == ("values", {"Précision": 8})
    assert draft.warnings == [
        "“Stress” of “Précision” is held as stress, and is not a sub-trait.",
        "“Automates” has dice of different sizes and keeps the largest: d8.",
    ]
    assert draft.document["notes"] == "Atouts: Automates d6 d8 d6"


@pytest.mark.parametrize(
    "child",
    [
        {"name": "Trauma", "value": 6},
        {"name": "Stress", "value": 6},
        {"name": "Trauma", "rating": {"type": "Die", "value": [6]}, "noun": "Trait"},
        {"name": "Stress", "rating": {"type": "Die", "value": [6]}, "noun": "Specialty"},
    ],
)
def test_a_specialty_named_like_harm_stays_a_specialty(child):
    rating = {"rating": {"type": "Die", "value": [8]}} if "rating" in child else {"value": 8}
    sheet, draft = of_sets({"name": "Skills", "traits": [{"name": "Medicine", **rating, "traits": [child]}]})
    assert held(sheet.children_of(sheet.any_trait("Medicine"))) == {child["name"]: 6}
    assert (sheet.stress, sheet.trauma, sheet.ruleset.stress_on, draft.warnings) == ((), (), None, [])


def test_trauma_under_a_stress_is_held_with_a_warning():
    sheet, draft = of_sets({"name": "Stress", "traits": [{"name": "Sour", "value": 8, **set_of("Sour", Trauma=6)}]})
    assert (held(sheet.stress), held(sheet.trauma)) == ({"Sour": 8}, {"Sour": 6})
    assert draft.warnings == ["“Trauma” of “Sour” is held as trauma, and is not a sub-trait."]


def test_curio_says_which_sets_are_prime_and_of_what_kind():
    sheet, _draft = kept(sample("curio-template"))
    assert terms(sheet) == [
        ("distinctions", "Your story", "prime", "hinder"),
        ("attributes", "Knacks", "pool"),
        ("values", "Values", "pool"),
    ]
    assert sheet.any_trait("Eye").die == cortex.NO_DIE
    assert "Eye" in [trait["name"] for trait in sheet.ruleset.by_key["attributes"].traits]


def test_a_set_in_two_boxes_is_one_and_a_trait_keeps_its_several_dice():
    sheet, draft = kept(sample("curio-layered"))
    assert [(each.name, each.count, each.die) for each in sheet.traits_in("assets")] == [
        ("Coracle", 2, 6),
        ("Billhook", 1, 10),
    ]
    assert (sheet.ruleset.by_key["assets"].picks, draft.warnings) == ("any", [])


def test_fari_keeps_its_counters_boxes_and_empty_tracks():
    file = sample("fari")
    boxes = {"type": "SlotTracker", "label": "Favours", "value": [{"checked": False}] * 4}
    file["pages"][0]["rows"][0]["columns"][0]["sections"][1]["blocks"].append(boxes)
    sheet, _draft = kept(file)
    assert [(each.name, each.counter, each.boxes) for each in sheet.traits_in("counters")] == [
        ("XP", 7, 0),
        ("Favours", 0, 4),
    ]
    assert (sheet.ruleset.use_of("counters"), sheet.plot_points) == ("none", 2)
    assert (sheet.ruleset.stress, sheet.ruleset.trauma) == (("Angry", "Soaked"), True)
    assert (held(sheet.stress), held(sheet.trauma)) == ({"Angry": 10}, {"Angry": 6})


def test_faris_hinder_die_is_the_move():
    dice = {"Barge born": "1d8", "Hinder": "1d4"}
    blocks = [{"type": "DicePool", "label": name, "meta": {"commands": [die]}} for name, die in dice.items()]
    sheet, _draft = kept({"name": "Nib", "pages": [{"sections": [{"label": "Roots", "blocks": blocks}]}]})
    assert (terms(sheet), held(sheet.traits)) == ([("roots", "Roots", "prime", "hinder")], {"Barge born": 8})


def test_a_set_that_foundry_shut_down_stays_so():
    sets = [{"label": "Gifts", "shutdown": True, "traits": [{"name": "Gust", "dice": {"value": ["8"]}}]}]
    assert kept({"name": "Nib", "system": {"actorType": {"traitSets": sets}}})[0].any_trait("Gust").shutdown


@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_foundry_has_the_same_keys_for_any_reader(language):
    with translation.override(language):
        sheet, _draft = kept(sample("foundry"))
    keys = [each.key for each in sheet.ruleset.sets]
    assert (keys[:3], keys[-1]) == (["distinctions", "abilities", "set-5c349602"], "assets")
    assert (sheet.ruleset.use_of(keys[2]), sheet.any_trait("Шрам").die) == ("none", cortex.NO_DIE)
    assert sheet.any_trait("Терпение").statement == "Тише едешь."
    assert (sheet.ruleset.stress, sheet.stress) == ((), ())
    assert held(sheet.complications) == {"Усталость": 6, "Промок": 8}


def test_foundry_keeps_locks_shutdowns_and_consumable_dice_but_shows_nothing_hidden():
    dice = {"value": {"0": "6", "1": "6"}}
    traits = [
        {"name": "Clerks", "dice": dice, "shutdown": True, "sfx": [{"label": "Bribe", "unlocked": False}]},
        {"name": "Spies", "dice": dice, "hidden": True},
    ]
    sets = [{"label": "Contacts", "settings": {"diceConsumable": True}, "customTraits": traits}]
    sheet, draft = kept({"name": "Nib", "system": {"actorType": {"traitSets": sets}}})
    (clerks,) = sheet.traits
    assert (sheet.ruleset.use_of(clerks.set), clerks.count, clerks.shutdown) == ("resource", 2, True)
    assert clerks.sfx[0].locked
    assert (draft.private_note, "Spies" in json.dumps(draft.document)) == ("Spies d6 d6", False)
    assert "hidden" in draft.warnings[0]


def test_the_builders_resources_are_resources_and_its_empty_tracks_are_tracks():
    cells = {"page1/0/1/3/1": "Moods", "page1/0/1/3/2/1/1": "Sour", "page1/0/1/3/2/1/2/0": "6"}
    cells |= {"page1/0/1/4/1": "Friends", "page1/0/1/4/2/1/1": "Guild", "page1/0/1/4/2/1/2/0": "66"}
    styles = {"page1/0/1/3": "stress", "page1/0/1/4": "resources"}
    sheet, draft = kept({"data": {"character-name": "Nib", "distinctions/1/0": "Stubborn", **cells}, "styles": styles})
    assert terms(sheet)[1:] == [("resources", "Friends", "resource")]
    assert (sheet.any_trait("Guild").count, sheet.ruleset.stress, sheet.stress) == (2, ("Sour",), ())
    assert draft.warnings == []


@pytest.mark.parametrize(
    ("key", "titles"),
    [
        ("attributes", ["ATTRIBUTES", "Атрибуты", "Attributs"]),
        ("values", ["Value", "Ценности", "Valeurs"]),
        ("skills", ["Skills:", "Навыки", "Compétences"]),
        ("specialties", ["Specialities", "Специализации", "Spécialités"]),
        ("assets", ["Signature Assets", "Активы", "Atouts"]),
        ("vieux-metiers", ["Vieux métiers", "vieux  METIERS"]),
    ],
)
def test_a_title_gives_a_stable_key(key, titles):
    assert {of_sets(set_of(title, Oar=8))[0].traits[0].set for title in titles} == {key}


def test_any_titles_give_sets_of_their_own():
    titles = ["Связи", "Клятвы", "связи", "Growth", "SFX", "7 sins", "🎲", "", "Kit!", "Kit?", "x" * 200, "x" * 199]
    sheet, _draft = of_sets(*(set_of(title, Oar=8) for title in titles))
    assert [len(sheet.traits_in(each.key)) for each in sheet.ruleset.sets] == [1] * len(titles)
    assert [each.prime for each in sheet.ruleset.sets] == [True] + [False] * (len(titles) - 1)


def test_a_sets_own_sfx_stay_at_hand():
    limit = {"sfx": ["hinder", {"name": "Grounded", "description": "Not indoors."}], "description": "From the sky."}
    sheet, draft = of_sets(
        set_of("Power set", Gust=8) | limit, set_of("Power set", Claws=6) | limit, set_of("Skills", Knots=6) | limit
    )
    gust, claws, knots = map(sheet.any_trait, ("Gust", "Claws", "Knots"))
    assert [sheet.parent_of(each).name for each in (gust, claws)] == ["Power set", "Power set (2)"]
    assert [each.sfx.name for each in cortex.sfx_offered(sheet, [gust, knots])] == ["Grounded", "Grounded"]
    assert (knots.parent, sheet.ruleset.moves_of("skills")) == ("", ("hinder",))
    assert "Skills: From the sky." in draft.document["notes"]


def test_a_stress_named_in_two_languages_is_one_track():
    sheet, _draft = of_sets(set_of("Stress", Fear=6, Страх=8))
    assert (sheet.ruleset.stress, held(sheet.stress)) == (("fear",), {"fear": 6, "Fear (2)": 8})


def test_a_sheet_with_no_dice_still_has_a_set_to_roll():
    assert terms(of_sets(set_of("Oaths", Silence=0))[0]) == [("oaths", "Oaths", "prime")]
    assert terms(of_sets()[0]) == [("distinctions", "Distinctions", "prime", "hinder")]


@pytest.mark.parametrize(
    ("sets", "warning", "note"),
    [
        ([set_of("Kit", Orb=20)], "not on the ladder", "Kit: Orb d20"),
        ([set_of("Kit", Nails=[6] * 11)], "becomes 10d6", "Kit: Nails" + " d6" * 11),
        ([set_of("Kit", Purse="40/50")], "has no place", "Purse — 40/50"),
        ([set_of("Kit", Purse="plenty")], "has no place", "Purse — plenty"),
        ([set_of("Stress", Sour=4)], "start at d6", "Stress: Sour d4"),
        ([set_of("Complications", Wet=0)], "has no die", "Complications: Wet"),
        ([set_of("Stress", **{f"T{n}": 0 for n in range(21)})], "20 stress tracks", "Stress: T20"),
        ([set_of(f"Kit {n}", Oar=6) for n in range(21)], "20 sets", "Kit 20: Oar d6"),
        ([set_of("Kit", **{f"T{n}": 6 for n in range(201)})], "200 traits", "Kit: T200 d6"),
        ([{"name": "Kit", "traits": [{"name": "Boat", "traits": [set_of("Mast", Flag=6)]}]}], "Flag", "Mast — Flag d6"),
    ],
)
def test_what_does_not_fit_warns_and_is_in_the_notes(sets, warning, note):
    _sheet, draft = of_sets(*sets)
    assert [warning in each for each in draft.warnings] == [True]
    assert draft.document["notes"] == note


def test_a_statement_that_is_too_long_or_the_second_is_a_description():
    def value(name, *statements):
        return {"name": name, "rating": "d8", "traits": [{"name": each, "noun": "Statement"} for each in statements]}

    sheet, _draft = of_sets({"name": "Values", "traits": [value("Kin", "One.", "Two."), value("Law", "x" * 301)]})
    assert [(each.statement, each.description) for each in sheet.traits] == [("One.", "Two."), ("", "x" * 301)]


def ruleset_in(data):
    document, warnings = importers.read_ruleset(data)
    return ruleset_from(RulesetField().run_validation(document)), warnings


def test_a_curio_blank_sheet_is_a_ruleset_with_its_starting_traits():
    blank = sample("curio-template")["sheet"]["template"]["character"]
    blank["traitSets"].append(set_of("Stress", Sour=4))
    ruleset, warnings = ruleset_in({"title": "Harbour", "character": blank})
    assert (ruleset.name, ruleset.stress, warnings) == ("Harbour", ("Sour",), [])
    starting = {each.key: [(trait["name"], trait["die"]) for trait in each.traits] for each in ruleset.sets}
    assert starting["distinctions"] == [("Your story 1", 8), ("Your story 2", 8)]
    assert starting["assets"] == [("Knife", 6)]


def test_a_foundry_world_is_the_ruleset_of_its_players():
    player = sample("foundry")["system"]["actorType"] | {"name": "Hero", "hasPlotPoints": True}
    player["assets"]["0"]["hidden"] = True
    ruleset, warnings = ruleset_in({"cortexPrimeVersion": "1", "actorTypes": {"0": {"name": "Scene"}, "1": player}})
    assert [each.title for each in ruleset.sets if each.prime] == ["Отличия", "Способности"]
    assert "Лодка" not in str(ruleset)
    for left_out in ("Scene", "Мельнику", "Лодка"):
        assert any(left_out in warning for warning in warnings)


def test_other_files_hold_no_ruleset():
    assert [importers.read_ruleset(data) for data in ([], {}, "x", *map(sample, TOOLS))] == [None] * (3 + len(TOOLS))
    with pytest.raises(Unreadable, match="no trait sets"):
        importers.read_ruleset({"cortexPrimeVersion": "1", "actorTypes": {}})


@pytest.mark.parametrize("tool", TOOLS)
def test_a_mutated_file_always_gives_a_sheet_that_the_rules_accept(tool):
    chance = random.Random(tool)
    drafts = [importers.read(read_json(mutate(sample(tool), chance)), remap={}, keep=True) for _ in range(60)]
    assert len([sheet_in(draft) for found in drafts for draft in found or ()]) > 30
