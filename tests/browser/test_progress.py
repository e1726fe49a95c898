"""Earning and spending, by clicking (P21)."""

from playwright.sync_api import expect

from tests.browser.test_ruleset_editor import rendered, type_into_new_row
from tests.sheets.cortex.test_progress_pages import playing


def test_a_player_writes_a_milestone_ticks_it_and_buys_a_step(visit, table, ann):
    wren = playing(table, ann, "milestones")
    wren.do("cortex/xp", by=12)
    page = visit(wren.path, ann)
    page.get_by_role("link", name="Add a milestone").click()
    page.get_by_label("New milestone").fill("The debt")
    page.keyboard.press("Enter")
    page.get_by_label("Once a scene").fill("Pay some of it")
    with page.expect_response("**/edit-milestone/"):
        page.keyboard.press("Enter")
    page.goto(wren.path)
    trigger = page.get_by_role("button", name="Pay some of it")
    trigger.click()
    expect(trigger).to_contain_text("Earned in this scene")
    page.locator("#spend-xp").click()
    page.get_by_text("Skills: step a trait up").click()
    page.locator("#asked").get_by_role("button", name="Sail").click()
    expect(page.locator("#toast")).to_contain_text("Sail d8 → d10")
    expect(page.locator("#xp b")).to_have_text("0")


def test_a_gm_goes_from_a_sheet_to_its_prices_and_changes_them(visit, table, ann, gm):
    page = visit(playing(table, ann, "sessions").path, gm, size="desktop")
    page.locator("#spend-sessions").click()
    page.get_by_role("link", name="Edit the prices").click()
    page.get_by_label("Skills: step a trait up (Sessions)").fill("9")
    page.locator("#standard-prices").click()
    expect(page.get_by_label("Skills: step a trait up (Sessions)")).to_have_value("3")
    page.get_by_role("button", name="Remove: Gear: a new trait").click()
    rendered(page)
    page.get_by_text("Add a line").click()
    type_into_new_row(page, page.get_by_role("button", name="Skills: a new sub-trait").click, "4")
    type_into_new_row(page, page.locator("#add-price").click, "A ship")
    type_into_new_row(page, lambda: page.keyboard.press("Enter"), "12")
    page.locator("#save-ruleset").click()
    expect(page.locator("#ruleset-state")).to_have_text("Saved")
    assert {each["id"]: each["cost"] for each in table["prices"]} == {
        **{"step_up:skills": 3, "step_up:gear": 2, "sfx": 2},
        **{"add_sub_trait:skills": 4, "other:A ship": 12},
    }
