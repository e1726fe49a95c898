"""Choosing a preset for a character and for a campaign."""

from playwright.sync_api import expect

from sheets.cortex.models import TableRuleset
from tests.browser.test_odds_and_language import choose_french


def test_a_hero_is_made_and_rolls_with_one_tap_for_each_prime_set(visit, ann):
    page = visit("/new/cortex/", ann)
    page.locator("#name").fill("Gale")
    page.get_by_text("Choose another ruleset").click()
    page.get_by_role("link", name="Superheroes").click()
    page.wait_for_url("**/?ruleset=supers")
    expect(page.get_by_role("link", name="Superheroes")).to_be_focused()
    page.get_by_role("radiogroup", name="Alone").get_by_role("radio", name="d12").check()
    page.get_by_role("button", name="Remove: Flight").click()
    for adder, name in (("Add a trait: Powers", "Armour"), ("Add a sub-trait: Living storm", "Hail")):
        page.get_by_role("button", name=adder).click()
        page.keyboard.type(name)
    page.locator("#creation .subs .name").last.fill("Plates")

    choose_french(page)
    expect(page.locator("#creation .subs .name").last).to_have_value("Plates")
    page.locator("#creation [type=submit]").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Gale")
    expect(page.locator("#set-own-powers .pick .name")).to_have_text(
        ["Tempête vivante", "Foudre", "Mur de vent", "Hail", "Armour", "Plates"]
    )
    for trait in ("En solo", "Double vie"):
        page.locator("label.pick", has_text=trait).click()
    page.locator("#roll").click()
    expect(page.locator(".result .face")).to_have_count(2)


def test_only_a_game_with_presets_is_given_one(visit, ann):
    page = visit("/", ann)
    for game in ("frequencies", "cortex"):
        page.goto("/campaigns/new/")
        page.locator("#name").fill("Ours")
        page.get_by_role("radio", name="Heist").check()
        page.locator(f".choice[data-game={game}]").click()
        expect(page.get_by_text("there is no effect die")).to_be_visible(visible=game == "cortex")
        page.get_by_role("button", name="Start the campaign").click()
        page.wait_for_url(lambda url: "/new/" not in url)
    assert list(TableRuleset.objects.values_list("table__game", "document__key")) == [("cortex", "heist")]
