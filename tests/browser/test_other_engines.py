"""The main path in Firefox, and in WebKit, which is the engine of every browser on an iPhone."""

from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys

from config.bundles import BUNDLES
from tests.support.engines import firefox, webkit
from tests.support.evening import LoadedDice
from tests.support.presses import PRESS_CLOCK

pytestmark = pytest.mark.browser

# Neither driver tells of a page's errors, so each page notes its own where the next one finds them.
NOTE_ERRORS = """
sessionStorage.errors ??= "";
const note = (error) => (sessionStorage.errors += `${location.pathname}: ${error}\\n`);
addEventListener("error", (event) => note(event.message ?? `${event.target.outerHTML} did not load`), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} was broken`));
addEventListener("htmx:responseError", (event) => note(event.detail.error));
addEventListener("htmx:swapError", (event) => note(event.detail.error));
"""


@pytest.fixture(params=[firefox, webkit])
def open_window(request, server, settings, monkeypatch, tmp_path, tmp_path_factory):
    """Opens an address in a browser of its own. An error in any of its pages' scripts fails the test."""
    (tmp_path / f"{tmp_path.name}.js").write_text(PRESS_CLOCK + NOTE_ERRORS)
    settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, tmp_path]
    monkeypatch.setitem(BUNDLES, "head", (f"{tmp_path.name}.js", *BUNDLES["head"]))
    windows = []
    with ExitStack() as stack:

        def open_one(address):
            windows.append(stack.enter_context(request.param(tmp_path_factory.mktemp("browser"))))
            windows[-1].go(address)
            return windows[-1]

        yield open_one
        assert [window.run("return sessionStorage.errors") for window in windows] == [""] * len(windows)


def test_a_player_joins_rolls_and_edits_while_the_gm_watches(open_window, server, monkeypatch):
    screen = open_window(f"{server.url}/campaigns/new/")
    screen.type("#founding #name", "The Salt Road")
    screen.type("#your-name", "Greta")
    screen.click("#founding [type=submit]")
    screen.sees("#heading h1", "The Salt Road")
    screen.run("window.neverReloaded = true")

    phone = open_window(screen.run("return document.getElementById('invite-link').value"))
    phone.type("#your-name", "Ann")
    phone.click("#joining [name=make]")
    phone.type("#creation #name", "Mira")
    phone.click("#creation [type=submit]")
    phone.sees("#heading h1", "Mira")
    screen.sees("[id^=card-]", "Mira")

    for name in ("Far from home", "Agility", "Freedom"):
        phone.click("#traits label.pick", name)
    LoadedDice(monkeypatch).will_show(5, 6, 2)
    phone.click("#roll")
    phone.sees(".result", "11")
    screen.sees("#log > li", "Far from home")

    phone.click("#heading a[href$='/edit/']")
    phone.type("textarea#name", f"{Keys.END} Voss{Keys.ENTER}")
    screen.sees("[id^=card-]", "Mira Voss")
    phone.click("#heading a.primary")
    phone.sees("#roll")
    phone.sees("#heading h1", "Mira Voss")

    screen.type("#message", "The planks groan.")
    screen.click("#say [type=submit]")
    phone.sees("#log > li", "The planks groan.")
    assert screen.run("return window.neverReloaded")
