"""What a phone shows of a sheet with no scrolling, and where a finger may land."""

import pytest
from playwright.sync_api import expect

from sheets.games import GAMES
from tests.browser.test_complications_and_help import seat
from tests.support.evening import button
from tests.support.long_sheet import longest

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}, "locale": "ru"}
# Those of the elements that are, at some point, off the screen or under anything else.
COVERED = """(elements) => elements.filter((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
    const hits = (x, y) => element.contains(document.elementFromPoint(left + x * width, top + y * height));
    return !shares.every((x) => shares.every((y) => hits(x, y)));
}).map((element) => element.textContent)"""
# Those of the traits that some point of their tile would not pick, or that are too small for a finger.
MISSED = """(picks) => picks.filter((pick) => {
    pick.scrollIntoView({ block: "center" });
    const { left, right } = pick.parentElement.getBoundingClientRect();
    const { top, bottom, width, height } = pick.getBoundingClientRect();
    for (let x = left + 5; x < right - 4; x += 6) {
        for (const y of [top + 5, bottom - 5]) if (!pick.contains(document.elementFromPoint(x, y))) return true;
    }
    return Math.min(width, height) < 44;
}).map((pick) => pick.textContent)"""
PLACES = "(picks) => picks.map((pick) => pick.getBoundingClientRect()).map(({ x, y }) => [x, y + scrollY])"


def in_view(page, selector, count=1):
    expect(page.locator(selector)).to_have_count(count)
    assert page.evaluate("scrollY") == 0
    assert page.locator(selector).evaluate_all(COVERED) == []


@pytest.mark.parametrize(("key", "phone"), [("hack", SMALL), ("classic", SMALL), ("classic", PHONE)])
def test_what_is_held_and_what_waits_are_in_view_and_all_of_a_trait_picks_it(visit, gm, ann, key, phone):
    table, hero, _other = seat(gm, ann, key)
    if key == "hack":
        hero.do("cortex/take-stress", name="fatigue", die=8)
        hero.do("cortex/step", set="trauma", name="wounds", by=1)
    else:
        for name, die in (("Pinned under the cart", 8), ("Wanted", 6), ("Winded", 6)):
            hero.do("cortex/take-complication", name=name, die=die)
    table.do("cortex/call-test", characters=[hero.id], difficulty="2d8")
    page = visit(hero.path, ann, **phone)
    in_view(page, "#held li", 3)
    in_view(page, "#counter b, #prompt-test", 2)

    held = page.locator(f"#{page.locator('#held li:has(.d8)').get_attribute('id')}")
    for arrow, size in ((1, 10), (0, 8)):
        held.get_by_role("button").nth(arrow).tap()
        expect(held.locator(".die")).to_have_accessible_name(f"d{size}")
        in_view(page, "#held li", 3)

    picks = page.locator("#traits label.pick")
    assert picks.count() > 10
    places = picks.evaluate_all(PLACES)
    picks.first.tap()
    page.locator(".tiles label.pick").last.tap()
    expect(page.locator("[data-picked]")).to_have_count(2)
    assert picks.evaluate_all(PLACES) == places
    assert picks.evaluate_all(MISSED) == []


def test_only_a_picked_trait_shows_its_arrows_and_a_keyboard_reaches_all(visit, ann, iska):
    page = visit(iska.path, ann, **PHONE)
    wits, will = (page.locator(".trait", has_text=name) for name in ("Wits", "Will"))
    in_view(page, ":is(#set-distinctions, #set-abilities, #set-motives) .traits", 3)
    assert len(wits.get_by_role("button").evaluate_all(COVERED)) == 2
    wits.locator(".pick").tap()
    in_view(page, "[data-picked=Wits] .button", 2)
    for size in ("d8", "d6"):
        button(page, "Step down: Wits").tap()
        expect(wits.locator(".die")).to_have_text(size)

    button(page, "Step up: Will").focus()
    in_view(page, "[data-picked] .button", 2)
    page.keyboard.press("Enter")
    expect(will.locator(".die")).to_have_text("d6")
    expect(will.locator("[data-picked] :focus")).to_have_count(1)


def test_the_arrows_follow_a_long_set_and_say_the_die(visit, ann):
    page = visit(ann.makes(longest()).path, ann, **SMALL)
    skills = page.get_by_role("group", name="Навыки")
    last = skills.locator(".trait").last
    last.evaluate("(trait) => trait.scrollIntoView({ block: 'center' })")
    last.locator(".pick").tap()
    expect(skills.locator("h2")).not_to_be_in_viewport()
    for size in ("d8", "d6"):
        assert last.get_by_role("button").evaluate_all(COVERED) == []
        last.get_by_role("button").first.tap()
        expect(last.locator(".stepper")).to_have_attribute("data-picked-die", size)


def test_a_trait_that_cannot_be_picked_shows_its_arrows_at_a_tap(visit, ann):
    riding = {"name": "Riding", "die": 8, "traits": [{"name": "Camels", "die": 6}]}
    ruleset = {"sets": [{"key": "skills", "title": "Skills", "prime": True}]}
    sets = [{"key": "skills", "traits": [riding]}]
    hero = ann.makes({"name": "Ode", "system": "cortex", "ruleset": ruleset, "trait_sets": sets})
    hero.do("cortex/shut-down", trait="Riding")
    page = visit(hero.path, ann, **PHONE)
    camels = page.locator(".subs .trait")
    camels.locator("div.pick").tap()
    assert camels.get_by_role("button").evaluate_all(COVERED) == []
    button(page, "Step up: Camels").tap()
    expect(camels.locator(".die")).to_have_text("d8")


def test_a_turn_reaches_a_player_who_has_scrolled_down(visit, gm, ann):
    table, hero, other = seat(gm, ann, "supers")
    page = visit(hero.path, ann, **PHONE)
    page.locator("#stress").scroll_into_view_if_needed()
    table.do("cortex/pass-turn", to=hero.id)
    expect(page.locator("#prompt-turn")).to_be_in_viewport()
    expect(page.locator("#who-is-next")).not_to_be_in_viewport()
    page.get_by_role("link", name="Who is next?").tap()
    expect(page.locator("#who-is-next")).to_be_in_viewport(ratio=1)
    button(page.locator("#who-is-next"), other["name"]).tap()
    expect(page.locator("#prompt-turn")).to_have_count(0)


def test_a_first_stress_is_taken_from_the_top_of_the_sheet(visit, ann):
    page = visit(ann.makes({"name": "Ode", "system": "cortex"}).path, ann, **PHONE)
    expect(page.locator("#held")).to_be_hidden()
    menu = page.locator(".sheet-header summary")
    menu.tap()
    button(page.locator("#take-harm"), "Take stress").tap()
    button(page.locator("#asked"), "d8").tap()
    expect(menu).to_be_focused()
    expect(page.locator("#held .name")).to_have_text(["Fear"])
    in_view(page, "#held li")


def test_the_other_games_show_their_state_and_what_waits(visit, gm, ann):
    table = gm.runs(ann)
    crewmate, delver = (ann.makes(GAMES[key].examples()[0], campaign=table.id) for key in ("frequencies", "supplies"))
    table.do("frequencies/call-roll", characters=[crewmate.id], about="The hull groans")
    page = visit(crewmate.path, ann, **SMALL)
    in_view(page, "#call")
    page.goto(delver.path)
    in_view(page, "#supplies-load, .supply:first-child .primary >> visible=true", 2)
