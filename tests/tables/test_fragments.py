import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.utils import translation
from django.utils.safestring import SafeString

from tables import fragments
from tables.models import Table


def drawing(source):
    template = Template("{% load i18n acting pure %}" + source)
    return lambda **values: template.render(Context(values))


def test_a_fragment_is_drawn_once_for_the_same_values():
    store, drawn = fragments.Fragments(), []
    for values in ([1], [2], [1]):
        store.recall(values, lambda values=values: drawn.append(values) or "markup")
    assert drawn == [[1], [2]]


def test_values_that_are_equal_but_draw_differently_are_kept_apart():
    draw = drawing("{% pure value %}{{ value }}{% endpure %}")
    values = (1, True, "1", SafeString("<b>"), "<b>")
    assert [draw(value=value) for value in values] == ["1", "True", "1", "<b>", "&lt;b&gt;"]


def test_each_language_has_its_own_fragments():
    draw = drawing("{% pure %}{% get_current_language as code %}{{ code }}{% endpure %}")
    with translation.override("ru"):
        assert draw() == "ru"
    assert draw() == "en"


@pytest.mark.parametrize("inside", ["{{ secret }}", "{% if secret %}x{% endif %}", "{{ table.name }}"])
def test_reading_what_a_fragment_was_not_given_is_an_error(inside):
    with pytest.raises(TemplateSyntaxError, match="pure tag"):
        drawing("{% pure table %}" + inside + "{% endpure %}")(secret="hush", table=Table(name="hush"))


def test_a_fragment_can_act_on_a_model():
    draw = drawing('{% pure table %}{% act table "cortex/rest" %}{% endpure %}')
    assert [draw(table=Table(id=id)) for id in "ab"] == [f'hx-post="/do/campaigns/{id}/cortex/rest/"' for id in "ab"]


def test_the_store_stays_bounded():
    store = fragments.Fragments()
    for number in range(50):
        store.recall(number, lambda: "x" * (fragments.MAX_CHARACTERS // 10))
    assert len(store.drawn) <= 11
