"""Ordinary dice: what a line means, and what it comes to."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dice.services import Invalid, PhysicalRoller, RandomRoller, ordinary


@pytest.mark.parametrize(
    ("typed", "notation", "faces", "total", "label"),
    [
        ("d20+3", "d20+3", [17], 20, ""),
        ("  2 D 6 − 1 ", "2d6-1", [3, 4], 6, ""),
        ("2К6–1", "2d6-1", [1, 1], 1, ""),
        ("1д8 + 2к4 - д6 + 1", "d8+2d4-d6+1", [8, 1, 2, 6], 6, ""),
        ("4d6kh3", "4d6kh3", [1, 5, 3, 6], 14, ""),
        ("4d6k3", "4d6kh3", [2, 2, 2, 2], 6, ""),
        ("4d6 dl1 Strength", "4d6kh3", [1, 5, 3, 6], 14, "Strength"),
        ("2d20KL+1", "2d20kl1+1", [4, 19], 5, ""),
        ("3d6dh", "3d6kl2", [6, 1, 2], 3, ""),
        ("2d6kl2", "2d6", [6, 1], 7, ""),
        ("d%", "d100", [100], 100, ""),
        ("d00", "d100", [7], 7, ""),
        ("3d6 * 10 gold", "3d6×10", [1, 2, 3], 60, "gold"),
        ("d6*10+d6", "d6×10+d6", [4, 2], 42, ""),
        ("-d4-2", "-d4-2", [3], -5, ""),
        ("3+d3", "3+d3", [3], 6, ""),
        ("d20+3 damage", "d20+3", [1], 4, "damage"),
        ("к20+3 к атаке", "d20+3", [1], 4, "к атаке"),
        ("d20+3 d'attaque", "d20+3", [1], 4, "d'attaque"),
        ("2d6 khopesh", "2d6", [1, 2], 3, "khopesh"),
        ("d20 - save vs 15", "d20", [1], 1, "save vs 15"),
        ("d8: AK-47", "d8", [1], 1, "AK-47"),
        ("2d6 # 3 goblins, sword +1", "2d6", [1, 2], 3, "3 goblins, sword +1"),
        ("２ｄ６ ＋ １", "2d6+1", [1, 2], 4, ""),
        ("d20 + -2", "d20-2", [5], 3, ""),
        ("dé20+1 dégâts", "d20+1", [5], 6, "dégâts"),
        ("2 dés 6 + 1 dé 4", "2d6+d4", [1, 2, 3], 6, ""),
        ("1K20 DC15", "d20", [5], 5, "DC15"),
        ("3d6x10", "3d6×10", [1, 2, 3], 60, ""),
        ("1к6 х 1 000 зм", "d6×1000", [2], 2000, "зм"),
        ("2d20kh1 with advantage", "2d20kh1", [2, 9], 9, "with advantage"),
        ("d20 # advantage", "d20", [2], 2, "advantage"),
        ("\u200bd6\xa0+\xa01", "d6+1", [1], 2, ""),
    ],
)
def test_a_line_is_read_and_added_up(typed, notation, faces, total, label):
    formula = ordinary.parse(typed)
    assert (formula.notation, formula.label) == (notation, label)
    assert ordinary.roll(formula, roller=PhysicalRoller(faces)).total == total


@pytest.mark.parametrize(
    ("typed", "reason", "part"),
    [
        ("", "without_dice", None),
        ("3+4", "without_dice", None),
        ("attack d20", "dice_first", "attack"),
        ("Épée longue 1d8+1", "dice_first", "Épée longue"),
        ("2W6", "unreadable", "2W6"),
        ("2d", "unreadable", "2d"),
        ("d20+", "unreadable", "d20+"),
        ("d20 + STR", "unreadable", "+ STR"),
        ("d6!", "unreadable", "d6!"),
        ("d6²", "unreadable", "d6²"),
        ("d6 / 2", "unreadable", "/ 2"),
        ("3d6 x6", "times", "3d6 x6"),
        ("d6 ✕ 10", "unreadable", "✕ 10"),
        ("2d6+1*10", "unreadable", "1*10"),
        ("d6+1.5", "unreadable", "1.5"),
        ("d20 >= 15", "unreadable", ">= 15"),
        ("d20 adv", "keeping_in_words", "adv"),
        ("4d6 drop lowest", "keeping_in_words", "drop lowest"),
        ("к20+2 с помехой", "keeping_in_words", "помехой"),
        ("4d6 sans le plus bas", "keeping_in_words", "sans le plus"),
        ("4d6 r1", "unreadable", "r1"),
        ("0d6", "unreadable", "0d6"),
        ("2d6 3 goblins", "ambiguous", "3"),
        ("d6+1,5", "ambiguous", "5"),
        ("2d8 d6", "ambiguous", "d6"),
        ("d20 attack +3", "ambiguous", "+3"),
        ("d8 slashing and 2d6 fire", "ambiguous", "2d6"),
        ("к20+3 к 5 уровню", "spaced", "3 к 5"),
        ("d20+3 d8", "spaced", "3 d8"),
        ("d8 damage x2", "ambiguous", "x2"),
        ("к20 плюс 3", "ambiguous", "плюс 3"),
        ("d66", "d66", "d66"),
        ("999999d6", "too_many_dice", "999999d6"),
        ("60d6+41d4", "too_many_dice", "60d6+41d4"),
        ("d20+d1001", "sides", "d1001"),
        ("d1", "sides", "d1"),
        ("d6+10001", "number_too_large", "10001"),
        ("2d6kh3", "keeps", "2d6kh3"),
        ("2d6dl2", "keeps", "2d6dl2"),
        ("d6" + "+1" * 9 + "+2", "too_many_terms", "2"),
        ("9" * 201, "too_long", None),
    ],
)
def test_what_is_unreadable_ambiguous_or_too_much_is_refused_with_its_part(typed, reason, part):
    with pytest.raises(Invalid) as refused:
        ordinary.parse(typed)
    assert (refused.value.reason, refused.value.details.get("part")) == (f"notation_{reason}", part)


def test_dropped_and_subtracted_dice_are_marked_in_the_order_thrown():
    result = ordinary.roll(ordinary.parse("3d6kh2-d4"), roller=PhysicalRoller([2, 5, 2, 4]))
    assert result.as_dict()["dice"] == [
        {"die": 6, "face": 2},
        {"die": 6, "face": 5},
        {"die": 6, "face": 2, "dropped": True},
        {"die": 4, "face": 4, "subtracted": True},
    ]


def test_the_longest_notation_can_be_read_back():
    formula = ordinary.parse("-10d1000dl*9999" * ordinary.MAX_TERMS)
    assert ordinary.parse(formula.notation) == formula


PIECES = ["d", "к", "2d6", "d20", "4d6", "1", "0", "30", "%", "+", "-", "−", "*", " ", "k", "kl", "dh", "#", "x", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
def test_any_line_is_refused_or_read_as_its_own_notation_is(typed):
    try:
        formula = ordinary.parse(typed)
    except Invalid:
        return
    assert ordinary.parse(formula.notation).terms == formula.terms
    assert 1 <= len(ordinary.roll(formula, roller=RandomRoller()).dice) <= ordinary.MAX_DICE
