"""Every page passes axe, light and dark, and fits a 320 px screen in Russian, whose words are the longest."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.urls import resolve, reverse

from sheets.cortex.pages.dialogs import DIALOGS
from tests.integrations.webhooks.conftest import new_receiver, receiver  # noqa: F401
from tests.support.pages import GROUPS, World

AUDIT = Path(__file__).with_name("audit.js").read_text()
# Tall, so that the tray lies over nothing: axe cannot judge the colour or the size of what is covered.
VIEWS = {"light": {"width": 1440, "height": 2000}, "dark": {"width": 320, "height": 4000}}


@pytest.fixture
def world(server, receiver):  # noqa: F811
    return World(receiver.url)


def open_browser(visit, person):
    page = visit("/healthz", person, locale="ru")
    page.add_init_script(f"{AXE_SCRIPT};\n{AUDIT}")
    return page


def views(page):
    """Shows the page in each theme, at that theme's size. Yields the theme, and whether the screen is narrow."""
    for theme, size in VIEWS.items():
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(size)
        yield theme, theme == "dark"


@pytest.mark.parametrize("group", GROUPS)
def test_a_group_of_pages_is_accessible_and_fits_a_small_phone(visit, world, group):
    browsers, faults, known = {}, [], {theme: [] for theme in VIEWS}
    for case in GROUPS[group]:
        if case.who not in browsers:
            browsers[case.who] = open_browser(visit, case.who and getattr(world, case.who))
        page = browsers[case.who]
        answer = page.goto(case.address(world))
        assert answer.status == case.status, case
        assert case.status == 404 or resolve(urlsplit(page.url).path).url_name == case.route, case
        assert page.locator("html").get_attribute("lang") == "ru"
        if case.then:
            case.then(page)
        for theme, narrow in views(page):
            found = page.evaluate("asked => audit.page(asked)", {"narrow": narrow, "known": known[theme]})
            known[theme] += found["kinds"]
            faults += [f"{case}, {theme}: {fault}" for fault in found["faults"]]
    assert not faults, "\n".join(faults)


def test_each_dialog_that_a_cortex_sheet_fetches_is_accessible_and_fits_a_small_phone(visit, world):
    page, faults = open_browser(visit, world.gm), []
    # Only someone who faces a test can give in, and the hack has no price list.
    sheets = {"give_in": world.tested, "buy_advance": world.veteran}
    page.goto(world.mira.path)
    for theme, narrow in views(page):
        for name in (*DIALOGS, "save_pool"):
            address = reverse("cortex-dialog", args=[sheets.get(name, world.mira).id, name])
            with page.expect_response(f"**{address}") as answer:
                page.evaluate("address => htmx.ajax('GET', address, {target: '#asked', swap: 'innerHTML'})", address)
            assert answer.value.ok, name
            found = page.locator("#asked[open]").evaluate("(dialog, narrow) => audit.dialog(narrow, dialog)", narrow)
            faults += [f"{name}, {theme}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
