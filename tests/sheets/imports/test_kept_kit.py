"""Complications, stress on traits, milestones, XP and hero dice in a file whose sets are kept."""

import pytest

from dice.services import cortex
from sheets.cortex import importers
from tests.sheets.imports.test_kept_sets import held, kept, of_sets, set_of
from tests.sheets.imports.test_tools import sample

SKILLS = set_of("Skills", Sailing=8)
TRIGGERS = "1 XP: You keep watch.\n3 XP when you stand alone.\n- 10 XP — You leave the wall."


def milestones(**trait):
    return {"name": "Milestones", "traits": [{"name": "The wall", **trait}]}


def test_complications_are_kept_as_such_even_at_d4():
    file = {"name": "Nib", "traitSets": [SKILLS, set_of("Complications", Wanted=8, Damp=4, Fear=6)]}
    sheet, draft = kept(file)
    assert (held(sheet.complications), sheet.stress) == ({"Wanted": 8, "Damp": 4, "Fear": 6}, ())
    assert (sheet.ruleset.complications, sheet.ruleset.stress, draft.warnings) == (True, (), [])

    (in_the_hack,) = importers.read(file, remap={})
    assert "complications" not in in_the_hack.document
    assert [each["die"] for each in in_the_hack.document["stress"]] == [8, 6]


def test_what_a_complication_cannot_hold_is_in_the_notes():
    many = set_of("Complications", **{f"Debt {number}": 6 for number in range(cortex.MAX_COMPLICATIONS + 1)})
    many["traits"][0]["description"] = "To the guild."
    sheet, draft = of_sets(SKILLS, many)
    assert len(sheet.complications) == cortex.MAX_COMPLICATIONS
    assert len(draft.warnings) == 2
    assert draft.document["notes"] == f"Debt 0: To the guild.\nComplications: Debt {cortex.MAX_COMPLICATIONS} d6"


def test_a_traits_stress_lies_on_it():
    sheet, _draft = kept(sample("curio"))
    assert cortex.stress_on(sheet, sheet.any_trait("Précision")).die == 8


@pytest.mark.parametrize(
    "trait",
    [
        {"description": TRIGGERS},
        {
            "traits": [
                {"name": "1 XP", "description": "You keep watch."},
                {"name": "3XP", "description": "when you stand alone."},
                {"name": "10 xp", "description": "You leave the wall."},
            ]
        },
    ],
)
def test_a_milestone_with_its_triggers_brings_the_xp_along(trait):
    counters = {"name": "Counters", "traits": [{"name": "XP", "rating": {"type": "Counter", "value": [7]}}]}
    sheet, draft = of_sets(counters, SKILLS, milestones(**trait))
    ((name, triggers),) = ((each.name, each.triggers) for each in sheet.milestones)
    assert (name, triggers) == ("The wall", ("You keep watch.", "when you stand alone.", "You leave the wall."))
    assert (sheet.xp, sheet.ruleset.advancement, [*sheet.ruleset.by_key]) == (7, "milestones", ["skills"])
    assert draft.warnings == []


@pytest.mark.parametrize(
    "text", ["Hold it.", f"Hold it.\n{TRIGGERS}", "1 XP: This.\n1 XP: That.", "1 XP: " + "a" * 900]
)
def test_a_milestone_that_would_lose_words_stays_a_trait(text):
    sheet, _draft = of_sets(SKILLS, milestones(description=text))
    assert (sheet.milestones, sheet.ruleset.advancement) == ((), "none")
    assert sheet.any_trait("The wall").description == text


def test_dice_that_are_called_hero_dice_are():
    sheet, _draft = of_sets(SKILLS, {"name": "Extras", "traits": [{"name": "Hero dice", "dice": [10, 6]}]})
    assert (sheet.hero_dice, sheet.ruleset.hero_dice, [*sheet.ruleset.by_key]) == ((6, 10), True, ["skills"])


def test_a_character_who_joins_the_hack_keeps_their_complications(gm, ann):
    table, (_sheet, draft) = gm.runs(ann), of_sets(SKILLS, set_of("Complications", Wanted=8, Afraid=4))
    nib = ann.makes(draft.document)
    nib.do("bring", campaign=table.id)
    joined = nib.read()
    assert (joined["ruleset"]["key"], joined["stress"]) == ("hack", [])
    assert [(each["name"], each["die"]) for each in joined["complications"]] == [("Wanted", 8), ("Afraid", 4)]
