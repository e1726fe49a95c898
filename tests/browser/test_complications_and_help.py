"""Complications, lent dice, hero dice and the doom pool, from a phone."""

from playwright.sync_api import expect

from sheets.cortex.presets import PRESETS
from tests.support.evening import button


def seat(gm, ann, key):
    table = gm.runs(ann)
    table.do("cortex/set-ruleset", ruleset=key)
    return table, *(ann.makes(each, campaign=table.id) for each in PRESETS[key].examples()[:2])


def test_a_roll_with_complications_a_loan_and_a_hero_die_takes_physical_faces(visit, gm, ann):
    _table, hero, helper = seat(gm, ann, "classic")
    hero.do("cortex/add-hero-die", die=8)
    hero.do("cortex/take-complication", name="Winded", die=4)
    helper.do("cortex/lend", trait=helper["distinctions"][0]["id"], to=hero.id)
    page = visit(hero.path, ann)
    expect(page.locator("#held li", has_text="Winded")).to_be_in_viewport()
    button(page.locator("#complications"), "Add").click()
    page.locator("#complication-name").fill("Wanted")
    page.keyboard.press("Enter")
    expect(page.locator("#complications .track")).to_have_count(2)
    for each in hero["trait_sets"][:3]:
        page.locator(f"#pick-{each['traits'][0]['id']}").check()
    page.locator("#difficulties > summary").click()
    page.locator(".difficulty-menu button").first.click()
    for name in ("Wanted", "Winded"):
        page.locator("#joining .chip", has_text=name).click()
    page.locator("#more").click()
    for switch in ("#scale", "#real-dice", "#ask-always"):
        page.locator(switch).check()
    button(page.locator("#more-moves"), "Done").click()
    expect(page.locator("#faces input")).to_have_count(6)
    for box in page.locator("#faces input").all():
        box.fill("3")
    page.locator("#roll").click()
    expect(page.locator("#opposed")).to_contain_text("Joined by Wanted.")
    expect(page.locator("#opposed .face")).to_have_count(3)
    page.locator("#hero-face-8").fill("7")
    page.keyboard.press("Enter")
    expect(page.locator("#keep")).to_have_text("Keep 16")
    page.locator("#keep").click()
    expect(page.locator("#complications .name")).to_have_text(["Wanted"])
    expect(page.locator("#tray :is(.loan, #joining :checked, #scale:checked)")).to_have_count(0)


def test_a_stake_is_one_or_the_other_and_the_tray_follows_the_doom_pool(visit, gm, ann):
    table, hero, _helper = seat(gm, ann, "supers")
    page = visit(hero.path, ann)
    page.locator("#difficulties > summary").click()
    page.locator(".difficulty-menu button", has_text="Doom pool").click()
    table.do("cortex/add-doom-die", die=10)
    expect(page.locator("#difficulties > summary b")).to_have_text("2d6 d10")
    table.do("cortex/add-scene-complication", name="Thick smoke")
    expect(page.locator("#against .chip")).to_contain_text("Thick smoke")
    button(page.locator("#set-scene"), "Call a test").click()
    page.locator("#called-with .chip").click()
    page.locator("#stake label.chip").first.click()
    page.locator("#staked").fill("Cornered")
    button(page.locator("#asked"), "Call the test").click()
    expect(page.locator("#prompt-test")).to_contain_text("At stake: Cornered.")
    expect(page.locator("#to-beat b")).to_have_text("2d6 d10 d6")
