"""Play with no mouse, and a roll with no eyes."""

from playwright.sync_api import expect

from sheets.cortex.examples import examples
from tests.support.evening import LoadedDice
from tests.support.scenes import CRYPT

MAX_STOPS = 80


def tab_to(page, control, key="Tab"):
    for _ in range(MAX_STOPS):
        page.keyboard.press(key)
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"the keyboard never reaches {control}")


def press(page, control):
    tab_to(page, control)
    page.keyboard.press("Enter")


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


def test_stress_that_is_stepped_away_does_not_leave_enter_on_the_roll(visit, ann):
    mira = ann.makes(examples()[0], stress=[{"name": "doubt", "die": 6}, {"name": "fear", "die": 8}])
    page = visit(mira.path, ann)
    held = page.locator("#held")
    press(page, held.get_by_role("button", name="Step down: Doubt"))
    expect(held).to_be_focused()

    # The next update renders the list anew.
    mira.do("cortex/take-stress", name="fear", die=10)
    expect(held.locator(".die")).to_have_text("d10")
    expect(held).to_have_attribute("tabindex", "-1")
    page.keyboard.press("Tab")
    expect(held.get_by_role("button", name="Step down: Fear")).to_be_focused()


def test_preparing_keeps_the_keyboards_place_and_keeps_it_in_sight(visit, gm):
    table = gm.runs()
    table.do("prepare-scene", **CRYPT)
    page = visit(f"{table.path}prepare/", gm, size="desktop")
    tab_to(page, page.locator("#new-scene-name"))
    page.keyboard.type("The ford")
    prepare = page.locator("#new-scene button")
    press(page, prepare)
    expect(page.get_by_role("button", name="Start the scene: The ford")).to_be_attached()
    expect(prepare).to_be_in_viewport(ratio=0.9)

    tab_to(page, page.get_by_role("button", name="Remove: Trapdoor"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".kind :focus")).to_contain_text("Loose slabs")


def test_a_dialog_whose_opener_is_gone_gives_the_focus_to_its_place(visit, gm):
    page = visit(gm.runs(game="frequencies").path, gm, size="desktop")
    press(page, page.locator("#start-crew-page"))
    tab_to(page, page.locator("#crew-page-ship"))
    page.keyboard.type("Heron")
    page.keyboard.press("Enter")
    expect(page.locator("#ship")).to_contain_text("Heron")
    page.keyboard.press("Escape")
    expect(page.locator("#scene :focus")).to_be_visible()
