import pytest

from tests.support.characters import ISKA, roll


@pytest.fixture(autouse=True)
def _foes(table):
    for line in ("Abbot: Zealot d10, Frail d4", "Dock thugs 3d6"):
        table.do("add-foe", line=line)
    table.do("cortex/add-scene-asset", name="Loose slabs", die=8)


def call(subject, picked, **terms):
    return subject.do("cortex/call-test", **{"with": picked}, **terms)


def test_picked_dice_follow_the_difficultys_and_the_lines_name_them(iska, gm):
    by_gm = iska.by(gm)
    test = call(
        by_gm, ["Zealot", "loose slabs", "Страх", "zealot"], difficulty="2d6", opposition_faces=[2, 3, 10, 4, 1]
    )
    assert ([each["die"] for each in test["dice"]], test["difficulty"]) == ([6, 6, 10, 8, 6], 14)
    roll(iska, 5, 6, 2, auto=True)
    for entry in (by_gm.entry, iska.entry):
        assert "Opposition: Abbot (Zealot), Loose slabs, Fear." in entry["text"]


def test_a_foe_may_be_the_whole_difficulty_for_several_characters(table, iska, gm):
    tor = gm.makes(ISKA, name="Tor", campaign=table.id)
    call(table, [table["foes"][1]["id"]], characters=[iska.id, tor.id], opposition_faces=[6, 5, 2])
    assert iska["test"]["difficulty"] == tor["test"]["difficulty"] == 11


def test_picked_dice_join_a_challenges_turn(table, iska, gm):
    table.do("cortex/start-challenge", name="Flood", dice=[6])
    assert [each["die"] for each in call(iska.by(gm), ["Frail"], challenge="Flood")["dice"]] == [6, 4]


def test_what_cannot_oppose_is_refused(table, iska, gm):
    tor = gm.makes(ISKA, name="Tor", campaign=table.id)

    def refused(subject, picked, **terms):
        return subject.refused("cortex/call-test", **{"with": picked, "difficulty": "2d6", **terms})

    assert refused(iska, ["Zealot"]) == "forbidden"
    assert refused(iska.by(gm), ["Zealot"], difficulty=9) == refused(iska.by(gm), ["Nobody"]) == "invalid"
    assert refused(iska.by(gm), ["fear"], against_stress="fear") == refused(tor, ["fear"]) == "invalid"
    assert refused(table, ["fear"], characters=[iska.id, tor.id]) == "invalid"
    assert table.refused("cortex/call-test", characters=[iska.id]) == "invalid"
    table.do("take-foe-out", foe="Abbot")
    assert refused(iska.by(gm), ["Zealot"]) == "foe_out"
    table.do("edit", switches={"borrowed_rules": False})
    assert refused(iska.by(gm), ["fear"]) == "borrowed_rules_off"


def test_each_move_has_its_line(table):
    moves = {
        "Abbot: stress at d8.": ("stress-foe", {"foe": "Abbot", "die": 8}),
        "A foe changes. Prior: Zealot d12.": ("edit-foe", {"foe": "Abbot", "line": "Prior: Zealot d12"}),
        "Prior: stress at d6.": ("stress-foe", {"foe": "Prior", "by": -1}),
        "Dock thugs: a die is lost (d6).": ("remove-foe-die", {"foe": "Dock thugs"}),
        "A roll for Dock thugs. Total 9, effect d4.": ("roll-foe", {"foe": "Dock thugs", "faces": [4, 5]}),
        "Out of the scene: Prior.": ("take-foe-out", {"foe": "Prior"}),
        "Back in the scene: Prior.": ("take-foe-out", {"foe": "Prior", "out": False}),
        "Off the table: Prior.": ("remove-foe", {"foe": "Prior"}),
    }
    for line, (action, data) in moves.items():
        table.do(action, **data)
        assert table.entry["text"] == line


def test_a_foe_rolls_only_its_own_picked_traits_and_may_roll_in_secret(table, ann):
    assert table.do("roll-foe", foe="Abbot", secret=True, **{"with": ["Frail"]})["traits"] == ["Frail"]
    assert "roll-foe" not in [entry["action"] for entry in table.by(ann).log()]
    assert table.refused("roll-foe", foe="Dock thugs", **{"with": ["Frail"]}) == "not_held"


def test_an_edit_made_on_a_stale_page_is_a_conflict(table):
    table.do("remove-foe-die", foe="Dock thugs")
    edit = {"foe": "Dock thugs", "line": "Dock rats: 3d6", "based_on": {"line": "Dock thugs: 3d6"}}
    assert table.refused("edit-foe", **edit) == "edit_conflict"
