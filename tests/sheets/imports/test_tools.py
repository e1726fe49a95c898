"""Each tool's own shape, and what must hold for any file at all."""

import copy
import json
import random
from pathlib import Path

import pytest

from dice.services import cortex
from sheets.cortex import importers
from sheets.imports.draft import SetMapping
from sheets.imports.reading import Unreadable, read_json

SAMPLES = Path(__file__).parent / "samples"
TOOLS = ("toolkit", "curio", "curio-template", "curio-layered", "fari", "foundry", "tamas")
LISTS = ("distinctions", "abilities", "motives", "specialties", "assets", "stress", "trauma")


def sample(tool):
    return read_json((SAMPLES / f"{tool}.json").read_bytes())


def imported(data):
    (draft,) = importers.read(data, remap={})
    return draft


def dice(draft):
    return {key: [(row["name"], row["die"]) for row in rows] for key in LISTS if (rows := draft.document[key])}


def test_a_toolkit_character_arrives_whole():
    draft = imported(sample("toolkit"))
    sfx = {"name": "Dead reckoning", "description": "Spend a PP to find north.", "cost": 1, "effect": ""}
    assert draft.document == {
        "name": "Ilse Varrow",
        "system": "cortex",
        "distinctions": [{"name": "Disgraced surveyor", "die": 8, "description": "Moved a border once.", "sfx": [sfx]}],
        "abilities": [{"name": "Patient", "die": 10, "description": ""}, {"name": "Bold", "die": 6, "description": ""}],
        "motives": [],
        "specialties": [{"name": "Scout", "die": 8, "description": "Light feet: Leave no tracks."}],
        "assets": [{"name": "Aunt Perpetua", "die": 8, "description": ""}],
        "stress": [{"name": "doubt", "die": 10, "kind": "basic", "note": ""}],
        "trauma": [],
        "plot_points": 3,
        "notes": "Maps the salt flats.\n\nPronouns: they/them\n\nOwes a mule.\n\nScout — Dunes d6",
    }
    assert draft.warnings == [
        "“Dunes d6” of “Scout” has no place on the sheet, so it is in the notes.",
        "The set “Bonds” is not one of ours, so its traits are Assets.",
    ]
    assert draft.portrait == b"pixels"
    assert draft.sets[-2:] == [SetMapping("Stress", "stress", False), SetMapping("Bonds", "assets", True)]


def test_curios_children_are_sfx_statements_and_stress():
    draft = imported(sample("curio"))
    assert dice(draft) == {
        "distinctions": [("Horloger insomniaque", 8)],
        "motives": [("Précision", 10)],
        "assets": [("Automates", 8)],
        "stress": [("Précision", 8)],
    }
    assert [(sfx["name"], sfx["cost"]) for sfx in draft.document["distinctions"][0]["sfx"]] == [("Tic-tac", 1)]
    assert draft.document["motives"][0]["description"] == "Chaque seconde compte."
    assert draft.document["notes"] == "Atouts: Automates d6 d8 d6\nAtouts: Ressorts 12\nAtouts: Faveurs 1/3"
    assert len(draft.warnings) == 3


def test_foundrys_lists_are_sorted_as_numbers_and_its_settings_obeyed():
    draft = imported(sample("foundry"))
    assert dice(draft) == {
        "distinctions": [("Болотный знахарь", 8)],
        "abilities": [("Сила", 6), ("Чутьё", 12), ("Терпение", 8)],
        "assets": [("Лодка", 6)],
        "stress": [("fatigue", 6), ("Промок", 8)],
    }
    assert [sfx["description"] for sfx in draft.document["distinctions"][0]["sfx"]] == ["Лечит всё сразу."]
    assert draft.document["abilities"][2]["description"] == "Девиз: Тише едешь."
    assert draft.document["notes"] == "Долги: - Мельнику\n- Старосте\n\nПриметы: Шрам\nSimple traits: Родина: Топи"
    assert (draft.document["plot_points"], len(draft.warnings)) == (2, 2)


def test_the_builders_glyphs_are_dice_and_its_positions_are_traits():
    draft = imported(sample("tamas"))
    assert dice(draft) == {
        "distinctions": [("Chandler's heir", 8)],
        "abilities": [("Grit", 12), ("Charm", 10)],
        "specialties": [("Haggling", 10)],
        "trauma": [("fear", 6)],
    }
    (sfx,) = draft.document["distinctions"][0]["sfx"]
    assert (draft.document["name"], sfx["name"], sfx["description"]) == ("Wren Tallow", "Wax seal", "step up a d10.")
    assert draft.document["notes"] == "SKILLS: Haggling d6 d10\nPortrait: https://example.com/wren.png"
    assert (draft.portrait, len(draft.warnings)) == (None, 2)


