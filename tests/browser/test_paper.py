"""Sheets as they are printed."""

import re

from django.utils import translation
from playwright.sync_api import expect

from sheets.cortex.presets import PRESETS
from sheets.games import GAMES
from tests.support.long_sheet import longest


def pages_of(page, paths):
    counts = {}
    for name, path in paths.items():
        page.goto(path)
        for paper in ("A4", "Letter"):
            counts[name, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    return counts


def test_each_sheet_prints_on_one_page_filled_or_blank(visit, ann):
    with translation.override("ru"):
        filled = {key: game.examples()[0] for key, game in GAMES.items()}
        # The presets with the longest sheets.
        filled |= {key: PRESETS[key].examples()[0] for key in ("values", "supers")}
    paths = {f"filled {key}": ann.makes(each).path for key, each in filled.items()}
    paths |= {f"blank {key}": f"/blank/{key}/" if key in GAMES else f"/blank/cortex/?ruleset={key}" for key in filled}
    counts = pages_of(visit("/blank/cortex/", ann, size="desktop", locale="ru"), paths)
    assert counts == dict.fromkeys(counts, 1)


def test_nineteen_skills_print_on_one_page_in_ink_with_no_controls(visit, ann):
    long = ann.makes(longest())
    page = visit(long.path, ann, locale="ru", color_scheme="dark")
    counts = pages_of(page, {"blank": f"/blank/cortex/?character={long.id}", "filled": long.path})
    assert counts == dict.fromkeys(counts, 1)
    page.emulate_media(media="print")
    expect(page.locator("#traits .trait:visible")).to_have_count(3 + 12 + 19 + 2)
    expect(page.locator("button:not(.pip):visible")).to_have_count(0)
    expect(page.locator(".sheet > .paper")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("h1")).to_have_css("color", "rgb(42, 33, 25)")
