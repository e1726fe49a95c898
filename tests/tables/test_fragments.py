from django.utils import translation
from django.utils.safestring import SafeString

from tables import fragments


def test_a_fragment_is_drawn_once_for_the_same_values():
    store, drawn = fragments.Fragments(), []
    for values in ([1], [2], [1]):
        store.recall(values, lambda values=values: drawn.append(values) or "markup")
    assert drawn == [[1], [2]]


def test_values_that_are_equal_but_render_differently_are_kept_apart():
    store, values = fragments.Fragments(), (1, True, "1", SafeString("<b>"), "<b>")
    assert [store.recall(value, lambda place=place: str(place)) for place, value in enumerate(values)] == list("01234")


def test_each_language_has_its_own_fragments():
    store = fragments.Fragments()
    with translation.override("ru"):
        assert store.recall(1, translation.get_language) == "ru"
    assert store.recall(1, translation.get_language) == "en"


def test_the_store_stays_bounded():
    store = fragments.Fragments()
    for number in range(50):
        store.recall(number, lambda: "x" * (fragments.MAX_CHARACTERS // 10))
    assert len(store.drawn) <= 11
