"""A roll with no mouse and no eyes."""

from playwright.sync_api import expect

from sheets.cortex.examples import examples
from tests.support.evening import LoadedDice

MAX_STOPS = 80


def tab_to(page, control, key="Tab"):
    for _ in range(MAX_STOPS):
        page.keyboard.press(key)
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"the keyboard never reaches {control}")


def test_a_cortex_roll_is_made_by_keyboard_alone_and_read_out(visit, ann, monkeypatch):
    dice = LoadedDice(monkeypatch)
    page = visit(ann.makes(examples()[0]).path, ann, size="desktop")
    roll, spoken = page.locator("#roll"), page.locator("#announcer[role=status]")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    page.keyboard.press("Enter")

    for trait in ("Exiled knight", "Might", "Duty"):
        tab_to(page, page.get_by_role("radio", name=trait))
        page.keyboard.press("Space")
        if trait == "Might":
            page.keyboard.press("ArrowDown")
    expect(page.locator("#pool .die")).to_have_text(["d8", "d10", "d10"])
    expect(page.get_by_role("radio", name="Duty")).to_be_focused()

    tab_to(page, roll)
    dice.will_show(7, 1, 6)
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text("13")
    expect(spoken).to_contain_text("1 hitch")
    expect(roll).to_be_focused()

    # These dice can be read in more than one way, and the button that settles them then goes.
    tab_to(page, page.locator("#difficulties > summary"), "Shift+Tab")
    page.keyboard.press("Enter")
    tab_to(page, page.locator("#difficulty"))
    page.keyboard.type("9")
    tab_to(page, roll)
    dice.will_show(5, 9, 6)
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text("Heroic success. total 14 against 9")
    expect(roll).to_be_focused()
    tab_to(page, page.locator("#keep"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".result.settled")).to_be_visible()
    expect(roll).to_be_focused()
    assert page.loads == 1
