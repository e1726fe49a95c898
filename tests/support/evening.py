"""What every evening at the table begins with. Nothing here reads a word, so it serves in any language."""

from collections import deque
from contextlib import contextmanager
from types import SimpleNamespace

from playwright.sync_api import expect

from dice.roller import PhysicalRoller, RandomRoller

# A label clicks its input in turn, and Enter clicks a form's button: a press of the pointer is one of each.
COUNT_PRESSES = """
window.countsPresses ??= !addEventListener(
    "pointerdown", () => sessionStorage.presses = +(sessionStorage.presses ?? 0) + 1, true)
"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def start_campaign(screen, name, *, game, gm_name=None):
    """From the home page to the new campaign's dashboard. Returns the invitation link. A newcomer gives `gm_name`."""
    screen.locator("main a[href^='/campaigns/new/']").first.click()
    screen.wait_for_url("**/campaigns/new/*")
    screen.locator("#founding #name").fill(name)
    if gm_name:
        screen.locator("#your-name").fill(gm_name)
    screen.locator(f"#founding .choice[data-game={game}]").click()
    screen.locator("#founding [type=submit]").click()
    screen.wait_for_url(lambda url: "/campaigns/new/" not in url)
    screen.locator("#heading [data-opens=invite]").click()
    expect(screen.locator("#invite img")).to_be_visible()
    link = screen.locator("#invite-link").input_value()
    screen.locator("#invite [data-closes]").click()
    return link


def join(page, name, *, take=None):
    """From the invitation to the page that makes a character, or to the sheet of the prepared one named `take`."""
    page.locator("#your-name").fill(name)
    page.locator("#joining [name=take]" if take else "#joining [name=make]").filter(has_text=take).click()
    page.wait_for_url("**/characters/*/" if take else "**/new/**")


def create_character(page, name):
    """Names the character on the creation page and opens its sheet. Returns its id."""
    page.locator("#creation #name").fill(name)
    page.locator("#creation [type=submit]").last.click()
    page.wait_for_url("**/characters/*/")
    return page.url.split("/")[-2]


@contextmanager
def counting_clicks(page):
    """Yields a tally whose `.clicks` is set as the block ends. It outlasts page loads; `fill` is no click."""
    tally, so_far = SimpleNamespace(clicks=None), "+(sessionStorage.presses ?? 0)"
    page.add_init_script(COUNT_PRESSES)
    page.evaluate(COUNT_PRESSES)
    before = page.evaluate(so_far)
    yield tally
    tally.clicks = page.evaluate(so_far) - before


class LoadedDice:
    """The server's dice show what `will_show` was told, in order. Any other throw is an error."""

    def __init__(self, monkeypatch):
        self.faces = deque()
        monkeypatch.setattr(RandomRoller, "throw", self.throw)

    def will_show(self, *faces):
        self.faces.extend(faces)

    def throw(self, dice):
        assert len(self.faces) >= len(dice), f"the server throws {list(dice)}, and {list(self.faces)} were foreseen"
        return PhysicalRoller([self.faces.popleft() for _ in dice]).throw(dice)
