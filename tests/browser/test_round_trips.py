"""How many requests a tap costs, and what shows before any is answered."""

from playwright.sync_api import expect

from tests.browser.test_cortex_sheet import pick
from tests.support.evening import button
from tests.support.requests import WATCH_REQUESTS, counting, holding_back, intercept, settle


def ready_to_roll(visit, ann, iska):
    page = visit(iska.path, ann)
    pick(page, "Pilot", "Wits", "Truth")
    expect(page.locator("#odds")).to_contain_text("31%")
    return page


def dice_in(page):
    return page.locator("#pool .die").evaluate_all("(dice) => dice.map((die) => die.ariaLabel)")


def test_a_roll_is_one_request_and_no_other_screen_makes_any(visit, gm, ann, table, iska):
    dashboard, second = visit(table.path, gm, size="desktop"), visit(f"{iska.path}edit/", ann)
    page = ready_to_roll(visit, ann, iska)
    page.locator("#move-hinder").click()
    expect(page.locator("#pool .d4")).to_be_visible()
    asked = [counting(each) for each in (page, dashboard, second)]
    page.locator("#roll").click()
    for each in (page, dashboard, second):
        expect(each.locator("#log li").first).to_contain_text("rolls")
        settle(each)
    # The Hinder is spent, so the tray is the plain pool's again.
    assert dice_in(page) == ["d8", "d10", "d8"]
    expect(page.locator("#odds")).to_contain_text("31%")
    assert [len(each) for each in asked] == [1, 0, 0]


def test_a_step_of_a_picked_die_brings_the_new_odds(visit, ann, iska):
    page = ready_to_roll(visit, ann, iska)
    asked = counting(page)
    page.get_by_role("button", name="Step up: Wits").click()
    expect(page.locator("#odds")).to_contain_text("30%")
    settle(page)
    assert (dice_in(page), len(asked)) == (["d8", "d12", "d8"], 1)


def test_odds_for_picks_that_have_changed_since_the_click_are_not_shown(visit, ann, iska):
    page = ready_to_roll(visit, ann, iska)
    page.evaluate(WATCH_REQUESTS)
    with holding_back(page, "**/do/**"):
        button(page, "Gain 1 PP").click()
        pick(page, "Will")
        expect(page.locator("#odds")).to_contain_text("43%")
    expect(page.locator("#toast")).to_contain_text("PP 2 → 3")
    assert dice_in(page) == ["d8", "d4", "d8"]
    settle(page)
    expect(page.locator("#odds")).to_contain_text("43%")


def test_a_picked_die_shows_before_any_answer(visit, ann, iska):
    page = visit(iska.path, ann)
    intercept(page, "**/pool/?*", lambda route: None)
    page.clock.install()
    page.clock.pause_at(2_000_000_000)
    pick(page, "Glory", "Pilot", "Compass", "Might")
    assert dice_in(page) == ["d8", "d6", "d12", "d8"]
    pick(page, "Will", "Compass")
    assert dice_in(page) == ["d8", "d4", "d12"]
    expect(page.locator("#pool .d4")).to_be_visible()


def test_a_sheet_loads_one_stylesheet_and_two_scripts(visit, ann, iska):
    page = visit(iska.path, ann)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop())")
    assert sorted(name for name in loaded if name.endswith((".css", ".js"))) == [
        "head.js",
        "site+cortex+supplies+print.css",
        "site+cortex.js",
    ]


def test_a_late_answer_to_a_roll_leaves_the_tray_without_what_was_spent(visit, ann, iska):
    page, answers = ready_to_roll(visit, ann, iska), []
    page.locator("#move-hinder").click()
    expect(page.locator("#pool .d4")).to_be_visible()
    intercept(page, "**/do/**", lambda route: answers.append((route, route.fetch())))
    # The page gives up waiting, catches up, and asks for the tray as it still stands.
    with page.expect_response("**/pool/?*"):
        page.locator("#roll").click()
    [(route, answer)] = answers
    route.fulfill(response=answer)
    expect(page.locator("#odds")).to_contain_text("31%")
    assert dice_in(page) == ["d8", "d10", "d8"]


def test_lines_that_come_while_a_filter_is_being_cleared_are_fetched_once(visit, gm, table):
    table.do("say", text="Line 0")
    page, answers = visit(table.path, gm, size="desktop"), []
    page.locator("#log-kind").select_option("rolls")
    expect(page.locator("#log li")).to_have_count(0)
    intercept(page, "**/log/?*", lambda route: answers.append((route, route.fetch())))

    def held(count):
        while len(answers) < count:
            page.wait_for_timeout(10)

    page.locator("#log-kind").select_option("")
    held(1)
    table.do("say", text="Line 1")
    page.locator(f"body[data-seen='{table.entry['sequence']}']").wait_for()
    answers[0][0].fulfill(response=answers[0][1])
    held(2)
    table.do("say", text="Line 2")
    expect(page.locator("#log li").first).to_contain_text("Line 2")
    for route, answer in answers[1:]:
        route.fulfill(response=answer)
    expect(page.locator("#log li")).to_have_count(4)
    expect(page.locator("#log li")).to_contain_text(["Line 2", "Line 1", "Line 0"])
    assert len(answers) == 2


def test_a_line_that_is_undone_while_a_filter_is_being_cleared_is_struck_out(visit, gm, table, iska):
    iska.do("cortex/plot-points", by=1)
    gained = iska.entry["id"]
    page, answers = visit(table.path, gm, size="desktop"), []
    page.locator("#log-kind").select_option("rolls")
    expect(page.locator("#log li")).to_have_count(0)
    intercept(page, "**/log/?*", lambda route: answers.append((route, route.fetch())), times=1)
    page.locator("#log-kind").select_option("")
    while not answers:
        page.wait_for_timeout(10)
    undo = gm.post(f"/entries/{gained}/undo/")["entry"]
    page.locator(f"body[data-seen='{undo['sequence']}']").wait_for()
    answers[0][0].fulfill(response=answers[0][1])
    expect(page.locator("#log li").first).to_have_attribute("id", f"entry-{undo['id']}")
    expect(page.locator(f"#entry-{gained}")).to_contain_class("undone")
    expect(page.locator(f"#entry-{gained} button")).to_have_count(0)
