import pytest
from hypothesis import given
from hypothesis import strategies as st

from dice.services import all_by_name, by_name, caseless, fold


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ёж", "еж"),
        ("Е\u0308ж", "Еж"),
        ("Zoé  Ann", "zoe\u0301\xa0ann "),
        ("L'épée", "L’Épée"),
        ("O´Hara", "O`Hara"),
        ("Ro\u200bpe\ufeff", "Ro\xadpe"),
        ("Cœur", "COEUR"),
        ("Jean–Luc", "Jean-Luc"),
        ("«Заря»", '"Заря"'),
        ("Ｒｏｐｅ", "rope"),
        ("Straße", "STRASSE"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_names_that_differ_only_by_keyboard_are_one(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(("one", "other"), [("Мой", "Мои"), ("Мои\u0306", "Мои"), ("Zoé", "Zoe"), ("An n", "Ann")])
def test_letters_and_accents_tell_names_apart(one, other):
    assert fold(one) != fold(other)


@pytest.mark.parametrize("name", ["\u200b", " \u2060\xa0\ufeff", "\u3164", "\u2800", "\u200d\ufe0f"])
def test_a_name_with_nothing_to_see_is_empty(name):
    assert fold(name) == ""
    assert by_name(["", "Rope"], name) is None
    assert by_name(["Rope", name], name) == name


@given(st.text())
def test_folding_is_settled_in_one_pass_and_never_parts_what_a_key_joins(name):
    assert fold(fold(name)) == fold(name) == fold(caseless(name))


def test_the_closest_spelling_wins():
    names = ["Ёж", "Еж", "еж"]
    assert [all_by_name(names, name) for name in ("еж", "ЕЖ", "ёж", "е\u200bж")] == [["еж"], names[1:], ["Ёж"], names]
