"""Worked examples of P11."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, faces, has, mira, sizes, thrown
from tests.dice.cortex.kit import (
    dice_in,
    held,
    invalid,
    opposed_by,
    picking,
    play,
    refused,
    roll,
    rook,
    rules,
    scene_for,
    told,
    wren,
)

RULES = rules(complications=True)
WITH_STRESS = rules(complications=True, stress=("Weary",))
SMOKY = scene_for(RULES, complications=held(Smoke=8))


def wanted(die, **changes):
    return rook(RULES, complications={"Wanted": die}, **changes)


@pytest.mark.parametrize(("was", "incoming", "now"), [(8, 12, 12), (8, 8, 10), (8, 4, 10), (4, 4, 6), (4, 10, 10)])
def test_one_that_is_held_rises_as_c20_says(was, incoming, now):
    assert sizes(cortex.take_complication(wanted(was), "WANTED", incoming).sheet.complications) == {"Wanted": now}


def test_past_d12_its_holder_is_out_with_no_trauma_and_it_stays_d12():
    sheet = rook(replace(WITH_STRESS, trauma=True), complications={"Wanted": 12})
    sheet = cortex.take_complication(sheet, "Wanted", 6).sheet
    assert (sheet.status, sizes(sheet.complications), sheet.trauma) == ("out", {"Wanted": 12}, ())


def test_it_steps_down_to_d4_and_then_is_gone():
    sheet = cortex.step(wanted(6), "complications", "Wanted", -1).sheet
    assert sizes(sheet.complications) == {"Wanted": 4}
    sheet = cortex.step(sheet, "complications", "Wanted", -1).sheet
    assert sheet.complications == ()
    with refused("not_held", "complication_not_held", "P11"):
        cortex.clear_complication(sheet, "Wanted")


def test_a_ruleset_without_them_takes_none_but_lets_an_old_one_go():
    sheet = mira(complications=held(Wanted=8))
    for attempt in (
        lambda: cortex.take_complication(sheet, "Wanted", 6),
        lambda: cortex.step(sheet, "complications", "Wanted", 1),
        lambda: cortex.add_scene_complication(cortex.Scene(), "Smoke", 6),
        lambda: call(sheet, difficulty=7, complication="Lost"),
    ):
        with invalid("no_complications", "P11"):
            attempt()
    assert cortex.clear_complication(sheet, "wanted").sheet.complications == ()


def test_a_full_sheet_refuses_one_more_but_still_settles_a_roll_that_would_give_it():
    full = held(**{f"Trouble {number}": 6 for number in range(cortex.MAX_COMPLICATIONS)})
    with invalid("too_many_complications", "P11"):
        cortex.take_complication(replace(rook(RULES), complications=full), "Lost", 6)
    result = play(replace(call(rook(RULES), difficulty=19, complication="Lost"), complications=full), 2, 2, 2)
    assert (result.sheet.complications, told(result)) == (full, ["no_room"])


def test_any_that_apply_follow_the_difficultys_dice_for_free():
    sheet = wanted(10)
    more = opposed_by("smoke", "Wanted", "id-Wanted", scene=SMOKY, tested=[sheet])
    sheet = call(sheet, 2, 3, 7, 9, difficulty="2d6", opposing=more, scene=SMOKY)
    assert dice_in(sheet.test) == [(6, 2), (6, 3), (8, 7), (10, 9)]
    assert (sheet.test.difficulty, sheet.test.effect, sheet.plot_points) == (16, 6, 1)


def test_a_player_may_set_one_against_their_own_roll():
    sheet = wanted(10)
    result = play(sheet, 5, 5, 2, difficulty="2d4", opposing=opposed_by("Wanted", tested=[sheet]), against=(2, 3, 9))
    has(result, difficulty=12, success=False)


def test_what_cannot_join_the_opposition_is_refused():
    sheet = wanted(8)
    with invalid("static_opposing", "C12"):
        call(sheet, difficulty=7, opposing=opposed_by("Wanted", tested=[sheet]))
    with invalid("d4_complication", "P11"):
        opposed_by("Wanted", tested=[wanted(4)])
    with invalid("ambiguous_opposition", "P11"):
        opposed_by("Wanted", scene=scene_for(RULES, complications=held(Wanted=6)), tested=[sheet])
    assert cortex.opposing_complications(wanted(4)) == ()


def test_in_a_groups_test_the_difficulty_is_thrown_once_and_each_ones_own_count_against_them_alone():
    party = [wanted(10), wren(RULES), rook(RULES, id="jay", name="Jay", complications={"Wanted": 6})]
    more = opposed_by("Wanted", "Smoke", scene=SMOKY, tested=party)
    result = cortex.call_group_test(
        party, opposition=faces(2, 3, 4, 9, 1), difficulty="2d6", opposing=more, scene=SMOKY
    )
    shared = [(6, 2), (6, 3), (8, 4)]
    assert [dice_in(each.test) for each in result.sheets] == [[*shared, (10, 9)], shared, [*shared, (6, 1)]]
    assert [(each.test.difficulty, each.test.opportunities) for each in result.sheets] == [(13, 0), (7, 0), (7, 1)]
    assert result.outcome["difficulty"] == 7
    assert [(each["character"], each["difficulty"]) for each in result.outcome["own"]] == [("Rook", 13), ("Jay", 7)]


@pytest.mark.parametrize(
    ("difficulty", "shown", "die"), [("d6 d6 d10", (6, 6, 2), 10), ("2d8", (8, 8), 4), (15, (), 4)]
)
def test_a_failure_gives_it_at_the_size_of_the_oppositions_effect_even_d4(difficulty, shown, die):
    sheet = call(rook(RULES), *shown, difficulty=difficulty, complication="Lost")
    assert sizes(play(sheet, 2, 3, 4).sheet.complications) == {"Lost": die}
    assert sizes(cortex.give_in(sheet).sheet.complications) == {"Lost": die}
    assert play(sheet, 8, 10, 4).sheet.complications == ()


def test_with_no_effect_die_a_failure_gives_a_d6():
    sets = tuple(replace(each, moves=()) for each in RULES.sets)
    sheet = rook(rules(sets=sets, complications=True, effect="none"))
    sheet = call(sheet, 6, 6, 2, difficulty="d6 d6 d12", complication="Lost")
    assert sizes(play(sheet, 2, 3, 4).sheet.complications) == {"Lost": 6}


def test_either_a_stress_or_a_complication_is_at_stake_and_who_gives_in_may_swap_them():
    with invalid("one_stake", "P11"):
        call(rook(WITH_STRESS), difficulty=7, stress="Weary", complication="Lost")
    sheet = cortex.give_in(call(rook(WITH_STRESS), difficulty=7, stress="Weary"), complication="Lost").sheet
    assert (sizes(sheet.stress), sizes(sheet.complications)) == ({}, {"Lost": 4})
    sheet = cortex.give_in(call(rook(WITH_STRESS), difficulty=7, complication="Lost"), stress="Weary").sheet
    assert (sizes(sheet.stress), sizes(sheet.complications)) == ({"Weary": 6}, {})


def test_where_they_are_the_only_harm_a_challenges_stress_becomes_one():
    scene = cortex.start_challenge(scene_for(RULES), id="c", name="Flood", dice=(8, 8, 8), stress="Soaked").scene
    sheet = play(call(rook(RULES), 8, 8, 2, challenge="Flood", scene=scene), 2, 3, 4, scene=scene).sheet
    assert (sheet.stress, sizes(sheet.complications)) == ((), {"Soaked": 8})


def test_the_loser_of_a_contest_takes_it_at_the_size_of_the_winners_effect():
    one, other = cortex.start_contest(rook(RULES), wren(RULES), complication="Shamed").sheets
    one, other = play(one, 8, 2, 6, others=[other]).sheets
    other, one = play(other, 2, 3, 4, others=[one]).sheets
    assert (sizes(one.complications), sizes(other.complications)) == ({}, {"Shamed": 10})


@pytest.mark.parametrize(("shown", "die", "points"), [((1, 5, 5), 6, 2), ((1, 1, 5), 8, 2), ((1, 1, 1), 10, 1)])
def test_bought_hitches_give_one_as_c25_gives_stress(shown, die, points):
    sheet = cortex.buy_hitches(play(rook(RULES), *shown).sheet, complication="Lost").sheet
    assert (sizes(sheet.complications), sheet.plot_points, sheet.aftermath) == ({"Lost": die}, points, None)
    with refused("no_hitches", "", "C25"):
        cortex.buy_hitches(sheet, complication="Lost")


def test_hitches_can_complicate_the_scene_but_give_no_stress_where_there_is_none():
    sheet = play(rook(RULES), 1, 5, 5).sheet
    result = cortex.buy_hitches(sheet, complication="smoke", on_scene=True, scene=SMOKY)
    assert (sizes(result.scene.complications), result.sheet.complications) == ({"Smoke": 10}, ())
    with invalid("no_stress", "P11"):
        cortex.buy_hitches(sheet, "fear")
    with invalid("one_use_of_hitches", "C25"):
        cortex.buy_hitches(sheet, "fear", complication="Lost")


def test_at_d4_its_holder_rolls_it_earns_a_point_and_is_rid_of_it():
    result = play(wanted(4), 2, 3, 4, 1, picks=picking(complications=("wanted",)))
    has(result, hitches=1)
    assert (thrown(result), result.sheet.plot_points, result.sheet.complications) == ([8, 10, 6, 4], 2, ())
    assert sizes(play(wanted(4), 2, 3, 4).sheet.complications) == {"Wanted": 4}
    with refused("illegal_choice", "complication_not_d4", "P11"):
        roll(wanted(6), 2, 3, 4, 1, picks=picking(complications=("Wanted",)))
    with refused("not_held", "complication_not_held", "P11"):
        roll(rook(RULES), 2, 3, 4, 1, picks=picking(complications=("Wanted",)))


# Against a total of 9: an effect of d10, an effect of d8, a failure, and one with two hitches.
RECOVERIES = [((6, 2, 4), None), ((2, 6, 4), 6), ((2, 3, 4), 8), ((1, 1, 4), 12)]


@pytest.mark.parametrize(("shown", "die"), RECOVERIES)
def test_recovery_is_c28_on_a_character_and_on_the_scene(shown, die):
    own = cortex.call_recovery(wanted(8), "Wanted", set="complications", opposition=faces(4, 5, 2)).sheet
    assert dice_in(own.test) == [(8, 4), (8, 5), (8, 2)]
    assert sizes(play(own, *shown).sheet.complications).get("Wanted") == die
    sheet = cortex.call_recovery(rook(RULES), "Smoke", set="scene", scene=SMOKY, opposition=faces(4, 5, 2)).sheet
    assert sizes((play(sheet, *shown, scene=SMOKY).scene or SMOKY).complications).get("Smoke") == die


def test_the_scenes_run_from_d6_to_d12():
    scene = cortex.add_scene_complication(scene_for(RULES), "Smoke", 4).scene
    assert sizes(scene.complications) == {"Smoke": 6}
    assert cortex.step_scene_complication(scene, "Smoke", -1).scene.complications == ()
    scene = cortex.add_scene_complication(scene, "smoke", 12).scene
    assert sizes(scene.complications) == {"Smoke": 12}
    assert cortex.add_scene_complication(scene, "Smoke", 6).scene is None
    with refused("off_ladder", "above_d12", "P11"):
        cortex.step_scene_complication(scene, "Smoke", 1)
    with refused("not_held", "complication_not_held", "P11"):
        cortex.remove_scene_complication(scene, "Fire")


def test_the_scenes_go_with_it_and_a_characters_outlast_it_and_a_rest():
    result = cortex.end_scene(SMOKY, [wanted(12, status="out")])
    assert (result.scene.complications, result.sheet.status) == ((), "active")
    assert sizes(cortex.rest(result.sheet).sheet.complications) == {"Wanted": 12}


def test_an_sfx_costs_a_d6_of_its_own_name():
    sheet = rook(RULES, sfx=(cortex.Sfx("Frayed", costs=("complication",)),))
    sheet = cortex.use_sfx(sheet, "Frayed").sheet
    assert sizes(sheet.complications) == {"Frayed": 6}
    assert sizes(cortex.use_sfx(sheet, "Frayed").sheet.complications) == {"Frayed": 8}
