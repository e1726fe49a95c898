"""A real Chromium against the real server."""

import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.presses import PRESS_CLOCK
from tests.support.programs import require

expect.set_options(timeout=15_000)

# The shell is the same engine without the window, which a whole Chromium builds anew for every visitor.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
SIZES = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1440, "height": 900}}
# Chromium and htmx report every 4xx answer and cut connection to the console; refusals and restarts are meant.
EXPECTED_NOISE = (
    "the server responded with a status of 4",
    "Response Status Error Code 4",
    "net::ERR_",
    "htmx:sendError",
    "htmx:afterRequest",
    # An update is rendered from the latest rows, so it may hold a card whose place only the next one brings.
    "htmx:oobErrorNoTarget",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if "visit" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def chromium(playwright):
    names = (os.environ.get("STEPDICE_CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, "no Chromium: put one on PATH or set STEPDICE_CHROMIUM")
    browser = playwright.chromium.launch(executable_path=path)
    yield browser
    browser.close()


@pytest.fixture
def visit(chromium, server):
    """Opens a path in a browser of its own, as a person or a newcomer. Any console error fails the test.

    `page.loads` counts full page loads. An error that a test brings about is named in `tolerates`.
    """
    contexts, errors = [], []

    def open_page(path="/", person=None, *, size="phone", tolerates=None, **options):
        def note(error):
            if not (tolerates and tolerates in error):
                errors.append(error)

        def read_console(message):
            if message.type == "error" and not any(noise in message.text for noise in EXPECTED_NOISE):
                note(message.text)

        # `intercept` cannot see a page that a service worker fetches, so only the tests of that worker have one.
        usual = {"viewport": SIZES[size], "locale": "en", "reduced_motion": "reduce", "service_workers": "block"}
        options = usual | options
        context = chromium.new_context(base_url=server.url, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(PRESS_CLOCK)
        if person:
            session = person.browser.cookies[settings.SESSION_COOKIE_NAME].value
            context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": server.url}])
        page = context.new_page()
        page.loads = 0
        page.on("domcontentloaded", lambda _: setattr(page, "loads", page.loads + 1))
        page.on("console", read_console)
        page.on("pageerror", lambda error: note(str(error)))
        page.on("response", lambda r: r.status >= 500 and note(f"{r.status} from {r.url}"))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
