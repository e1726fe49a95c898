import re

import pytest
from playwright.sync_api import expect

from sheets.games import GAMES
from tests.sheets.supplies.packs import held
from tests.support.evening import button

# The words of the sheet or the cards that are split between two lines, or that run off the screen.
BROKEN_WORDS = r"""() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.querySelector("#party, .paper"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".visually-hidden, .wide-only, .menu:not([open])")) continue;
    for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.some((box) => box.top !== boxes[0].top || box.right > innerWidth)) broken.push(word[0]);
    }
  }
  return broken;
}"""


def dice_on(page, frequency):
    return page.locator(f"#roll-{frequency} .die:visible")


def test_a_character_is_played_from_first_roll_to_slip_and_return(visit, ann):
    page = visit("/new/frequencies/", ann)
    page.get_by_label("Name", exact=True).fill("Ode")
    page.get_by_role("radiogroup", name="Careful").get_by_label("3").check()
    expect(page.locator(".points")).to_contain_text("8 / 7")
    page.get_by_role("radiogroup", name="Reckless").get_by_label("2").check()
    page.get_by_role("textbox", name="Personal signal").fill("A low hum")
    button(page, "Create the character").click()
    page.wait_for_url("**/characters/*/")

    # The odds follow each setting of the toggles.
    expect(dice_on(page, "careful")).to_have_count(4)
    walk = ["synchronised", "disadvantage", "synchronised", "advantage", "synchronised", "disadvantage", "synchronised"]
    for toggle, dice in zip(walk, [5, 4, 3, 4, 5, 6, 5], strict=True):
        page.locator(f"#{toggle}").click()
        expect(dice_on(page, "careful")).to_have_count(dice)
    expect(page.locator("#roll-careful")).to_contain_text("Success 87%", use_inner_text=True)
    page.locator("#roll-careful").click()
    expect(page.locator("#readout .face")).to_have_count(5)
    expect(page.locator("#advantage")).not_to_be_checked()
    expect(page.locator("#roll-careful")).to_be_focused()

    page.locator("#physical summary").click()
    page.locator("#faces").fill("1 4")
    page.locator("#roll-empathic").click()
    expect(page.locator("#readout")).to_contain_text("The story moves on")
    expect(page.locator("#faces")).to_be_empty()

    button(page, "Scramble at random").click()
    expect(page.locator(".frequency.scrambled .die:visible")).to_have_count(1)
    for scrambled in range(1, 5):
        expect(page.locator(".frequency.scrambled")).to_have_count(scrambled)
        page.get_by_role("button", name=re.compile("^Scramble:")).first.click()
    expect(page.get_by_role("heading", name="Off Signal")).to_be_focused()

    button(page, "Slip out of the universe…").click()
    button(page, "Stay").click()
    button(page, "Slip out of the universe…").click()
    button(page, "Slip").click()
    expect(page.locator("#memorial")).to_contain_text("A low hum")

    button(page, "Return").click()
    page.get_by_label("New detail").fill("Grey hair")
    button(page, "Come back").click()
    expect(page.locator(".refusal")).to_contain_text("Move at least one point")
    page.get_by_role("radiogroup", name="Careful").get_by_label("1").check()
    page.get_by_role("radiogroup", name="Resourceful").get_by_label("2").check()
    button(page, "Come back").click()
    expect(dice_on(page, "resourceful")).to_have_count(3)
    expect(page.locator(".details")).to_have_text("Grey hair")
    expect(page.locator(".selves")).to_contain_text("Careful 3")
    assert page.loads == 2
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1

    page.get_by_role("link", name="Edit").click()
    page.wait_for_url("**/edit/")
    page.get_by_role("group", name="Stealthy").get_by_role("button", name="5").click()
    page.get_by_role("textbox", name="New detail").fill("Tall")
    button(page, "Add").click()
    expect(page.locator("#edited-details li")).to_have_count(2)
    page.get_by_role("textbox", name="Personal signal").fill("Bells")
    page.get_by_role("link", name="Done").click()
    expect(page.locator("#tuner")).to_contain_text("Bells")
    expect(dice_on(page, "stealthy")).to_have_count(6)


def test_no_russian_word_is_broken_on_the_narrowest_phone(visit, gm, ann):
    ship = gm.runs(ann, game="frequencies")
    ilo = ann.makes(GAMES["frequencies"].examples()[1], campaign=ship.id)
    page = visit(ilo.path, ann, locale="ru", viewport={"width": 320, "height": 640})
    expect(page.locator("#noise-stealthy")).to_have_text("Восстановить")
    assert page.evaluate(BROKEN_WORDS) == []
    expect(page.locator("#roll-resourceful")).to_be_in_viewport(ratio=1)

    for _clear in range(4):
        ilo.do("frequencies/scramble")
    expect(page.locator("#off-signal")).to_be_visible()
    assert page.evaluate(BROKEN_WORDS) == []

    page.goto(ship.path)
    expect(page.locator(".gauge.hurt")).to_have_count(5)
    assert page.evaluate(BROKEN_WORDS) == []


