"""Building a ruleset by clicking."""

from playwright.sync_api import expect

from sheets.cortex.examples import examples
from tests.browser.test_cortex_sheet import pick
from tests.support.evening import button
from tests.support.requests import holding_back, intercept, lose_next


def rendered(page):
    expect(page.locator("#ruleset-editor")).not_to_have_attribute("aria-busy", "true")


def type_into_new_row(page, opens, text):
    """The row that `opens` adds takes the focus at once."""
    opens()
    page.keyboard.type(text)
    rendered(page)


def choose(row, action):
    row.locator(".menu > summary").first.click()
    row.get_by_role("button", name=action).first.click()


def test_a_gm_builds_a_homebrew_and_a_player_makes_a_character_and_rolls(visit, gm, ann):
    table = gm.runs(ann)
    page = visit(f"{table.path}settings/", gm, size="desktop")
    page.get_by_role("link", name="Change the ruleset").click()
    page.get_by_text("Start from a preset or a file").click()
    page.get_by_role("button", name="From scratch").click()
    sets = page.locator(".ruleset-set")
    expect(sets).to_have_count(1)
    page.get_by_label("The ruleset's name").fill("Night shift")
    sets.first.get_by_text("Starting traits").click()
    type_into_new_row(page, sets.first.get_by_role("button", name="Add a trait").click, "Never sleeps")

    type_into_new_row(page, page.locator("#add-set").click, "Shifts")
    sets.last.get_by_label("Prime set").check()
    type_into_new_row(page, sets.last.get_by_role("button", name="Add a trait").click, "Dusk")
    type_into_new_row(page, lambda: page.keyboard.press("Enter"), "Dawn")
    page.get_by_label("Die: Dawn").select_option("12")
    choose(sets.last, "Move up")
    rendered(page)
    type_into_new_row(page, page.locator("#add-track").click, "Coffee")
    expect(page.locator("#ruleset-sheet h3")).to_have_text(["Shifts", "Distinctions", "Stress"])
    expect(page.locator("#ruleset-sheet .track .name")).to_have_text("Coffee")
    page.locator("#save-ruleset").click()
    expect(page.locator("#toast")).to_contain_text("The ruleset is now Night shift.")
    expect(page.locator("#ruleset-state")).to_have_text("Saved")

    player = visit(table.path, ann)
    player.get_by_role("link", name="Make a character").click()
    player.locator("#creation [name=name]").fill("Wren")
    player.locator("#creation [type=submit]").click()
    pick(player, "Dawn", "Never sleeps")
    expect(player.locator("#pool .die")).to_have_text(["d12", "d8"])
    player.locator("#roll").click()
    expect(player.locator(".result .face")).to_have_count(2)


def test_lists_are_typed_straight_through_while_no_answer_comes(visit, gm):
    table, held = gm.runs(), []
    page = visit(f"/cortex/ruleset/{table.id}/", gm, size="desktop")
    intercept(page, "**/form/", lambda route: route.continue_() if held is None else held.append(route))
    page.locator("#add-set").dispatch_event("click")
    page.locator("#add-set").dispatch_event("click")
    page.keyboard.type("Ships")
    page.locator("#add-track").click()
    page.keyboard.type("Cold\nHunger\nThi")
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    rendered(page)
    page.keyboard.type("rst")
    page.locator("#save-ruleset").click()
    expect(page.locator("#ruleset-state")).to_have_text("Saved")
    assert table["ruleset"]["stress"][5:] == ["Cold", "Hunger", "Thirst"]
    assert [each["title"] for each in table["ruleset"]["sets"][5:]] == ["Ships"]


def test_a_draft_outlives_a_slow_answer_a_reload_a_lost_answer_an_undo_and_a_conflict(visit, gm, ann):
    table = gm.runs(ann)
    mira = ann.makes(examples()[0], campaign=table.id)
    page = visit(f"/cortex/ruleset/{table.id}/", gm)
    name, state, sets = (page.locator(each) for each in ("#ruleset-name", "#ruleset-state", ".ruleset-set"))
    with holding_back(page, "**/form/"):
        choose(sets.nth(2), "Remove")
        name.fill("Homebrew")
    expect(sets).to_have_count(4)
    choose(sets.first, "Remove")
    expect(sets).to_have_count(3)
    page.locator("#take-back").click()
    expect(sets).to_have_count(4)
    page.reload()
    expect(name).to_have_value("Homebrew")
    rendered(page)

    page.locator("#save-ruleset").click()
    page.get_by_label("Motives", exact=True).select_option(label="Assets")
    lose_next(page, "**/save/")
    page.locator("#dropping .primary").click()
    expect(state).to_have_text("Saved")
    saves = [entry for entry in table.log() if entry["action"] == "cortex/set-ruleset"]
    assert (len(saves), mira["motives"]) == (1, [])
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(state).to_have_text("Not saved yet")

    table.do("cortex/set-ruleset", ruleset="heist")
    button(page, "Keep mine").click()
    expect(page.locator("#ruleset-conflict")).to_have_count(0)
    page.locator("#save-ruleset").click()
    expect(state).to_have_text("Saved")
    assert table["ruleset"]["name"] == "Homebrew"


def test_a_draft_goes_through_a_file_and_the_library_to_a_campaign_that_a_character_then_joins(visit, gm):
    table, mira = gm.runs(), gm.makes(examples()[0])
    page = visit(f"/cortex/ruleset/{gm.runs().id}/", gm)
    page.locator("#starting > summary").click()
    page.locator("[name=preset][value=classic]").click()
    expect(page.locator(".ruleset-set")).to_have_count(4)
    page.locator("#ruleset-menu > summary").click()
    with page.expect_download() as download:
        page.locator("#export-ruleset").click()
    expect(page.locator("#discard")).to_be_hidden()
    page.locator("#ruleset-menu > summary").click()
    page.locator("#discard").click()
    expect(page.locator(".ruleset-set")).to_have_count(5)
    page.locator("#ruleset-file").set_input_files(download.value.path())
    expect(page.locator(".ruleset-set")).to_have_count(4)
    page.locator("#ruleset-menu > summary").click()
    page.locator("#keep-ruleset").click()
    expect(page.locator("#toast")).to_contain_text("Kept in your library")

    page.goto(f"{table.path}prepare/")
    page.locator("#library-rulesets").get_by_role("link", name="Open").click()
    expect(page.locator(".ruleset-set")).to_have_count(4)
    page.locator("#save-ruleset").click()
    expect(page.locator("#ruleset-state")).to_have_text("Saved")
    page.goto(f"{mira.path}campaign/")
    page.locator(f"[hx-post$='{table.id}/']").click()
    page.get_by_label("Motives", exact=True).select_option(label="Assets")
    button(page, "Bring to the campaign").click()
    expect(page.locator("#set-assets")).to_contain_text("Duty")