@pytest.mark.parametrize("kind", ["Die", "DICE", "die.", "Step", None])
def test_a_curio_rating_is_dice_unless_it_is_a_counter_or_pips(kind):
    trait = {"name": "Loupe", "rating": {"type": kind, "value": [8]}}
    assert dice(imported({"traitSets": [{"name": "Assets", "traits": [trait]}]})) == {"assets": [("Loupe", 8)]}


def test_a_blank_foundry_actor_needs_no_warning():
    draft = imported({"name": "Фёдор", "system": {"actorType": None}})
    assert (dice(draft), draft.warnings, draft.sets) == ({}, [], [])


def test_the_tools_older_files_read_the_same():
    actor, page = sample("foundry"), sample("tamas")
    assert imported({"data" if key == "system" else key: value for key, value in actor.items()}) == imported(actor)
    assert imported(page["data"]) == imported(page)


def test_a_bulk_export_gives_every_character_and_counts_the_rest():
    drafts = importers.read([sample("toolkit"), sample("curio")], remap={})
    assert drafts == [imported(sample("toolkit")), imported(sample("curio"))]
    draft = imported({"package": "world.crew", "items": [{"name": "A map"}, sample("foundry")]})
    assert draft.warnings[-1] == "1 entry of the file is not a Cortex character and was left out."


@pytest.mark.parametrize("data", [{}, [], [1], {"name": "Ilse", "system": "cortex"}, {"system": {"hp": 7}}])
def test_other_shapes_are_not_ours(data):
    assert importers.read(data, remap={}) is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"actorTypes": {}, "cortexPrimeVersion": "2"}, "world's settings"),
        ([{"traitSets": []}] * 201, "more than 200 characters"),
        ({"traitSets": [{}] * 300_001}, "too many values"),
    ],
)
def test_a_tools_file_that_cannot_be_imported_says_why(data, cause):
    with pytest.raises(Unreadable, match=cause):
        importers.read(data, remap={})


JUNK = [
    None,
    True,
    -1,
    0,
    4,
    7,
    2.5,
    2**62,
    "",
    " ",
    "d",
    "+",
    "²",
    "8",
    "Stress",
    "fear",
    "%(name)s",
    "<p>",
    "ß" * 3000,
]
JUNK += [[], {}, [[]], [None, "x", 3], {"0": "x"}, {"value": {"value": []}}, {"²": 1}, "data:;base64,=", "&#xd800;"]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutate(data, chance):
    spots = list(places(data))
    for parent, key in chance.sample(spots, chance.randint(1, 6)):
        if isinstance(parent, dict) and chance.random() < 0.3:
            parent[chance.choice([f"{key}/0", key[:-2], "value"])] = parent.pop(key, None)
        elif isinstance(parent, list) and chance.random() < 0.5:
            parent.extend(copy.deepcopy(parent[key]) for _ in range(chance.choice([1, 25])))
        else:
            donor, field = chance.choice(spots)
            borrowed = donor.get(field) if isinstance(donor, dict) else donor[field]
            parent[key] = copy.deepcopy(chance.choice([borrowed, chance.choice(JUNK), chance.choice(JUNK)]))
    return json.dumps(data).encode()


def assert_named(rows):
    assert all(1 <= len(row["name"].strip()) == len(row["name"]) <= 120 for row in rows)
    assert len({row["name"].casefold() for row in rows}) == len(rows)
    assert all(len(row.get("description", row.get("note", ""))) <= 2000 for row in rows)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_mutated_file_never_crashes_and_always_gives_a_valid_document(tool):
    chance = random.Random(tool)
    drafts = [importers.read(read_json(mutate(sample(tool), chance)), remap={}) for _ in range(400)]
    documents = [draft.document for found in drafts for draft in found or ()]
    assert len(documents) > 250
    for document in documents:
        assert b"\\u0000" not in json.dumps(document, ensure_ascii=False).encode()
        assert len(document["notes"]) <= 20_000
        assert document["plot_points"] in range(cortex.MAX_PLOT_POINTS + 1)
        assert sum(len(document[key]) for key in LISTS) <= 200
        assert_named([document])
        for key in LISTS:
            assert_named(document[key])
            ladder = cortex.LADDER[1:] if key in ("stress", "trauma") else cortex.LADDER
            assert all(row["die"] in ladder for row in document[key])
        for row in document["distinctions"]:
            assert_named(row["sfx"])
            assert len(row["sfx"]) <= 20
