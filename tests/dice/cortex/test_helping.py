"""Worked examples of helping (P18) and of scale (P19)."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex import examples
from tests.dice.cortex.examples import bram, call, faces, has, mira, sizes, thrown
from tests.dice.cortex.kit import dice_in, invalid, picking, play, refused, roll, rook, rules, scene_for, wren

RULES = rules(stress=("Weary",))
FOGGY = scene_for(RULES, assets=(cortex.SceneAsset("fog", "Fog", 8), cortex.SceneAsset("mud", "Mud", 6)))


def helped(trait="Blade", *, by=None, to=None):
    return cortex.lend(by or wren(RULES), trait, to or rook(RULES)).sheets[1]


def making(sheet, *shown):
    return cortex.make_asset(sheet, scene_for(sheet.ruleset), id="new", name="Wall", opposition=faces(*shown)).sheet


def test_a_lent_die_is_free_joins_the_next_roll_by_itself_and_is_then_gone():
    helper, sheet = cortex.lend(wren(RULES), "blade", rook(RULES)).sheets
    assert helper == wren(RULES)
    result = play(sheet, 2, 3, 4, 11)
    has(result, total=15)
    assert (thrown(result), result.sheet) == ([8, 10, 6, 12], rook(RULES))


def test_it_can_hitch():
    assert play(helped(), 2, 3, 4, 1).sheet.aftermath.hitched == (12,)


def test_the_hack_has_it_too():
    assert thrown(examples.roll(helped("Swords", by=bram(), to=mira()), 2, 3, 4, 5)) == [8, 10, 8, 6]


def test_it_is_one_die_of_the_traits_present_size():
    tired = wren(RULES, traits=(cortex.Trait("mob", "skills", "Mob", 10, shift=-1, count=3),))
    assert [each.die for each in helped("Mob", by=tired).loans] == [8]


def test_each_helper_has_one_loan_to_a_character_at_a_time():
    sheet = helped("Mind", by=rook(RULES, id="jay", name="Jay"), to=helped("Lore", to=helped("Blade")))
    assert [(each.helper, each.die) for each in sheet.loans] == [("Wren", 4), ("Jay", 6)]
    with refused("already_lent", "", "P18"):
        helped("Lore", to=sheet)


def test_it_can_be_given_back_and_lapses_with_the_scene():
    assert cortex.return_loan(helped(), "WREN").sheet == cortex.end_scene(FOGGY, [helped()]).sheet == rook(RULES)
    with refused("not_held", "no_loan", "P18"):
        cortex.return_loan(helped(), "Jay")


def test_what_cannot_be_lent():
    with invalid("own_helper", "P18"):
        helped(by=rook(RULES))
    with refused("shut_down", "", "P8"):
        helped(by=cortex.shut_down(wren(RULES), "Blade").sheet)
    for out in ({"by": wren(RULES, status="out")}, {"to": rook(RULES, status="out")}):
        with refused("out_of_scene", "character_out", "C21"):
            helped(**out)


@pytest.mark.parametrize(
    ("shown", "made"), [((4, 2, 4), {"Wall": 10}), ((8, 9, 2), {"Wall": 10}), ((1, 4, 4), {"Wall": 4}), ((2, 3, 4), {})]
)
def test_a_test_against_2d6_makes_an_asset_of_the_effects_size(shown, made):
    sheet = making(rook(RULES), 3, 4)
    assert dice_in(sheet.test) == [(6, 3), (6, 4)]
    result = play(sheet, *shown)
    assert (sizes(result.scene.assets) if result.scene else {}, result.sheet.stress) == (made, ())


def test_it_is_2d6_beside_a_doom_pool_and_d6_with_no_effect_die():
    sets = tuple(replace(each, moves=()) for each in RULES.sets)
    sheet = making(rook(rules(sets=sets, opposition="doom", effect="none")), 3, 4)
    assert sizes(play(sheet, 4, 2, 4).scene.assets) == {"Wall": 6}
    assert sizes(play(sheet, 8, 2, 4).scene.assets) == {"Wall": 8}


def test_anyone_may_roll_it():
    scene = play(making(rook(RULES), 3, 4), 4, 2, 4).scene
    assert thrown(roll(wren(RULES), 2, 2, picks=picking("Mind", "Wall"), scene=scene)) == [6, 10]


def test_a_point_keeps_any_scene_asset_until_the_session_ends():
    result = cortex.keep_asset(rook(RULES), FOGGY, "fog")
    assert result.sheet.plot_points == 0
    with refused("already_kept", "", "P18"):
        cortex.keep_asset(rook(RULES), result.scene, "Fog")
    with refused("not_enough_plot_points", "", "C24"):
        cortex.keep_asset(result.sheet, result.scene, "Mud")
    assert sizes(cortex.end_scene(result.scene, []).scene.assets) == {"Fog": 8}
    assert sizes(cortex.end_session(result.scene, [], party=(), id="s", number=1).scene.assets) == {"Mud": 6}


def test_p19_a_far_greater_character_adds_a_d8_and_totals_three_dice():
    called = call(rook(RULES), difficulty=15, scale="character")
    for result in (
        play(called, 2, 5, 6, 7),
        play(called, 2, 5, 6, 7, picks=picking(scale=True)),
        play(rook(RULES), 2, 5, 6, 7, picks=picking(scale=True), difficulty=15),
    ):
        has(result, total=18, effect=8, success=True)
        assert (thrown(result), result.sheet.plot_points) == ([8, 10, 6, 8], 1)


def test_p19_so_does_a_far_greater_opposition():
    test = call(rook(RULES), 2, 3, 4, difficulty="2d6", scale="opposition").test
    assert (dice_in(test), test.difficulty, test.effect) == ([(6, 2), (6, 3), (8, 4)], 9, 4)


def test_p19_in_a_reaction_and_in_an_attack_too():
    sheet = call(rook(replace(RULES, order="action")), difficulty="2d6", scale="opposition", acts=True)
    has(play(sheet, 5, 5, 2, against=(3, 4, 4)), difficulty=11, success=False)
    scene = cortex.start_challenge(FOGGY, id="t", name="Titan", dice=(6, 6, 12), stress="Weary").scene
    sheet = cortex.challenge_attack(rook(RULES), scene, "Titan", active_ids=(), scale="opposition").sheet
    assert sizes(play(sheet, 5, 5, 2, against=(3, 4, 2, 4), scene=scene).sheet.stress) == {"Weary": 12}


def test_p19_only_one_side_is_the_greater_and_none_in_the_hack():
    with refused("illegal_choice", "one_greater_side", "P19"):
        roll(call(rook(RULES), 2, 3, 4, difficulty="2d6", scale="opposition"), 2, 2, 2, 2, picks=picking(scale=True))
    with invalid("unknown_option", "P19"):
        call(rook(RULES), difficulty=7, scale="both")
    with invalid("not_in_hack", "P19"):
        call(mira(), difficulty=7, scale="character")
    with invalid("not_in_hack", "P19"):
        examples.roll(mira(), 2, 2, 2, 2, scale=True)
