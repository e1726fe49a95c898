"""Stress tracks get new names in mid-play."""

import pytest

from sheets.scenes.models import Scene
from tests.support.characters import ISKA, PICKS

DARE = {"name": "Dare", "costs": ["stress"], "stress": "fear"}


def rename(table, **names):
    ruleset = table["ruleset"]
    stress = [names.get(name, name) for name in ruleset["stress"]]
    return table.do("cortex/set-ruleset", ruleset=ruleset | {"stress": stress}, renamed_stress=names)


def held(sheet, set="stress"):
    return {each["name"]: each["die"] for each in sheet[set]}


def cost(sets):
    return sets[0]["traits"][0]["sfx"][0]["stress"]


def test_all_that_names_a_track_follows_a_swap_and_its_undo(gm):
    table = gm.runs()
    ruleset = table["ruleset"]
    ruleset["sets"][0]["traits"][0]["sfx"] = [DARE]
    table.do("cortex/set-ruleset", ruleset=ruleset)
    mira = gm.makes({"name": "Mira", "system": "cortex"}, campaign=table.id)
    mira.do("cortex/take-stress", name="fear", die=8)
    mira.do("cortex/take-stress", name="anger", die=10)
    mira.do("cortex/step", set="trauma", name="fear", by=1)
    mira.do("use-as-template")
    mira.do("cortex/call-test", difficulty=7, stress="fear")
    storm = {"name": "Storm", "dice": "2d8", "stress": "fear"}
    table.do("cortex/start-challenge", **storm)
    table.do("prepare-scene", name="At sea", challenges=[storm])

    def names():
        return {
            *held(mira, "trauma"),
            cost(mira["trait_sets"]),
            cost(table["ruleset"]["sets"]),
            mira["test"]["stress"],
            table["challenges"][0]["stress"],
            Scene.objects.get().contents["challenges"][0]["stress"],
        }

    rename(table, fear="anger", anger="fear")
    assert (held(mira), names()) == ({"anger": 8, "fear": 10}, {"anger"})
    assert "Renamed: Fear → Anger, Anger → Fear." in table.page()
    table.undo()
    assert (held(mira), names()) == ({"fear": 8, "anger": 10}, {"fear"})
    rename(table, fear="Dread")
    new = gm.makes({"name": "New", "system": "cortex"}, campaign=table.id)
    assert (cost(new["trait_sets"]), held(new)) == ("Dread", {"Dread": 8, "anger": 10})


def test_a_stress_whose_new_name_is_held_stays_and_so_does_one_behind_it(gm):
    table = gm.runs()
    iska = gm.makes(ISKA, campaign=table.id)
    for name, die in (("fear", 6), ("anger", 8), ("Rage", 10), ("doubt", 12)):
        iska.do("cortex/take-stress", name=name, die=die)
    assert rename(table, fear="anger", anger="Rage", doubt="Qualms")["stress_stayed"] == ["fear", "anger"]
    assert held(iska) == {"fear": 6, "anger": 8, "Rage": 10, "Qualms": 12}


def test_an_open_roll_settles_on_the_new_name(gm):
    table = gm.runs()
    iska = gm.makes(ISKA, campaign=table.id)
    iska.do("cortex/take-stress", name="anger", die=6)
    iska.do("cortex/call-test", difficulty=30, stress="fear")
    iska.do("cortex/roll", **PICKS, push="anger", faces=[2, 3, 4, 5])
    rename(table, fear="Dread", anger="Rage")
    iska.do("cortex/choose")
    assert held(iska) == {"Rage": 8, "Dread": 6}


@pytest.mark.parametrize("names", [{"Cold": "fear"}, {"fear": "Cold"}, {"fear": "doubt", "anger": "doubt"}])
def test_a_renaming_joins_one_old_track_to_one_new(gm, names):
    assert gm.runs().refused("cortex/set-ruleset", ruleset="hack", renamed_stress=names) == "invalid"
