"""A sheet with a ruleset's own sets, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import button
from tests.support.skyships import ISA, SKYSHIPS, skyships_campaign, trait


@pytest.fixture
def isa(server, ann):
    return ann.makes(ISA)


def pick(page, name):
    return page.locator("label.pick", has_text=name)


def pool_is(page, *sizes):
    expect(page.locator("#tray")).not_to_have_class("pending")
    expect(page.locator("#pool .die")).to_have_count(len(sizes))
    for place, size in enumerate(sizes):
        expect(page.locator("#pool .die").nth(place)).to_have_accessible_name(f"d{size}")


def test_a_pool_is_built_from_sub_traits_moves_and_resources(visit, ann, isa):
    page = visit(isa.path, ann)
    for name in ("Stowaway", "North", "Knots"):
        pick(page, name).click()
    pool_is(page, 8, 10, 10, 6)
    pick(page, "Cooking").click()
    expect(pick(page, "Knots").locator("input")).not_to_be_checked()
    pick(page, "Rigging").click()
    for dice in ("2d8", "3d6"):
        page.locator("#moves .chip", has_text=dice).click()
    page.locator("label.commit").first.click()
    page.locator("label.commit").last.click()
    pool_is(page, 8, 10, 6, 6, 6, 6, 6)
    page.reload()
    expect(page.locator(".commit :checked")).to_have_count(2)
    pool_is(page, 8, 10, 6, 6, 6, 6, 6)
    page.locator("#roll").click()
    expect(page.locator("#log")).to_contain_text("Isa rolls Stowaway, North, Rigging (split), Dockers")
    expect(page.locator("label.commit")).to_have_count(1)
    pool_is(page, 8, 10, 10)


def test_a_limit_a_counter_an_sfx_and_a_statement_take_one_click_each(visit, ann, isa):
    isa.do("cortex/roll", traits=["Stowaway", {"trait": "North", "move": "challenge"}, "Cooking"], auto=True)
    page = visit(isa.path, ann, size="desktop")
    button(page, "Limit: Storm").click()
    expect(pick(page, "Spark")).to_have_count(0)
    button(page, "Restore: Storm").click()
    expect(pick(page, "Spark")).to_be_visible()
    button(page, "Use: Short cut").click()
    expect(page.locator("#log")).to_contain_text("Isa uses Short cut (Old chart). PP 3 → 2.")
    page.get_by_role("group", name="Flares").get_by_role("button", name="3").click()
    expect(page.locator(".box.ticked")).to_have_count(3)
    button(page, "Rewrite or keep").click()
    page.locator("#asked input").fill("Home is ahead")
    page.keyboard.press("Enter")
    expect(page.locator("q.statement")).to_have_text("Home is ahead")
    assert trait(isa, "North")["current"] == 10


def test_an_open_sheet_follows_a_change_of_ruleset(visit, server, gm, ann):
    campaign = skyships_campaign(gm, ann)
    page = visit(ann.makes(ISA, campaign=campaign.id).path, ann)
    for name in ("Stowaway", "North", "Rigging"):
        pick(page, name).click()
    pool_is(page, 8, 10, 10)
    campaign.do("cortex/set-ruleset", ruleset={"sets": [SKYSHIPS["sets"][place] for place in (2, 0, 3, 4, 5)]})
    expect(page.locator(".dropped")).to_contain_text("North")
    pool_is(page, 10, 8)
    page.locator("#roll").click()
    expect(page.locator("#log")).to_contain_text("Isa rolls Rigging, Stowaway.")
    assert page.loads == 1
