"""Worked examples of P17."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, choose, faces, has, sizes
from tests.dice.cortex.kit import invalid, picking, play, refused, roll, rook, rules, told

RULES = rules(hero_dice=True, complications=True)


def opened(*shown, difficulty=11, **changes):
    return roll(rook(RULES, **{"hero_dice": (6, 8)} | changes), *shown, difficulty=difficulty).sheet


def throw(sheet, die, face):
    return cortex.roll_hero_die(sheet, die, roller=faces(face)).sheet


@pytest.mark.parametrize(
    ("difficulty", "shown", "banked"),
    [("d4 d12", (4, 2), 4), ("d4 d12", (2, 3), 12), ("d10 d6", (3, 3), 10), ("d6 d10", (3, 3), 10), (3, (), 6)],
)
def test_a_heroic_success_banks_one_die_of_the_size_that_shows_highest(difficulty, shown, banked):
    result = choose(roll(rook(RULES), 8, 10, 2, difficulty=difficulty, against=shown).sheet, total=(0, 1))
    assert result.outcome["heroic"] > 1
    assert (result.sheet.hero_dice, result.outcome["effect"] > result.outcome["base_effect"]) == ((banked,), True)


@pytest.mark.parametrize(("difficulty", "banked"), [(5, (6,)), (6, ()), (None, ())])
def test_it_takes_a_margin_of_five(difficulty, banked):
    assert play(rook(RULES), 5, 2, 5, difficulty=difficulty).sheet.hero_dice == banked


def test_an_action_banks_from_the_reaction():
    sheet = rook(replace(RULES, order="action"))
    assert play(sheet, 8, 10, 2, difficulty="d4 d12", against=(2, 3)).sheet.hero_dice == (12,)


@pytest.mark.parametrize(("face", "total", "success"), [(1, 10, False), (2, 12, True)])
def test_a_point_rolls_it_and_adds_its_face_but_a_one_adds_nothing_and_is_no_hitch(face, total, success):
    sheet = opened(5, 5, 2)
    at_once = cortex.choose(sheet, opposition=faces(), hero=(8, faces(face)))
    for result in (at_once, choose(throw(sheet, 8, face))):
        has(result, total=total, effect=6, success=success, hitches=0)
        assert (result.sheet.hero_dice, result.sheet.plot_points) == ((6,), 0)


def test_it_can_make_a_success_heroic_and_so_bank_another():
    assert choose(throw(opened(5, 2, 5), 8, 6)).sheet.hero_dice == (6, 6)


def test_it_stays_as_it_fell_when_the_pool_is_thrown_again():
    sheet = throw(opened(2, 2, 2, sfx=(cortex.Sfx("Again", benefits=("reroll",)),)), 8, 3)
    has(choose(cortex.reroll(sheet, "Again", roller=faces(5, 5, 2)).sheet), total=13)


def test_what_cannot_take_a_hero_die():
    for sheet, die, code, reason, rule in (
        (opened(5, 5, 2), 10, "not_held", "hero_die_not_held", "P17"),
        (throw(opened(5, 5, 2, plot_points=2), 6, 2), 8, "illegal_choice", "one_hero_die", "P17"),
        (opened(1, 1, 1), 8, "illegal_choice", "hero_die_after_botch", "P17"),
        (opened(5, 5, 2, plot_points=0), 8, "not_enough_plot_points", "", "C24"),
        (replace(opened(5, 5, 2), ruleset=rules()), 8, "invalid", "no_hero_dice", "P17"),
    ):
        assert die not in cortex.hero_choices(sheet)
        with refused(code, reason, rule):
            throw(sheet, die, 2)
    assert cortex.hero_choices(opened(5, 5, 2)) == (6, 8)


def test_the_point_of_a_hinder_cannot_roll_it():
    picks = picking(moves=(cortex.SetMove("skills", "hinder"),))
    with refused("not_enough_plot_points", "hinder_plot_point", "C6"):
        throw(roll(rook(RULES, hero_dice=(8,), plot_points=0), 5, 2, 2, picks=picks).sheet, 8, 2)


def test_a_failure_that_it_could_turn_waits_for_the_player():
    assert cortex.needs_choice(opened(2, 2, 1), borrowed=True)
    assert not cortex.needs_choice(opened(2, 2, 1, difficulty=12), borrowed=True)


def test_a_sheet_holds_twenty():
    full = cortex.add_hero_die(rook(RULES, hero_dice=(8,) * 19), 4).sheet
    with invalid("too_many_hero_dice", "P17"):
        cortex.add_hero_die(full, 6)
    result = play(full, 8, 10, 2, difficulty=3)
    assert (result.sheet.hero_dice, told(result)) == ((4, *[8] * 19), ["hero_dice_full"])


def test_another_ruleset_banks_none_but_lets_an_old_one_go():
    sheet = rook(rules(), hero_dice=(8,))
    assert play(sheet, 8, 10, 2, difficulty=3).sheet.hero_dice == (8,)
    assert cortex.remove_hero_die(sheet, 8).sheet.hero_dice == ()
    with invalid("no_hero_dice", "P17"):
        cortex.add_hero_die(sheet, 8)


def test_a_kept_failure_is_reopened_for_one_though_no_die_is_left_to_buy():
    sheet = roll(call(rook(RULES, hero_dice=(8,)), difficulty=11, complication="Lost"), 5, 5, 1).sheet
    settled = choose(sheet)
    assert sizes(settled.sheet.complications) == {"Lost": 4}
    assert cortex.reopen(settled.sheet, cortex.kept_roll(sheet, settled)).sheet == sheet
