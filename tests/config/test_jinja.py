"""The environment that every template is rendered in."""

from html import unescape

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.template import engines
from django.utils import translation
from jinja2 import UndefinedError, nodes

from config.jinja import environment
from core import template_helpers

TYPED = '<b class="x">100%</b>'


def render(source, **context):
    return engines["jinja2"].from_string(source).render(context)


@pytest.fixture(scope="module")
def parsed():
    env = engines["jinja2"].env
    return {name: env.parse(env.loader.get_source(env, name)[0], name) for name in env.list_templates()}


def test_the_sources_indentation_is_dropped_and_a_values_is_kept():
    source = "<p>\n  {% if text %}\n    <b>a</b>\n    <textarea>{{ text }}</textarea>\n  {% endif %}\n</p>"
    assert render(source, text="one\n  two") == "<p>\n<b>a</b>\n<textarea>one\n  two</textarea>\n</p>"


@pytest.mark.parametrize(
    "source",
    [
        "{{ name }}",
        "{{ name|linebreaksbr }}",
        "{{ name|capfirst }}",
        "{{ _('Remove: %(name)s', name=name) }}",
        "{% trans %}Remove: {{ name }}{% endtrans %}",
        "{% from 'core/macros.html' import remove_button %}{{ remove_button(name, 'data-drops') }}",
    ],
)
def test_typed_text_is_escaped_once(source):
    html = render(source, name=TYPED)
    assert TYPED in unescape(html)
    assert "<b " not in html
    assert '"x"' not in html


def test_a_missing_value_may_be_tested():
    assert render("{% if missing or row.missing %}yes{% else %}no{% endif %}", row={}) == "no"


@pytest.mark.parametrize("source", ["{{ missing }}", "{{ missing.name }}", "{% for each in missing %}{% endfor %}"])
def test_any_other_use_of_a_missing_value_is_an_error(source):
    with pytest.raises(UndefinedError):
        render(source)


def test_an_imported_macro_speaks_each_readers_language():
    source = "{% from 'core/macros.html' import cancel_button %}{{ cancel_button() }}"
    for language, word in [("fr", "Annuler"), ("en", "Cancel")]:
        with translation.override(language):
            assert word in render(source)


def test_an_imported_template_computes_nothing_outside_its_macros(parsed):
    """It runs once, so a translation set there would stay in its first reader's language."""
    imports = (each for tree in parsed.values() for each in tree.find_all((nodes.Import, nodes.FromImport)))
    for name in {each.template.value for each in imports}:
        outside = [node for node in parsed[name].body if not isinstance(node, nodes.Macro)]
        assert not any(node.find(nodes.Call) for node in outside), name


def test_every_template_compiles(parsed):
    for name in parsed:
        engines["jinja2"].get_template(name)


def test_two_helpers_cannot_share_a_name(monkeypatch):
    monkeypatch.setitem(template_helpers.GLOBALS, "die", str)
    with pytest.raises(ImproperlyConfigured, match="named die"):
        environment()
