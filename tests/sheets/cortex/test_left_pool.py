"""A saved pool that is left for the GM."""

import pytest

from tests.support.characters import ISKA, PICKS, roll
from tests.support.skyships import WITH_DOOM


@pytest.fixture
def table(gm, ann):
    return gm.runs(ann, borrowed_rules=True)


@pytest.fixture
def iska(table, ann):
    iska = ann.makes(ISKA, campaign=table.id, saved_pools=[{"name": name, "picks": PICKS} for name in ("Fly", "Dive")])
    iska.do("cortex/leave-pool", pool="Fly", instructions="Never give in")
    return iska


def left(character):
    return {pool["name"]: pool["left"] for pool in character["saved_pools"] if "left" in pool}


def test_the_gm_answers_a_test_with_it_from_the_card(table, iska, gm, ann):
    absent = iska.by(gm)
    assert "Never give in" in table.page()
    assert "roll-left-pool" not in table.page()
    assert absent.refused("cortex/roll-left-pool") == "no_test"
    absent.do("cortex/call-test", difficulty=12, stress="afraid")
    assert "roll-left-pool" in table.page()
    assert "roll-left-pool" not in table.by(ann).page()
    assert absent.do("cortex/roll-left-pool", faces=[5, 6, 4])["success"] is False
    assert absent.entry["text"].startswith("The GM rolls the pool that was left, Fly. Iska rolls Pilot, Wits, Truth.")
    assert (iska["plot_points"], iska["test"], [*left(iska)]) == (2, None, ["Fly"])
    assert absent.refused("cortex/roll-left-pool") == "no_test"


def test_it_does_not_replace_a_roll_that_its_player_has_thrown(table, iska, gm):
    table.do("cortex/start-challenge", name="Storm", dice="3d6", stress="afraid")
    iska.by(gm).do("cortex/call-test", difficulty=7)
    roll(iska, 2, 3, 4)
    for turn in ({}, {"challenge": "Storm"}):
        assert iska.by(gm).refused("cortex/roll-left-pool", **turn) == "no_test"


@pytest.mark.parametrize("ruleset", ["hack", WITH_DOOM], ids=["hack", "action order"])
def test_one_click_takes_a_turn_against_a_challenge(table, iska, gm, ruleset):
    table.do("cortex/set-ruleset", ruleset=ruleset)
    table.do("cortex/start-challenge", name="Storm", dice="3d6", stress="afraid")
    assert "Roll it against Storm" in table.page()
    absent = iska.by(gm)
    outcome = absent.do("cortex/roll-left-pool", challenge="Storm", faces=[4, 4, 4], opposition_faces=[2, 3, 3])
    assert (outcome["total"], outcome["difficulty"], outcome["success"]) == (8, 6, True)
    assert "Roll it against Storm" not in table.page()


def test_it_spends_no_more_than_its_player_agreed_to(iska, gm):
    absent, daring = iska.by(gm), {"name": "Fly", **PICKS, "sfx": [{"name": "Daring"}]}
    absent.do("cortex/call-test", difficulty=7)
    absent.do("cortex/save-pool", **daring)
    assert absent.refused("cortex/roll-left-pool") == "pool_costs_more"
    iska.do("cortex/save-pool", **daring)
    absent.do("cortex/roll-left-pool", faces=[4, 4, 4, 4])
    assert iska["plot_points"] == 1


def test_one_pool_is_left_until_it_is_taken_back_or_its_character_moves(iska):
    iska.do("cortex/leave-pool", pool="Dive")
    assert left(iska) == {"Dive": {"instructions": "", "plot_points": 0}}
    iska.do("cortex/take-back-pool")
    assert iska.refused("cortex/take-back-pool") == "no_left_pool"
    iska.do("cortex/leave-pool", pool="Dive")
    iska.do("take-out")
    assert left(iska) == {}


def test_a_starting_sheet_leaves_no_pool_in_a_newcomers_name(table, iska, gm, ann):
    iska.by(gm).do("use-as-template")
    newcomer = ann.makes({"name": "Tam", "system": "cortex", "campaign": table.id})
    assert (len(newcomer["saved_pools"]), left(newcomer)) == (2, {})


def test_a_file_keeps_it(iska, ann):
    file = ann.get(f"{iska.path}export/")
    assert file["version"] > 1
    (imported,) = ann.post("/imports/", file, status=201)["characters"]
    assert left(imported) == {"Fly": {"instructions": "Never give in", "plot_points": 0}}
    twice = [{"name": name, "picks": PICKS, "left": {}} for name in ("Fly", "Dive")]
    assert ann.post("/characters/", ISKA | {"saved_pools": twice}, status=400)["code"] == "invalid"
