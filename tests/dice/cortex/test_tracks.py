"""Stress on a table's own tracks (P10) and on traits (P12)."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, choose, faces, has, sizes, thrown
from tests.dice.cortex.kit import (
    dice_in,
    invalid,
    opposed_by,
    picking,
    play,
    refused,
    roll,
    rook,
    rules,
    scene_for,
    wren,
)

OWN = rules(stress=("Weary", "Rattled"), push="paid")
ON_TRAITS = rules(stress_on="attributes")


def test_p10_a_sheet_has_the_rulesets_tracks_and_they_rise_as_c20_says():
    sheet = rook(OWN, stress={"Weary": 8})
    assert sheet.tracks == ("Weary", "Rattled")
    after = [sizes(cortex.take_stress(sheet, "weary", die).sheet.stress)["Weary"] for die in cortex.LADDER]
    assert after == [10, 10, 10, 10, 12]


@pytest.mark.parametrize(("trauma", "left"), [(False, {}), (True, {"Weary": 6})])
def test_p10_an_overflow_takes_the_character_out_and_leaves_trauma_only_where_there_is_any(trauma, left):
    sheet = cortex.take_stress(rook(replace(OWN, trauma=trauma), stress={"Weary": 12}), "Weary", 6).sheet
    assert (sheet.status, sizes(sheet.stress), sizes(sheet.trauma)) == ("out", {"Weary": 12}, left)


def test_p10_a_rest_steps_every_track_down_and_gives_no_growth():
    sheet = cortex.rest(rook(replace(OWN, advancement="growth"), stress={"Weary": 10, "Rattled": 6})).sheet
    assert (sizes(sheet.stress), sheet.growth) == ({"Weary": 8}, ())


def test_p10_a_paid_push_costs_a_point_and_still_steps_the_stress_up():
    sheet, pushing = rook(OWN, stress={"Weary": 8}), picking(push="Weary")
    result = play(sheet, 2, 3, 4, 8, picks=pushing)
    assert (thrown(result), result.sheet.plot_points, sizes(result.sheet.stress)) == ([8, 10, 6, 8], 0, {"Weary": 10})
    with refused("not_enough_plot_points", "", "C24"):
        roll(result.sheet, 2, 3, 4, 8, picks=pushing)
    with invalid("no_pushing", "P10"):
        roll(replace(sheet, ruleset=replace(OWN, push="off")), 2, 3, 4, 8, picks=pushing)


def test_p12_each_trait_of_the_set_has_a_track():
    assert rook(ON_TRAITS).tracks == ("Body", "Mind", "Heart")


def test_p12_the_stress_of_a_rolled_trait_is_thrown_with_the_roll_and_the_difficulty_is_read_again():
    sheet = call(rook(ON_TRAITS, stress={"Body": 8, "Mind": 6}), 2, 5, difficulty="2d6", stress="Mind")
    assert (sheet.test.difficulty, sheet.test.effect) == (7, 4)
    opened = roll(sheet, 5, 5, 2, against=(7,)).sheet
    assert dice_in(opened.open_roll.test) == [(6, 2), (6, 5), (8, 7)]
    result = choose(opened)
    has(result, total=10, difficulty=12, success=False)
    assert sizes(result.sheet.stress) == {"Body": 8, "Mind": 8}


def test_p12_it_joins_a_difficulty_that_the_roll_names_itself():
    has(play(rook(ON_TRAITS, stress={"Body": 6}), 5, 5, 2, difficulty="2d4", against=(4, 1, 6)), difficulty=10)


def test_p12_it_joins_no_static_number():
    sheet = rook(ON_TRAITS, stress={"Body": 8})
    has(play(sheet, 5, 5, 2, difficulty=9), difficulty=9, success=True)
    has(play(call(sheet, difficulty=9), 5, 5, 2), difficulty=9, success=True)


def test_p12_it_joins_no_other_characters_total():
    one, other = cortex.start_contest(wren(ON_TRAITS), rook(ON_TRAITS, stress={"Body": 8}), stress="Mind").sheets
    one, other = play(one, 4, 5, 2, others=[other]).sheets
    has(play(other, 5, 5, 2, others=[one]), difficulty=9, success=True)


def test_p12_it_joins_a_challenges_attack():
    scene = cortex.start_challenge(scene_for(ON_TRAITS), id="c", name="Flood", dice=(4, 4), stress="Mind").scene
    target = cortex.challenge_attack(rook(ON_TRAITS, stress={"Body": 8}), scene, "Flood", active_ids=()).sheet
    result = play(target, 5, 5, 2, against=(2, 4, 8), scene=scene)
    has(result, difficulty=12, success=False)
    assert sizes(result.sheet.stress) == {"Body": 8, "Mind": 6}


def test_p12_the_stress_that_is_being_treated_counts_once():
    sheet = cortex.call_recovery(rook(ON_TRAITS, stress={"Body": 6}), "Body", opposition=faces(2, 2, 2)).sheet
    result = play(sheet, 3, 2, 2)
    has(result, difficulty=4, success=True)
    assert result.sheet.stress == ()


def test_p12_the_gm_cannot_add_it_a_second_time():
    sheet = rook(ON_TRAITS, stress={"Body": 8})
    with invalid("joins_by_itself", "P12"):
        call(sheet, 2, 2, 2, difficulty="2d6", against_stress="Body")
    with invalid("joins_by_itself", "P12"):
        opposed_by("Body", tested=[sheet])


@pytest.mark.parametrize(("stress", "total"), [({"Body": 8}, 12), ({"Body": 10}, 7), ({"Mind": 10}, 12)])
def test_p12_the_total_is_one_die_when_a_rolled_trait_is_smaller_than_its_stress(stress, total):
    has(play(rook(ON_TRAITS, stress=stress), 7, 5, 2), total=total)


def test_p12_an_overtaken_traits_total_cannot_be_two_dice_unless_a_point_buys_the_second():
    opened = roll(rook(ON_TRAITS, stress={"Body": 10}), 7, 5, 2).sheet
    with refused("illegal_choice", "total_size", "C3"):
        choose(opened, total=(0, 1))
    bought = choose(opened, extra_total=1)
    has(bought, total=12, effect=6)
    assert bought.sheet.plot_points == 0


def test_p12_a_second_overtaken_trait_takes_the_character_out_and_so_does_a_third_after_rejoining():
    sheet = cortex.take_stress(rook(ON_TRAITS), "Body", 10).sheet
    sheet = cortex.take_stress(sheet, "Mind", 6).sheet
    assert sheet.status == "active"
    sheet = cortex.take_stress(sheet, "Mind", 6).sheet
    assert (sheet.status, [each.name for each in cortex.shaken(sheet)]) == ("out", ["Body", "Mind"])
    sheet = cortex.take_stress(cortex.rejoin(sheet).sheet, "Mind", 6).sheet
    assert sheet.status == "active"
    assert cortex.take_stress(sheet, "Heart", 6).sheet.status == "out"


def test_p12_a_trait_that_goes_all_out_can_fall_below_its_stress():
    sheet = rook(ON_TRAITS, stress={"Body": 8, "Heart": 6})
    result = play(sheet, 2, 3, 4, picks=cortex.PoolRequest(traits=(cortex.TraitPick("Body", "all_out"),)))
    assert (result.outcome["total"], result.sheet.status) == (7, "out")


def test_p12_a_rest_steps_it_down_as_any_basic_stress():
    assert sizes(cortex.rest(rook(ON_TRAITS, stress={"Body": 10, "Mind": 6})).sheet.stress) == {"Body": 8}
