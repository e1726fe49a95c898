"""Saved pools outlive what they were made of, and say what they lack."""

import re
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from sheets.cortex.models import CortexSheet
from tests.support.characters import ISKA, PICKS

AN_ID = re.compile("s[a-z2-7]{20}")


@pytest.fixture
def rage(ann, table):
    """A sheet whose pool Rage was saved as a page saves it: by ids."""
    iska = ann.makes(ISKA, campaign=table.id, stress=[{"name": "anger", "die": 6}])
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    sheet = iska.read()
    anger = sheet["stress"][0]["id"]
    iska.do(
        "cortex/save-pool",
        name="Rage",
        distinction=sheet["distinctions"][0]["id"],
        ability=sheet["abilities"][0]["id"],
        motive=sheet["motives"][0]["id"],
        assets=[sheet["assets"][0]["id"], table["scene_assets"][0]["id"]],
        push=anger,
        sfx=[{"name": sheet["distinctions"][0]["sfx"][0]["id"], "target": anger}],
    )
    return iska


def lose_it_all(iska, table):
    iska.do("cortex/edit-trait", set="abilities", trait="Wits", name="Cunning")
    iska.do("cortex/remove-trait", set="abilities", trait="Cunning")
    iska.do("cortex/remove-sfx", distinction="Pilot", sfx="Daring")
    iska.do("cortex/clear-stress", name="anger")
    table.do("cortex/end-scene")


def make_it_anew(iska, table):
    iska.do("cortex/add-trait", set="abilities", name="cunning", die=12)
    iska.do("cortex/add-sfx", distinction="Pilot", name="Daring", effect="double")
    iska.do("cortex/take-stress", name="anger", die=10)
    table.do("cortex/add-scene-asset", name="Fog", die=4)


def problem(handle, action, status, **parameters):
    return handle.person.post(f"{handle.path}{action}/", parameters, status=status)


def sizes(outcome):
    return [each["die"] for each in outcome["dice"]]


@pytest.mark.parametrize("released", [False, True])
def test_what_is_gone_is_named_and_then_found_again(rage, table, released):
    lose_it_all(rage, table)
    if released:
        CortexSheet.objects.update(pick_names={})
        migration = import_module("sheets.cortex.migrations.0004_pick_names_and_attacking")
        migration.name_the_picks(apps, SimpleNamespace(connection=connection))
    detail = problem(rage, "cortex/roll", 400, pool="Rage")["detail"]
    assert detail == "The pool Rage needs what is not here now: Cunning, Anger, Fog, Daring."
    assert "Cunning, Anger, Fog, Daring" in rage.page("edit/")
    assert not AN_ID.search(str(rage["saved_pools"][0]["picks"]))
    make_it_anew(rage, table)
    assert sizes(rage.do("cortex/roll", pool="Rage")) == [8, 12, 8, 8, 4, 10, 10]


def test_a_pick_whose_name_is_lost_shows_no_id(rage, table):
    table.do("cortex/end-scene")
    CortexSheet.objects.update(pick_names={})
    assert "something that was removed" in problem(rage, "cortex/roll", 400, pool="Rage")["detail"]
    assert rage["saved_pools"][0]["picks"]["assets"] == ["Compass"]
    assert len(rage.do("cortex/roll", pool="Rage", assets=[])["dice"]) == 5


def test_a_healed_stress_alone_is_not_held(iska):
    iska.do("cortex/take-stress", name="fear", die=6)
    iska.do("cortex/save-pool", name="Dread", **PICKS, push="fear")
    iska.do("cortex/rest")
    assert iska.refused("cortex/roll", pool="Dread") == "not_held"


def test_a_scene_asset_is_not_mistaken_for_its_namesake_in_the_pool(iska):
    iska.do("cortex/add-scene-asset", name="Compass", die=4)
    in_the_scene = re.findall(r'name="assets"\s+value="(\w+)"', iska.page())[-1]
    iska.do("cortex/save-pool", name="Both", **PICKS, assets=[in_the_scene, "Compass"])
    assert sizes(iska.do("cortex/roll", pool="Both"))[3:] == [4, 8]
    iska.do("cortex/end-scene")
    assert "Compass" in problem(iska, "cortex/roll", 400, pool="Both")["detail"]


def test_a_pool_that_was_given_by_name_follows_a_rename(ann):
    iska = ann.makes(ISKA, saved_pools=[{"name": "Fly", "picks": PICKS}])
    iska.do("cortex/edit-trait", set="abilities", trait="Wits", name="Cunning")
    assert iska.do("cortex/roll", pool="Fly")["dice"][1]["name"] == "Cunning"


def test_a_name_in_use_is_replaced_only_with_leave(iska):
    def pools():
        return [(pool["name"], pool["picks"]["ability"]) for pool in iska["saved_pools"]]

    for name in ("Fly", "Dive"):
        iska.do("cortex/save-pool", name=name, **PICKS)
    might = PICKS | {"ability": "Might"}
    assert iska.refused("cortex/save-pool", name="FLY", replace=False, **might) == "name_in_use"
    assert iska.refused("cortex/save-pool", name="Fly", pool="Dive", replace=False, **might) == "name_in_use"
    iska.do("cortex/save-pool", name="Soar", pool="Fly", replace=False, **might)
    assert pools() == [("Soar", "Might"), ("Dive", "Wits")]
    iska.do("cortex/save-pool", name="dive", **might)
    assert pools() == [("Soar", "Might"), ("dive", "Might")]
    iska.do("cortex/save-pool", name="Soar", pool="dive", **PICKS)
    assert pools() == [("Soar", "Wits")]


GONE = "s" + "a2" * 10


@pytest.mark.parametrize(
    ("action", "status", "parameters"),
    [
        ("roll", 400, PICKS | {"ability": GONE}),
        ("roll", 400, PICKS | {"assets": [GONE]}),
        ("roll", 400, PICKS | {"extra_traits": [GONE]}),
        ("roll", 400, PICKS | {"sfx": [{"name": GONE}]}),
        ("roll", 409, PICKS | {"push": GONE}),
        ("step", 400, {"set": "abilities", "name": GONE, "by": 1}),
        ("step", 409, {"set": "trauma", "name": GONE, "by": -1}),
        ("rest", 409, {"growth": GONE}),
        ("edit-stress", 409, {"stress": GONE, "note": "x"}),
        ("remove-trait", 400, {"set": "motives", "trait": GONE}),
        ("remove-scene-asset", 400, {"name": GONE}),
        ("reevaluate", 400, {"raise": GONE, "lower": "Love"}),
        ("advance", 400, {"set": "assets", "name": GONE}),
        ("call-test", 400, {"challenge": GONE}),
        ("call-recovery", 409, {"name": GONE}),
    ],
)
def test_no_refusal_shows_an_id(iska, action, status, parameters):
    assert GONE not in problem(iska, f"cortex/{action}", status, **parameters)["detail"]
