"""Ordinary dice and hirelings, in the browser."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 664}


def test_a_saved_roll_is_one_tap_and_its_result_is_in_view(visit, ann):
    tor = ann.makes({"name": "Tor", "system": "supplies"})
    page = visit(tor.path, ann, viewport=PHONE)
    page.get_by_label("Dice, and a label").fill("d20 + 3 Sword")
    page.get_by_role("button", name="Save this roll").click()
    sword = page.get_by_role("button", name="Sword")
    expect(sword).to_have_text("Sword d20+3")
    expect(sword).to_be_focused()
    expect(page.get_by_role("button", name="Save this roll")).to_have_count(0)

    page.reload()
    expect(page.get_by_label("Dice, and a label")).to_have_value("")
    page.evaluate("addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1))")
    expect(sword).to_be_in_viewport(ratio=1)
    sword.click()
    total = page.locator("#ordinary-result b")
    expect(total).to_be_in_viewport(ratio=1)
    expect(total).to_have_text(str(tor.log()[-1]["outcome"]["total"]))
    assert (page.evaluate("taps"), page.evaluate("scrollY")) == (1, 0)

    page.locator("#ordinary-physical").check()
    page.locator("#ordinary-faces").fill("17")
    sword.click()
    expect(page.locator("#toast")).to_contain_text("Tor, “Sword”: d20+3 = 20.")
    expect(page.locator("#ordinary-faces")).to_have_value("")
    expect(total).to_have_text("20")


def test_an_open_sheet_follows_a_hireling_being_granted_and_withdrawn(visit, gm, bob, table, iska):
    page = visit(iska.path, bob)
    expect(page.locator("#ordinary")).to_be_hidden()
    iska.by(gm).do("mark", hireling=True)
    page.locator("#ordinary summary").click()
    page.locator("#ordinary-secret").check()
    page.locator("#ordinary-d20").click()
    expect(page.locator("#ordinary-result .face")).to_have_count(1)
    assert (table.log()[-1]["actor"], table.log()[-1]["secret"]) == ("Bob", True)
    iska.by(gm).do("mark", hireling=False)
    expect(page.locator("#ordinary")).to_be_hidden()
    assert page.loads == 1


def test_the_result_is_the_latest_roll_whatever_the_log_is_searched_for(visit, gm, table, iska):
    table.do("roll", dice="d6 Surprise", faces=[2])
    table.do("roll", dice="d8", faces=[7])
    page = visit(table.path, gm, viewport=PHONE)
    result = page.locator("#ordinary-result")
    page.locator("#ordinary summary").click()
    page.locator("#ordinary-secret").check()
    page.locator("#log-search").fill("Surprise")
    expect(page.locator("#log > li")).to_have_count(1)
    iska.do("save-roll", dice="d20")
    iska.by(gm).do("mark", hireling=True)
    expect(page.locator(".saved-rolls button")).to_have_count(1)
    expect(result.locator("b")).to_have_text("7")

    page.locator("#ordinary-d20").click()
    expect(result).to_contain_text("d20 =")
    expect(result).to_contain_text("Secret")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(result).to_contain_text("d8 =")
    expect(result).not_to_contain_text("Secret")
