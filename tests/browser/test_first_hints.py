"""A newcomer is told what each word of the tray means: once, when it first matters, and one at a time."""

from playwright.sync_api import expect

from tests.browser.test_cortex_sheet import pick
from tests.support.characters import ISKA, rated, roll
from tests.support.evening import button
from tests.support.tables import playing


def test_each_word_is_explained_once_and_can_be_read_again(visit, ann):
    iska = ann.makes(ISKA, stress=rated(fear=8))
    page = visit(iska.path, ann, viewport={"width": 390, "height": 664})
    hint = page.locator("#first-hint")
    pick(page, "Pilot", "Wits", "Truth")
    expect(page.locator("#odds")).to_be_visible()
    expect(hint).to_be_empty()
    for move, words in (("hinder", "Your Distinction"), ("all-out", "three dice"), ("push", "stress dice")):
        page.locator(f"#move-{move} input").check()
        expect(hint).to_contain_text(words)
        page.locator(f"#move-{move} input").uncheck()
        expect(hint).to_be_empty()
    button(page, "Gain 1 PP").click()
    expect(hint).to_contain_text("PP are Plot Points")
    roll(iska, 2, 7, 6, 3, assets=["Compass"], difficulty="40", auto=True)
    expect(page.locator(".result .face.effect")).to_be_visible()
    expect(hint).to_be_empty()
    for words in ("is a hitch", "gold star"):
        roll(iska, 1, 7, 6, 3, assets=["Compass"], auto=True)
        expect(hint).to_contain_text(words)

    page.reload()
    page.locator("#hinder").check()
    roll(iska, 1, 7, 6, 3, assets=["Compass"], auto=True)
    expect(page.locator(".result .reading")).to_be_visible()
    expect(hint).to_be_empty()
    page.locator("#more").click()
    button(page, "What the words mean").click()
    expect(page.locator("#glossary dt:visible")).to_have_text(
        ["Plot Points", "Hitch", "Effect die", "Hinder", "All out", "Trust", "Push"]
    )


def test_a_hint_with_no_room_in_the_tray_lies_above_it_until_the_next_touch(visit, ann):
    iska = ann.makes(ISKA)
    page = visit(iska.path, ann, viewport={"width": 320, "height": 568}, locale="ru", has_touch=True)
    hint = page.locator("#first-hint")
    pick(page, "Pilot", "Wits", "Truth")
    roll(iska, 1, 7, 3, auto=True)
    expect(hint).to_contain_text("неудача")
    box = hint.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#dock").bounding_box()["y"]
    page.locator(".result .facts").tap()
    expect(hint).to_be_empty()


def test_the_words_are_those_of_the_ruleset_as_it_now_stands(visit, gm, ann):
    table, hero = playing(gm, "values", ann)
    page = visit(hero.path, ann, size="desktop")
    page.locator("#set-own-values .pick").first.click()
    challenge = page.locator("[data-move=challenge][data-set=values]")
    expect(challenge).not_to_have_attribute("aria-disabled", "true")
    challenge.check()
    expect(page.locator("#first-hint")).to_contain_text("against the trait's statement")
    expect(page.locator("[data-explains=effect]")).to_have_count(1)
    table.do("cortex/set-ruleset", ruleset=table["ruleset"] | {"effect": "none"})
    expect(page.locator("[data-explains=effect]")).to_have_count(0)
