"""Worked examples of the doom pool (P13) and of crises (P14)."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex import examples
from tests.dice.cortex.examples import call, choose, faces, has, mira, sizes, troll
from tests.dice.cortex.kit import dice_in, held, invalid, play, refused, roll, rook, rules, scene_for, told, wren

RULES = rules(opposition="doom", complications=True)
PLAIN = rules()


def doom(*dice, **parts):
    return scene_for(RULES, doom=dice, **parts)


def spend(scene, on, *shown, **terms):
    return cortex.spend_doom(scene, on, roller=faces(*shown), id="new", **terms)


def hitched(*shown, ruleset=RULES):
    return play(rook(ruleset), *shown).sheet


def crisis(scene, *dice, name="Fire"):
    return cortex.start_challenge(scene, id=name.lower(), name=name, dice=dice, crisis=True).scene


def test_it_starts_at_2d6_and_again_at_each_session():
    assert scene_for(RULES).doom == (6, 6)
    assert cortex.start_session(doom(4, 12), []).scene.doom == (6, 6)
    assert cortex.end_scene(doom(4, 12), []).scene is None


@pytest.mark.parametrize("typed", ["doom", " Doom ", "рок", "péril"])
def test_a_test_against_it_throws_all_of_it_in_ascending_order(typed):
    sheet = call(rook(RULES), 5, 2, 9, difficulty=typed, scene=doom(6, 8, 10))
    assert (dice_in(sheet.test), sheet.test.difficulty, sheet.test.effect) == ([(6, 5), (8, 2), (10, 9)], 14, 8)


def test_the_gm_may_throw_part_of_it_and_a_success_never_shrinks_it():
    scene = doom(6, 8, 10)
    sheet = call(rook(RULES), 2, 3, doom=(10, 6), scene=scene)
    result = play(sheet, 8, 10, 6, scene=scene)
    assert (dice_in(sheet.test), result.outcome["success"], result.scene) == ([(6, 2), (10, 3)], True, None)
    has(cortex.roll_doom(scene, (8, 6), roller=faces(1, 8)), total=8, effect=4, hitches=1)


@pytest.mark.parametrize("part", [(12,), (6, 6)])
def test_a_die_that_it_lacks_is_refused(part):
    with refused("not_held", "doom_lacks_die", "P13"):
        call(rook(RULES), 2, 2, doom=part, scene=doom(6, 8))


def test_it_is_no_difficulty_when_it_is_empty_or_beside_another():
    with refused("not_held", "doom_empty", "P13"):
        call(rook(RULES), difficulty="doom", scene=doom())
    with invalid("doom_or_difficulty", "P13"):
        call(rook(RULES), 2, 2, difficulty="2d8", doom=(6,), scene=doom(6, 6))


def test_typed_dice_and_static_numbers_keep_their_own():
    assert dice_in(call(rook(RULES), 2, 3, difficulty="2d12", scene=doom(6, 6)).test) == [(12, 2), (12, 3)]
    assert call(rook(RULES), difficulty=7, scene=doom(6, 6)).test.difficulty == 7


def test_another_ruleset_has_none():
    scene = scene_for(PLAIN)
    for attempt in (
        lambda: cortex.add_doom_die(scene, 6),
        lambda: cortex.step_doom_die(scene, 6, 1),
        lambda: cortex.roll_doom(scene, roller=faces(2, 2)),
        lambda: spend(scene, "reason", die=6, name="Rain"),
        lambda: call(rook(PLAIN), 2, 2, difficulty="doom", scene=scene),
        lambda: roll(rook(PLAIN), 2, 3, 4, difficulty="doom", against=(2, 2)),
        lambda: cortex.buy_doom(hitched(1, 5, 5, ruleset=PLAIN), scene),
    ):
        with invalid("no_doom", "P13"):
            attempt()


def test_its_dice_are_added_and_stepped_by_hand():
    assert cortex.add_doom_die(doom(6, 10), 8).scene.doom == (6, 8, 10)
    assert cortex.step_doom_die(doom(6, 6), 6, 1).scene.doom == (6, 8)
    assert cortex.step_doom_die(doom(4, 6), 4, -1).scene.doom == (6,)
    with refused("off_ladder", "doom_above_d12", "P13"):
        cortex.step_doom_die(doom(12), 12, 1)
    with refused("not_held", "doom_lacks_die", "P13"):
        cortex.step_doom_die(doom(6), 8, 1)


def test_it_holds_thirty_dice_and_when_full_can_still_be_stepped_up():
    full = cortex.add_doom_die(doom(*[6] * 29), 6).scene
    with refused("doom_full", "", "P13"):
        cortex.add_doom_die(full, 6)
    with refused("doom_full", "", "P13"):
        cortex.buy_doom(hitched(1, 5, 5), full)
    assert cortex.buy_doom(hitched(1, 5, 5), full, step_up=6).scene.doom == (*[6] * 29, 8)


def test_each_bought_hitch_adds_a_die_of_its_size_for_a_point():
    result = cortex.buy_doom(hitched(1, 1, 5), doom(6, 6))
    assert (result.scene.doom, result.sheet.plot_points, result.sheet.aftermath) == ((6, 6, 8, 10), 3, None)


def test_after_a_botch_they_cost_nothing():
    result = cortex.buy_doom(hitched(1, 1, 1), doom())
    assert (result.scene.doom, result.sheet.plot_points) == ((6, 8, 10), 1)


def test_the_rest_can_still_be_bought_for_something_else():
    result = cortex.buy_doom(hitched(1, 1, 5), doom(), dice=(8,))
    assert (result.scene.doom, result.sheet.aftermath.hitched) == ((8,), (10,))
    with refused("no_hitches", "not_hitched", "P13"):
        cortex.buy_doom(result.sheet, result.scene, dice=(8,))
    sheet = cortex.buy_hitches(result.sheet, complication="Lost").sheet
    assert (sizes(sheet.complications), sheet.plot_points) == ({"Lost": 6}, 3)


def test_a_hitch_may_instead_step_up_a_doom_die_that_is_smaller_than_it():
    sheet, scene = hitched(1, 5, 1), doom(4, 6, 8)
    assert cortex.doom_steps(scene, 8) == (4, 6)
    result = cortex.buy_doom(sheet, scene, step_up=6)
    assert (result.scene.doom, result.sheet.plot_points, result.sheet.aftermath.hitched) == ((4, 8, 8), 2, (6,))
    for terms in ({"step_up": 8}, {"step_up": 6, "dice": (6,)}, {"step_up": 4, "count": 2}):
        with refused("illegal_choice", "doom_step", "P13"):
            cortex.buy_doom(sheet, scene, **terms)


@pytest.mark.parametrize("terms", [{"count": 0}, {"count": 3}, {"count": 1, "dice": (8, 10)}])
def test_only_the_hitches_that_were_rolled_can_be_bought(terms):
    with invalid("bad_hitch_count", "C25"):
        cortex.buy_doom(hitched(1, 1, 5), doom(), **terms)


def test_a_die_spent_on_a_roll_is_thrown_once_and_joins_each_test_that_is_not_yet_rolled_against():
    scene = doom(6, 6, 10)
    party = cortex.call_group_test([rook(RULES), wren(RULES)], opposition=faces(3, 4), difficulty="2d8").sheets
    result = spend(scene, "roll", 9, die=10, sheets=party)
    assert result.scene.doom == (6, 6)
    for sheet in result.sheets:
        assert (dice_in(sheet.test), sheet.test.difficulty, sheet.test.effect) == ([(8, 3), (8, 4), (10, 9)], 13, 8)
    assert len(result.sheets) == 2


def test_or_it_joins_a_reaction_that_is_yet_to_be_thrown():
    scene = scene_for(acting := replace(RULES, order="action"), doom=(6, 6, 10))
    opened = roll(rook(acting), 5, 5, 2, difficulty="2d4", scene=scene).sheet
    result = spend(scene, "roll", die=10, sheets=[opened])
    has(choose(result.sheet, against=(2, 3, 8), scene=result.scene), difficulty=11, success=False)


def test_it_joins_one_throw_of_a_contests_pool_and_not_the_next():
    terms = {"name": "Duke", "dice": "2d8", "complication": "Shamed", "gm_first": True}
    sheet = cortex.start_pool_contest(rook(RULES), opposition=faces(2, 2), **terms).sheet
    sheet = spend(doom(10), "roll", 5, die=10, sheets=[sheet]).sheet
    assert sheet.test.difficulty == 7
    assert dice_in(play(sheet, 4, 4, 2, against=(8, 8)).sheet.test) == [(8, 8), (8, 8)]


def test_no_die_is_spent_on_a_roll_that_it_cannot_join():
    tested = call(rook(RULES), 2, 2, difficulty="2d8")
    for sheet, reason in (
        (rook(RULES), "no_test_of"),
        (call(rook(RULES), difficulty=7), "no_gm_dice"),
        (roll(tested, 2, 3, 4).sheet, "already_rolled"),
    ):
        assert not cortex.can_oppose(sheet)
        with refused("no_test", reason, "P13"):
            spend(doom(6), "roll", 3, die=6, sheets=[sheet])
    assert cortex.can_oppose(tested)
    with invalid("nobody_opposed", "P13"):
        spend(doom(6), "roll", 3, die=6)


def test_a_die_makes_an_asset_or_a_complication_of_its_size_or_goes_for_a_reason():
    scene = doom(6, 10)
    assert sizes(spend(scene, "asset", die=10, name="Rubble").scene.assets) == {"Rubble": 10}
    assert sizes(spend(scene, "complication", die=10, name="Smoke").scene.complications) == {"Smoke": 10}
    result = spend(scene, "complication", die=10, name="Pinned", sheets=[rook(RULES)])
    assert (sizes(result.sheet.complications), result.scene) == ({"Pinned": 10}, doom(6))
    assert spend(doom(6), "reason", die=6, name="The lights fail").scene == doom()


def test_a_spend_that_makes_no_sense_is_refused():
    with refused("not_held", "doom_lacks_die", "P13"):
        spend(doom(6), "asset", die=8, name="Rubble")
    with invalid("doom_die_needed", "P13"):
        spend(doom(6), "asset", name="Rubble")
    with invalid("unknown_option", "P13"):
        spend(doom(6), "tea", die=6, name="Rubble")
    with invalid("one_holder", "P13"):
        spend(doom(6), "complication", die=6, name="Pinned", sheets=[rook(RULES), wren(RULES)])
    with invalid("no_complications", "P11"):
        spend(scene_for(rules(opposition="doom")), "complication", die=6, name="Pinned")


def test_2d12_end_the_scene():
    parts = {"assets": (cortex.SceneAsset("fog", "Fog", 6),), "complications": held(Smoke=8)}
    result = spend(doom(6, 12, 12, 12, **parts), "end_scene", sheets=[rook(RULES, status="out")])
    assert (result.scene, result.sheet.status) == (doom(6, 12), "active")
    with refused("not_held", "doom_lacks_die", "P13"):
        spend(doom(10, 12), "end_scene")


def test_an_sfxs_d6_goes_to_the_doom_pool_else_to_the_crisis_faced_else_to_the_newest():
    sfx = (cortex.Sfx("Reckless", costs=("doom",)),)
    assert cortex.use_sfx(rook(RULES, sfx=sfx), "Reckless", scene=crisis(doom(8), 4)).scene == crisis(doom(6, 8), 4)
    sheet, scene = rook(PLAIN, sfx=sfx), crisis(crisis(scene_for(PLAIN), 4), 4, name="Flood")

    def fed(sheet):
        return [each.dice for each in cortex.use_sfx(sheet, "Reckless", scene=scene).scene.challenges]

    assert fed(call(sheet, 2, challenge="Fire", scene=scene)) == [(4, 6), (4,)]
    assert fed(sheet) == [(4,), (4, 6)]
    assert told(cortex.use_sfx(sheet, "Reckless", scene=scene_for(PLAIN))) == ["sfx_cost"]


def test_p14_a_crisis_is_worn_down_as_c17_says_by_any_number_of_tests():
    sheet, scene = rook(PLAIN), crisis(scene_for(PLAIN), 6, 10)
    for shown, left in (((2, 2), (10,)), ((4,), (8,)), ((4,), ())):
        result = play(call(sheet, *shown, challenge="Fire", scene=scene), 3, 2, 3, scene=scene)
        sheet, scene = result.sheet, result.scene
        assert (scene.challenges[0].dice, scene.challenges[0].acted) == (left, ())
    assert scene.challenges[0].status == "overcome"


def test_p14_it_makes_no_attack():
    with invalid("crisis_has_no_attack", "P14"):
        cortex.challenge_attack(rook(PLAIN), crisis(scene_for(PLAIN), 6), "Fire", active_ids=(), force=True)


def test_p14_each_bought_hitch_adds_a_die_of_its_size_for_a_point():
    scene = crisis(scene_for(PLAIN), 6)
    result = cortex.buy_crisis_dice(hitched(1, 1, 5, ruleset=PLAIN), scene, "fire")
    assert (result.scene.challenges[0].dice, result.sheet.plot_points) == ((6, 8, 10), 3)
    with refused("challenge_over", "", "C17"):
        cortex.buy_crisis_dice(hitched(1, 1, 5), cortex.end_challenge(scene, "Fire").scene, "Fire")


def test_p14_the_hack_may_have_a_crisis_but_only_elsewhere_can_a_challenge_be_fed():
    sheet = examples.roll(mira(), 5, 1, 5, auto=True).sheet
    assert cortex.buy_crisis_dice(sheet, crisis(cortex.Scene(), 6), "Fire").scene.challenges[0].dice == (6, 10)
    with invalid("not_a_crisis", "P14"):
        cortex.buy_crisis_dice(sheet, troll(6), "Troll")
    assert cortex.buy_crisis_dice(hitched(5, 1, 5), troll(6), "Troll").scene.challenges[0].dice == (6, 10)
