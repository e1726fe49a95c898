"""Dice as inline SVG. Each shape is defined once, in the page's sprite, and sized and coloured by CSS."""

from functools import cache, lru_cache
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext, pgettext_lazy


class Shape(NamedTuple):
    """A die on a 48-unit square."""

    outline: str
    shade: str
    middle: int  # The height at which a label has the most room.


SHAPES = {
    4: Shape("M24 3 46.5 43h-45z", "M1.5 43l7-4h31l7 4z", 29),
    6: Shape("M9 6h30l3 3v30l-3 3H9l-3-3V9z", "M42 9v30l-3 3H9l-3-3 2-1.5h29.5V8L39 6z", 24),
    8: Shape("M24 1.5 46.5 24 24 46.5 1.5 24z", "M1.5 24 24 40l22.5-16L24 46.5z", 23),
    10: Shape("M24 1.5 43 24l2 10-21 12L3 34l2-10z", "M3 34l21 6 21-6-21 12z", 27),
    12: Shape("M24 2.5 46 18.5 37.5 44.5h-27L2 18.5z", "M46 18.5l-8.5 26h-27L2 18.5 13.5 40h21z", 25),
    20: Shape("M13 4.5h22L46.5 24 35 43.5H13L1.5 24z", "M1.5 24 15 38.5h18L46.5 24 35 43.5H13z", 23),
}
# A typed pool may hold a size that has no solid of its own.
TOKEN = Shape("M24 3a21 21 0 1 0 0 42 21 21 0 0 0 0-42z", "", 24)

FACE_NAMES = {
    "": pgettext_lazy("rolled die", "%(die)s shows %(value)s"),
    "total": pgettext_lazy("rolled die", "%(die)s shows %(value)s, in the total"),
    "effect": pgettext_lazy("rolled die", "%(die)s shows %(value)s, the effect die"),
    "hitch": pgettext_lazy("rolled die", "%(die)s shows %(value)s, a hitch"),
    "success": pgettext_lazy("rolled die", "%(die)s shows %(value)s, a success"),
    "unused": pgettext_lazy("rolled die", "%(die)s shows %(value)s, unused"),
    "opposed": pgettext_lazy("rolled die", "the opposition's %(die)s shows %(value)s"),
}
# A seal on the die's corner tells its role without colour.
WAX = "M40 -.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z"
SEALS = {
    "total": (WAX, "M40 4v8M36 8h8"),
    "effect": ("M39-3l3.6 7.3 8 1.2-5.8 5.6 1.4 8L39 15.3l-7.2 3.8 1.4-8-5.8-5.6 8-1.2z", ""),
    "hitch": (WAX, "M37 5l6 6M43 5l-6 6"),
    "success": (WAX, "M36.5 8.5 39 11l4.5-5.5"),
}


def _label(size: int | str, usage: bool) -> str:
    wording = pgettext("usage die", "Ud%(size)s") if usage else pgettext("die size", "d%(size)s")
    return wording % {"size": size}


def _shape(size: int | str) -> tuple[int, Shape]:
    return (size, SHAPES[size]) if isinstance(size, int) and size in SHAPES else (0, TOKEN)


# The language is an argument only to keep each language's markup apart in the cache.
@lru_cache(maxsize=256)
def _die(size: int | str, usage: bool, language: str | None) -> SafeString:
    label = _label(size, usage)
    prefix = label.removesuffix(str(size))
    key, shape = _shape(size)
    # A usage die's longer prefix goes above the number, except on the triangle, which has no room there.
    if usage and size != 4:
        text = format_html(
            '<text x="24" y="{}"><tspan>{}</tspan></text><text x="24" y="{}">{}</text>',
            *(shape.middle - 4, prefix, shape.middle + 11, size),
        )
    else:
        text = format_html('<text x="24" y="{}"><tspan>{}</tspan>{}</text>', shape.middle + 7, prefix, size)
    return format_html(
        '<svg class="die d{}{}" viewBox="0 0 48 48" role="img" aria-label="{}"><use href="#shape-d{}"/>{}</svg>',
        *(size, " usage" if usage else "", label, key, text),
    )


@lru_cache(maxsize=2048)
def _face(size: int, value: int, role: str, language: str | None) -> SafeString:
    key, shape = _shape(size)
    name = FACE_NAMES[role] % {"die": _label(size, usage=False), "value": value}
    seal = format_html('<use class="seal" href="#seal-{}"/>', role) if role in SEALS else ""
    # Three or four digits fit only in smaller type.
    small, drop = (SafeString(f' font-size="{54 // len(str(value))}"'), 6) if value > 99 else ("", 8)
    return format_html(
        '<svg class="face d{}{}" viewBox="0 0 48 48" role="img" aria-label="{}">'
        '<use href="#shape-d{}"/><text x="24" y="{}"{}>{}</text>{}</svg>',
        *(size, f" {role}" if role else "", name, key, shape.middle + drop, small, value, seal),
    )


def die(size: int | str, usage: bool = False) -> SafeString:
    """A die's size: an outline with its label. The percentile die's is "%"."""
    return _die(size if size == "%" else int(size), bool(usage), get_language())


def face(size: int | str, value: int | str, role: str | None = "") -> SafeString:
    """A rolled die: filled, with its number and the part that it plays in the result."""
    return _face(int(size), int(value), role or "", get_language())


@cache
def dice_shapes() -> SafeString:
    """What `die` and `face` point to, for the page's sprite."""
    shapes = format_html_join(
        "",
        '<g id="shape-d{}"><path d="{}"/><path d="{}" fill="currentColor" stroke="none" opacity=".18"/></g>',
        ((size, shape.outline, shape.shade) for size, shape in {**SHAPES, 0: TOKEN}.items()),
    )
    seals = format_html_join(
        "", '<g id="seal-{}"><path d="{}"/><path d="{}"/></g>', ((role, *paths) for role, paths in SEALS.items())
    )
    return format_html("<defs>{}{}</defs>", shapes, seals)