def test_a_helpers_die_goes_when_the_last_ticked_helper_goes_off_signal(visit, gm, ann, bob):
    ship = gm.runs(ann, bob, game="frequencies")
    sable, *others = GAMES["frequencies"].examples()
    page = visit(ann.makes(sable, campaign=ship.id).path, ann, size="desktop")
    helpers = [bob.makes(each, campaign=ship.id) for each in others]
    alone = dice_on(page, "careful").count()
    for helper in helpers:
        page.locator(f"#helps-{helper.id}").check()

    for helper, dice in zip(helpers, [alone + 1, alone], strict=True):
        while helper["status"] == "active":
            helper.do("frequencies/scramble")
        expect(page.locator(f"#helps-{helper.id}")).to_have_count(0)
        expect(dice_on(page, "careful")).to_have_count(dice)
    page.locator("#roll-careful").click()
    expect(page.locator("#readout .face")).to_have_count(alone)


def test_secrecy_outlasts_a_reload_and_going_off_signal_and_shows_above_the_dials(visit, gm, ann):
    sable = ann.makes(GAMES["frequencies"].examples()[0], campaign=gm.runs(ann).id)
    page = visit(sable.path, ann)
    expect(page.locator("#secret-on")).to_be_hidden()
    page.locator("#secret").check()
    page.reload()
    expect(page.locator("#secret-on")).to_be_visible()

    while sable["status"] == "active":
        sable.do("frequencies/scramble")
    page.locator("#recover-careful").click()
    expect(page.locator("#secret-on")).to_be_visible()
    page.locator("#roll-careful").click()
    expect(page.locator("#readout")).to_contain_text("Secret")


@pytest.mark.parametrize(("language", "width"), [("ru", 320), ("fr", 320), ("ru", 1280)])
def test_no_name_is_broken_on_a_card_or_beside_a_usage_die(visit, gm, ann, language, width):
    table = gm.runs(ann, supplies=True)
    own = {"item_list": [{"name": "Противоядие"}], "coins": "1234.50"}
    stock = [*held(bolts=4, dry_rations=4, oil=4, torches=6), {"item": "Противоядие", "die": 4}]
    for system in GAMES:
        made = ann.makes(
            {"name": "Константин Преображенский", "system": system}, campaign=table.id, supplies=stock, **own
        )
    page = visit(table.path, gm, locale=language, viewport={"width": width, "height": 800})
    page.locator(".supplies-card summary").first.click()
    assert page.evaluate(BROKEN_WORDS) == []
    page.goto(made.path)
    assert page.evaluate(BROKEN_WORDS) == []


def test_a_roll_is_called_for_helped_and_complicated(visit, gm, ann, bob):
    ship = gm.runs(ann, bob, game="frequencies")
    pilot, _listener, mechanic = GAMES["frequencies"].examples()
    sable, pim = ann.makes(pilot, campaign=ship.id), bob.makes(mechanic, campaign=ship.id)
    screen, roller, helper = visit(ship.path, gm, size="desktop"), visit(sable.path, ann), visit(pim.path, bob)
    card = screen.locator(f"#card-{sable.id}")

    screen.locator(f"#rolls-{sable.id}").check()
    screen.locator("#call-about").fill("threads the gap")
    screen.keyboard.press("Enter")
    expect(roller.locator("#call")).to_contain_text("threads the gap")
    expect(card.locator("[data-waiting]")).to_be_visible()
    helper.locator("#offer-help summary").click()
    helper.locator("#offer-how").fill("holds the lamp")
    button(helper, "Sable Okoro").click()
    expect(dice_on(roller, "careful")).to_have_count(2)
    roller.locator("#physical summary").click()
    roller.locator("#faces").fill("5 1")
    roller.locator("#roll-careful").click()
    expect(helper.locator("#log > li").first).to_contain_text("threads the gap: Careful. A success with a complication")
    expect(helper.locator("#own-offer")).to_have_count(0)

    # A complication that is being typed stays with its roll.
    card.get_by_role("textbox").fill("The aerial snaps")
    roller.locator("#about").fill("waves")
    roller.locator("#roll-reckless").click()
    expect(roller.locator("#about")).to_be_empty()
    expect(card.locator(".last-roll")).to_contain_text("Reckless")
    screen.keyboard.press("Enter")
    expect(roller.locator("#log > li").first).to_contain_text("the gap. A complication follows: The aerial snaps")

    # The first edit makes a panel of the page, under its open dialog.
    screen.locator("#start-crew-page").click()
    screen.locator("#crew-page-ship").fill("Heron")
    screen.keyboard.press("Tab")
    screen.locator("#crew-page-crew").fill("Two aboard")
    expect(screen.locator("#ship")).to_contain_text("Heron")
    expect(screen.locator("#crew-page-crew")).to_be_focused()
    screen.keyboard.press("Escape")
    expect(screen.locator("#ship")).to_contain_text("Two aboard")


def test_enter_goes_from_the_name_to_the_level_that_is_chosen(visit, ann):
    page = visit("/new/frequencies/", ann)
    page.get_by_label("Name", exact=True).press("Enter")
    expect(page.get_by_role("radio", checked=True).first).to_be_focused()


@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_no_frequency_runs_under_its_scale(visit, ann, language):
    page = visit(f"{ann.makes({'name': 'Ilo', 'system': 'frequencies'}).path}edit/", ann, locale=language)
    page.evaluate("document.fonts.ready")
    spare = page.locator(".scale > .name").evaluate_all("names => names.map((n) => n.clientWidth - n.scrollWidth)")
    assert spare == [0] * 5
