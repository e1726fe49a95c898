"""Worked examples of P22: a session's start, and the GM's bank."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, choose, has, mira, sizes
from tests.dice.cortex.kit import invalid, play, refused, roll, rook, rules, scene_for, wren

RULES, DOOM = rules(complications=True), rules(opposition="doom")
RICH = scene_for(RULES, bank=2)


@pytest.mark.parametrize("before", [0, 7])
def test_a_session_starts_with_a_point_at_least_for_each_player_and_one_each_in_the_bank(before):
    party = [rook(RULES, plot_points=0), wren(RULES, plot_points=3)]
    result = cortex.start_session(scene_for(RULES, bank=before), party)
    assert (result.sheets, result.scene.bank) == ((rook(RULES, plot_points=1),), 2)


def test_with_a_doom_pool_there_is_no_bank():
    result = cortex.start_session(scene_for(DOOM), [rook(DOOM, plot_points=0)])
    assert (result.sheet.plot_points, result.scene) == (1, None)


def test_the_hack_and_a_table_without_the_borrowed_rules_are_left_alone():
    for result in (
        cortex.start_session(cortex.Scene(), [mira(plot_points=0)]),
        cortex.start_session(RICH, [rook(RULES, plot_points=0)], borrowed=False),
    ):
        assert (result.sheets, result.scene) == ((), None)


def test_hitches_are_not_paid_from_it():
    result = cortex.buy_hitches(play(rook(RULES), 1, 5, 5).sheet, complication="Lost", scene=RICH)
    assert (result.sheet.plot_points, result.scene) == (2, None)


def test_a_point_puts_one_more_die_in_the_oppositions_total():
    sheet = call(rook(RULES), 5, 4, 3, 1, difficulty="d6 d6 d10 d8")
    assert (sheet.test.difficulty, sheet.test.effect) == (9, 10)
    result = cortex.spend_bank(RICH, "total", sheets=[sheet])
    assert (result.sheet.test.difficulty, result.sheet.test.effect, result.scene.bank) == (12, 4, 1)
    with refused("illegal_choice", "no_die_to_buy", "P22"):
        cortex.spend_bank(result.scene, "total", sheets=result.sheets)


def test_or_in_a_reaction_that_is_yet_to_be_thrown():
    opened = roll(rook(replace(RULES, order="action")), 5, 5, 2, difficulty="3d6").sheet
    has(choose(cortex.spend_bank(RICH, "total", sheets=[opened]).sheet, against=(4, 4, 3)), difficulty=11)


def test_or_makes_a_d6_asset_or_goes_for_a_reason():
    scene = cortex.spend_bank(RICH, "asset", id="new", name="Rubble").scene
    assert (sizes(scene.assets), scene.bank) == ({"Rubble": 6}, 1)
    assert cortex.spend_bank(RICH, "reason", name="The lights fail").scene == scene_for(RULES, bank=1)


def test_what_cannot_be_bought_or_paid_for():
    with refused("not_enough_plot_points", "", "P22"):
        cortex.spend_bank(scene_for(RULES), "reason", name="Rain")
    with refused("not_enough_plot_points", "", "P22"):
        cortex.change_bank(RICH, -3)
    with invalid("bad_plot_points", "P22"):
        cortex.change_bank(RICH, cortex.MAX_PLOT_POINTS)
    with refused("no_test", "no_gm_dice", "P22"):
        cortex.spend_bank(RICH, "total", sheets=[call(rook(RULES), difficulty=7)])
    with refused("no_test", "already_rolled", "P22"):
        cortex.spend_bank(RICH, "total", sheets=roll(rook(RULES), 2, 3, 4, difficulty="3d6", against=(2, 2, 2)).sheets)
    for scene in (cortex.Scene(), scene_for(DOOM)):
        with invalid("no_bank", "P22"):
            cortex.change_bank(scene, 1)
