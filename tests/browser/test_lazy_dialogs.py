"""Dialogs whose bodies are fetched when they are opened."""

import pytest
from playwright.sync_api import expect

from tests.support.requests import counting, holding_back, intercept, lose_next


def test_a_dialog_is_fetched_when_opened_and_then_follows_the_table(visit, gm, table, iska):
    page = visit(table.path, gm, size="desktop")
    expect(page.locator("#new-challenge")).to_be_empty()
    asked = counting(page)
    for _ in range(2):
        page.keyboard.press("Escape")
        page.locator("#new-challenge-button").click()
        expect(page.locator("#challenge-name")).to_be_focused()
    assert len(asked) == 1
    page.locator("#challenge-name").fill("Troll")
    table.do("cortex/name-stresses", stresses=["Hunger"])
    expect(page.locator("#challenge-stake option").last).to_have_text("Hunger")
    expect(page.locator("#challenge-name")).to_have_value("Troll")
    expect(page.locator("#challenge-name")).to_be_focused()
    page.keyboard.press("Escape")
    table.do("cortex/name-stresses", stresses=["Thirst"])
    expect(page.locator("#log li").first).to_have_attribute("id", f"entry-{table.entry['id']}")
    page.locator("#new-challenge-button").click()
    expect(page.locator("#challenge-stake option").last).to_have_text("Thirst")
    expect(page.locator("#challenge-name")).to_have_value("Troll")


def test_a_dialog_that_cannot_be_fetched_says_so_and_opens_at_the_next_tap(visit, gm, table):
    page = visit(table.path, gm, size="desktop")
    lose_next(page, "**/live/dialog/**", counted=False)
    page.locator("#new-challenge-button").click()
    expect(page.locator(".refusal")).to_contain_text("The server did not answer")
    page.locator("#new-challenge-button").click()
    expect(page.locator("#challenge-name")).to_be_visible()
    expect(page.locator(".refusal")).to_have_count(0)


def test_what_is_typed_while_a_dialog_is_on_its_way_goes_into_it_and_can_be_reached_offline(visit, gm, table):
    page = visit(table.path, gm, size="desktop")
    with holding_back(page, "**/live/dialog/**"):
        page.locator("#new-challenge-button").click()
        page.keyboard.type("Cave t")
    expect(page.locator("#challenge-name")).to_be_focused()
    page.keyboard.type("roll")
    page.keyboard.press("Escape")
    table.do("say", text="Meanwhile")
    expect(page.locator("#log li").first).to_contain_text("Meanwhile")
    intercept(page, "**/live/dialog/**", lambda route: route.abort())
    page.locator("#new-challenge-button").click()
    expect(page.locator("#challenge-name")).to_be_visible()
    expect(page.locator("#challenge-name")).to_have_value("Cave troll")


def test_a_tap_elsewhere_calls_off_a_dialog_that_is_on_its_way(visit, gm, table):
    page = visit(table.path, gm, size="desktop")
    with holding_back(page, "**/live/dialog/**"):
        page.locator("#new-challenge-button").click()
        page.locator("#message").click()
        page.keyboard.type("Hello")
    expect(page.locator("#challenge-name")).to_be_attached()
    expect(page.locator("#message")).to_be_focused()
    expect(page.locator("#message")).to_have_value("Hello")


@pytest.mark.parametrize("again", [lambda button: button.press("Enter"), lambda button: button.click()])
def test_pressing_the_button_again_keeps_what_was_typed(visit, gm, table, again):
    page = visit(table.path, gm, size="desktop")
    with holding_back(page, "**/live/dialog/**"):
        page.locator("#new-challenge-button").click()
        page.keyboard.type("Troll")
        again(page.locator("#new-challenge-button"))
    expect(page.locator("#challenge-name")).to_have_value("Troll")


def test_a_tab_while_a_dialog_is_on_its_way_leads_to_its_next_field(visit, gm, table):
    page = visit(table.path, gm, size="desktop")
    with holding_back(page, "**/live/dialog/**"):
        page.locator("#new-challenge-button").click()
        page.keyboard.type("Troll")
        page.keyboard.press("Tab")
        page.keyboard.type("3d10")
        page.keyboard.press("Enter")
    expect(page.locator("#challenge-name")).to_have_value("Troll")
    expect(page.locator("#challenge-dice")).to_have_value("3d10")
    page.keyboard.press("Enter")
    expect(page.locator("#log li").first).to_contain_text("Troll")
    assert ([each["dice"] for each in table["challenges"]], table["scene_assets"]) == ([[10, 10, 10]], [])


def test_a_double_click_on_a_dialog_that_was_open_before_keeps_what_is_typed(visit, gm, table):
    page = visit(table.path, gm, size="desktop")
    page.locator("#new-challenge-button").click()
    expect(page.locator("#challenge-name")).to_be_focused()
    page.keyboard.press("Escape")
    table.do("say", text="Meanwhile")
    expect(page.locator("#log li").first).to_contain_text("Meanwhile")
    with holding_back(page, "**/live/dialog/**"):
        page.locator("#new-challenge-button").dblclick()
        page.keyboard.type("The great ")
    expect(page.locator("#challenge-name")).to_be_focused()
    page.keyboard.type("troll")
    expect(page.locator("#challenge-name")).to_have_value("The great troll")
