import re
from xml.etree import ElementTree

import pytest
from django.template import engines
from django.utils import translation

from core import icons
from tables import dice_svg


def render(source, **context):
    return ElementTree.fromstring(engines["jinja2"].from_string(source).render(context))


def targets(svg):
    return [use.get("href") for use in svg.iter("use")]


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


@pytest.mark.parametrize("size", [4, 6, 8, 10, 12, 20, 100])
@pytest.mark.parametrize(("usage", "prefix"), [(False, "d"), (True, "Ud")])
def test_a_die_shows_and_speaks_its_size(size, usage, prefix):
    svg = render("{{ die(size, usage=usage) }}", size=size, usage=usage)
    assert "".join(svg.itertext()) == svg.get("aria-label") == f"{prefix}{size}"


def test_each_size_has_a_silhouette_of_its_own():
    assert len({dice_svg.SHAPES[size].outline for size in (4, 6, 8, 10, 12, 20)}) == 6


def test_a_face_shows_its_number_and_speaks_its_size_and_role():
    svg = render("{{ face(8, 1, 'hitch') }}")
    assert "".join(svg.itertext()) == "1"
    assert svg.get("aria-label") == "d8 shows 1, a hitch"
    assert svg.get("class") == "face d8 hitch"


def test_roles_differ_by_more_than_colour():
    roles = ["", "total", "effect", "hitch", "success"]
    assert len({tuple(targets(render("{{ face(6, 5, role) }}", role=role))) for role in roles}) == len(roles)


def test_the_sprite_holds_every_shape_that_a_page_points_to():
    used = [icons.icon(name) for name in icons.ICONS]
    used += [dice_svg.face(size, 1, role) for size in (3, *dice_svg.SHAPES) for role in dice_svg.FACE_NAMES]
    sprite = ElementTree.fromstring(f"<svg>{dice_svg.dice_shapes()}{icons.icon_symbols()}</svg>")
    held = {element.get("id") for element in sprite.iter()}
    assert set(re.findall(r'href="#([^"]+)"', "".join(used))) <= held


def test_a_die_cached_in_one_language_is_not_shown_in_another(monkeypatch):
    dice_svg.die(8, usage=True)
    monkeypatch.setattr(dice_svg, "pgettext", lambda context, message: "<К>%(size)s")
    with translation.override("uk"):
        assert render("{{ die(8, usage=true) }}").get("aria-label") == "<К>8"


def test_a_misspelt_icon_is_an_error_rather_than_a_blank():
    with pytest.raises(ValueError, match="no icon named 'pluss'"):
        icons.icon("pluss")
