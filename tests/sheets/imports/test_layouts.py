"""Templates, bundles and layouts: what a tool saves is not always what it shows."""

import json

import pytest

from sheets.cortex import importers
from sheets.imports.reading import Unreadable
from tests.sheets.imports.test_tools import dice, imported, sample
from tests.support.files import bring
from tests.support.people import Handle


def test_a_curio_character_inherits_what_it_does_not_change():
    draft = imported(sample("curio-template"))
    assert dice(draft) == {
        "distinctions": [("Tide reader", 8)],
        "abilities": [("Grip", 12), ("Lungs", 6), ("Legs", 6), ("Nose", 4)],
        "motives": [("Kin", 10)],
    }
    assert (draft.document["plot_points"], draft.document["notes"]) == (1, "Knacks: Eye")
    assert draft.warnings == ["“Eye” has no die, so it is in the notes."]


def test_an_untouched_curio_character_is_its_template():
    draft = imported({"name": "Nib", "sheet": sample("curio-template")["sheet"]})
    assert {key: len(rows) for key, rows in dice(draft).items()} == {"abilities": 5, "motives": 1, "assets": 1}


def test_layers_change_and_remove_a_templates_traits():
    sets = {"Body": {"traits": {"Grip": "d10", "Lungs": None, "Luck": None, "Eye": None}}, "Values": None}
    draft = imported({"name": "Nib", "sets": sets, "template": sample("curio-template")["sheet"]["template"]})
    assert dice(draft) == {"abilities": [("Grip", 10), ("Legs", 6)], "assets": [("Knife", 6)]}


def test_a_template_that_is_only_named_is_missed_aloud():
    draft = imported(sample("curio-template") | {"sheet": {"template": {"id": "harbour"}}})
    assert "lacks the character's template" in draft.warnings[0]


def test_curios_layers_are_keyed_by_name():
    draft = imported(sample("curio-layered"))
    assert dice(draft) == {
        "distinctions": [("Basket weaver", 8)],
        "abilities": [("Slow", 12), ("Sly", 6)],
        "assets": [("Coracle", 6), ("Billhook", 10)],
    }
    assert [(sfx["name"], sfx["cost"]) for sfx in draft.document["distinctions"][0]["sfx"]] == [("Supple", 1)]
    assert len(draft.warnings) == 1


def test_a_curio_set_may_be_rated_itself():
    sets = [
        {"name": "Barge", "noun": "Asset", "rating": {"type": "Die", "value": [10]}},
        {"name": "Skills", "rating": {"value": [6]}, "traits": [{"name": "Knots", "rating": {"value": [8]}}]},
        {
            "name": "Purse",
            "rating": {"type": "Counter", "value": []},
            "traits": [{"name": "Pence", "rating": {"value": [8]}}],
        },
    ]
    draft = imported({"name": "Nib", "traitSets": sets})
    assert dice(draft) == {"specialties": [("Knots", 8)], "assets": [("Barge", 10)]}
    assert draft.document["notes"] == "Skills: d6\nPurse: Pence 8"


@pytest.mark.parametrize("wrapper", [{"type": "bundle"}, {"fariType": "full"}])
def test_a_bundle_gives_each_character(wrapper):
    characters = [sample(name) for name in ("curio-template", "curio-layered", "fari")]
    assert importers.read(wrapper | {"characters": characters}, remap={}) == list(map(imported, characters))


def test_a_games_blank_sheet_is_no_character():
    with pytest.raises(Unreadable, match="blank sheet"):
        importers.read({"title": "Fens", "character": sample("curio-layered")}, remap={})


def test_faris_blocks_are_dice_their_texts_and_tracks():
    draft = imported(sample("fari"))
    assert dice(draft) == {
        "distinctions": [("Born on a barge", 8)],
        "specialties": [("Nets", 10), ("Nets (2)", 8), ("Rowing", 6)],
        "stress": [("anger", 10)],
        "trauma": [("anger", 6)],
    }
    (barge,) = draft.document["distinctions"]
    assert (barge["description"], [sfx["name"] for sfx in barge["sfx"]]) == ("Never seasick.", ["Low tide"])
    assert draft.document["notes"] == "Trade: Eel catcher\n\nSkills: Nets d6 d8\nAge: 12\nXP: 7"
    assert (draft.document["plot_points"], len(draft.warnings)) == (2, 4)


def test_what_a_newer_fari_adds_is_not_lost():
    block = {"type": "StepDie", "label": "Nets", "meta": {"commands": ["1d8"]}}
    draft = imported(
        {"name": "Nib", "motto": "Haul away", "pages": [{"sections": [{"label": "Skills", "blocks": [block]}]}]}
    )
    assert (dice(draft), draft.document["notes"]) == ({"specialties": [("Nets", 8)]}, "motto: Haul away")


def test_an_older_fari_file_reads_the_same():
    file = sample("fari")
    left, right = (column["sections"] for column in file["pages"][0]["rows"][0]["columns"])
    assert imported({"name": file["name"], "pages": [{"sections": {"left": left, "right": right}}]}) == imported(file)


@pytest.mark.parametrize(("title", "style"), [("Stress", "stress"), ("Moods", "stress"), ("Milestones", None)])
def test_a_die_that_the_builder_does_not_draw_is_no_die(title, style):
    cells = {"page1/0/1/3/1": title, "page1/0/1/3/2/1/1": "Injured", "page1/0/1/3/2/1/2/0": "6"}
    file = {
        "data": {"character-name": "Nib", "distinctions/1/0": "Stubborn", **cells},
        "styles": {"page1/0/1/3": style},
    }
    assert dice(imported(file)) == {"distinctions": [("Stubborn", 8)]}


def test_what_foundry_hides_is_for_the_importer_alone(gm, ann):
    d8 = {"value": {"0": "8"}}
    sheet = {
        "traitSets": {"0": {"label": "Values", "customTraits": {"0": {"name": "Revenge", "dice": d8, "hidden": True}}}},
        "assets": {"0": {"label": "Poison", "dice": d8, "hidden": True}, "1": {"label": "Oar", "dice": d8}},
        "complications": {"0": {"label": "Hunted", "dice": d8, "hidden": True}},
        "notes": {"0": {"label": "Past", "value": "<p>A spy.</p>", "hidden": True}},
    }
    answer = bring(ann, {"name": "Nib", "system": {"actorType": sheet}}, f"?campaign={gm.runs(ann).id}")
    nib = Handle(ann, "characters", answer["characters"][0]["id"])
    assert nib["private_note"] == "Revenge d8\nPoison d8\nHunted d8\nPast: A spy."
    assert [warning.split("”")[0] for warning in answer["warnings"]] == ["“Revenge", "“Poison", "“Hunted", "“Past"]
    seen = json.dumps([nib.by(gm).read(), nib.by(gm).log()])
    assert [text for text in ("Revenge", "Poison", "Hunted", "A spy", "Oar") if text in seen] == ["Oar"]
