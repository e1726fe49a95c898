import re

import pytest
from playwright.sync_api import expect

from tests.sheets.supplies.packs import pack


def test_a_supply_is_played_from_purchase_to_running_out(visit, ann):
    page = visit("/new/supplies/", ann)
    page.get_by_label("Name").fill("Tor")
    page.get_by_label("Coins").fill("20,5")
    page.get_by_role("radiogroup", name="Arrows").get_by_role("radio", name="Ud8").check()
    page.get_by_role("button", name="Create the character").click()
    coins, oil = page.locator("#supplies-coins"), page.locator("#supply-oil-0")
    expect(coins).to_have_text("20.50")

    page.locator("#buy-oil").click()
    expect(oil).to_contain_text("About 5 uses")
    expect(coins).to_have_text("5.50")

    page.get_by_role("button", name="Add or take coins").click()
    page.get_by_label("Amount").fill("1,000")
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_contain_text("can be read two ways")
    page.get_by_label("Amount").fill("0.5")
    page.get_by_role("button", name="Take out").click()
    expect(coins).to_have_text("5")

    page.locator("#use-torches-0").click()
    expect(page.locator("#supply-torches-0 .face")).to_be_visible()
    expect(page.locator("#use-torches-0")).to_be_focused()
    page.locator("#use-arrows-0").click()
    expect(page.locator("#supply-arrows-0")).to_contain_text("marked")

    page.locator("#supplies").get_by_label("Physical dice").check()
    page.get_by_role("button", name="End fight").click()
    page.get_by_label("Arrows: the face that the Ud8 shows").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#supply-arrows-0")).to_contain_text("About 5 uses")
    for face, left in [("2", "About 2 uses"), ("3", "holds"), ("1", "None left")]:
        oil.get_by_role("textbox").fill(face)
        page.keyboard.press("Enter")
        expect(oil).to_contain_text(left)
    expect(page.locator("#toast")).to_contain_text("Flasks of oil: the Ud4 shows 1 and runs out.")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(oil).to_contain_text("About 2 uses")
    assert page.loads == 2


def test_another_games_sheet_is_given_supplies_in_the_editor_and_shows_them_live(visit, ann):
    mira = pack(ann, "0", system="cortex")
    sheet, editor = visit(mira.path, ann), visit(f"{mira.path}edit/", ann, size="desktop")
    expect(sheet.locator("#supplies")).to_be_hidden()
    editor.get_by_label("Show a purse and usage dice").check()
    expect(sheet.locator("#supplies")).to_contain_text("Nothing is carried yet")

    editor.get_by_role("group", name="Arrows").get_by_label("Price").fill("2,5")
    editor.keyboard.press("Enter")
    expect(sheet.locator(".shop li", has_text="Arrows")).to_contain_text("2.50")
    editor.get_by_label("New companion").fill("Mule")
    editor.keyboard.press("Enter")
    editor.locator("#edited-companions textarea").fill("Thistle")
    editor.keyboard.press("Enter")
    expect(sheet.locator("#supplies-companions")).to_contain_text("Thistle")

    editor.get_by_label("Show a purse and usage dice").uncheck()
    expect(sheet.locator("#supplies")).to_be_hidden()
    assert sheet.loads == editor.loads == 1


def test_gear_counters_and_capacity_are_edited_in_place(visit, ann):
    tor = pack(ann, gear=[{"name": "Rope", "note": "Silk"}], counters=[{"name": "Luck", "maximum": 5}])
    sheet, editor = visit(tor.path, ann), visit(f"{tor.path}edit/", ann)
    rope, luck = (editor.get_by_role("group", name=name) for name in ("Rope", "Luck"))
    for field, typed, shown, text in [
        (rope.get_by_label("Number"), "3", ".gear", "×3"),
        (rope.get_by_label("Note"), "", ".gear > :first-child", re.compile(r"×3\s*$")),
        (luck.get_by_label("Maximum"), "2", ".counted", "2/2"),
        (luck.get_by_label("Maximum"), "", ".counted", re.compile(r"^\s*2\s+Luck")),
        (editor.get_by_label("Capacity"), "2", "#supplies-load", "3/2"),
        (editor.get_by_label("Capacity"), "", "#supplies-load", re.compile("^3$")),
    ]:
        field.fill(typed)
        field.press("Enter")
        expect(sheet.locator(shown)).to_contain_text(text)
        expect(field).to_have_attribute("value", typed)

    sheet.get_by_role("button", name="One less: Luck").click(click_count=3)
    expect(luck.get_by_label("Value")).to_have_value("-1")


@pytest.mark.parametrize("locale", ["ru", "fr"])
def test_a_narrow_phone_keeps_a_supplys_buttons_on_one_line_and_its_gear_beside_it(visit, ann, locale):
    tor = pack(ann)
    tor.do("supplies/buy", item="torches")
    page = visit(tor.path, ann, locale=locale, viewport={"width": 320, "height": 568})
    buttons = page.locator("#use-torches-0, #refill-torches-0, #upgrade-torches-0")
    tops = "buttons => buttons.map((button) => button.getBoundingClientRect().top + scrollY)"
    top = buttons.evaluate_all(tops)[0]
    buttons.first.click()
    expect(page.locator(".supply-roll")).to_be_visible()
    assert buttons.evaluate_all(tops) == [top] * 3
    assert page.locator("#supplies-extras").bounding_box()["y"] < page.locator("#ordinary").bounding_box()["y"]
