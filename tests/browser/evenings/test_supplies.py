"""Five days under the hills, in English: a GM on a laptop, two players on phones, then a move to another server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.running import Installation
from tests.support.evening import (
    LoadedDice,
    button,
    counting_clicks,
    create_character,
    join,
    start_campaign,
)


def newest_line(page):
    return page.locator("#log .entry > p").first


def card(screen, name):
    return screen.get_by_role("article", name=name)


def supply(sheet, name):
    return sheet.locator(".supply", has_text=name)


def buy(sheet, name):
    sheet.locator(".shop li", has_text=name).get_by_role("button", name="Buy").click()
    expect(supply(sheet, name)).to_be_visible()


def open_the_shop(screen):
    """A character prepared for a player to take, and one item of the GM's own."""
    screen.locator("#welcome").get_by_role("link", name="Make a character").click()
    screen.wait_for_url("**/new/**")
    screen.get_by_role("radiogroup", name="Bolts").get_by_role("radio", name="Ud4").check()
    screen.get_by_role("radiogroup", name="Torches").get_by_role("radio", name="Ud6").check()
    create_character(screen, "Wren")
    screen.get_by_role("link", name="Under the Barrow Hills").click()
    screen.wait_for_url("**/campaigns/*/")
    card(screen, "Wren").get_by_label("More").click()
    button(screen, "Offer to the players").click()
    expect(card(screen, "Wren")).to_contain_text("On offer")

    screen.get_by_role("link", name="Settings", exact=True).click()
    screen.wait_for_url("**/settings/")
    form = screen.locator("#item-form")
    form.get_by_label("New item").fill("Wine")
    form.get_by_label("Kind").select_option("Food")
    form.get_by_label("Price").fill("2,5")
    button(form, "Add").click()
    expect(screen.get_by_role("group", name="Wine").get_by_label("Price")).to_have_value("2.50")
    screen.get_by_role("link", name="Back to the table").click()


def go_shopping(screen, tor):
    buy(tor, "Arrows")
    supply(tor, "Arrows").get_by_role("button", name="Upgrade").click()
    expect(supply(tor, "Arrows")).to_contain_text("About 14 uses · load 2")
    buy(tor, "Dry rations")
    buy(tor, "Wine")
    # A move that is not available can still be pressed, to hear why.
    tor.locator("#buy-oil").press("Enter")
    expect(tor.locator(".refusal")).to_contain_text("this costs 15 coins, and the purse holds 5.50")
    tor.locator("#buy-arrows").press("Enter")
    expect(tor.locator(".refusal")).to_contain_text("only once this one is Ud20")

    button(tor, "New companion").click()
    tor.get_by_role("dialog").get_by_label("Name").fill("Thistle the mule")
    tor.keyboard.press("Enter")
    expect(tor.locator("#supplies-companions")).to_contain_text("the same dice, with a load of 6")
    expect(card(screen, "Tor").locator(".totals")).to_have_text("Coins 5.50 Load 6 Companions Thistle the mule")


def first_two_days(screen, tor, wren, dice):
    """An ambush on the road, with the server's dice."""
    dice.will_show(5, 3)
    button(screen, "End day").click()
    expect(newest_line(wren)).to_have_text("Day 1 ends. Every die holds.")

    button(supply(tor, "Arrows"), "Use").click()
    # A press before the answer is an impatient one, and is dropped.
    expect(supply(tor, "Arrows")).to_contain_text("marked")
    button(supply(tor, "Arrows"), "Use").click()
    button(supply(wren, "Bolts"), "Use").click()
    expect(screen.locator("#log .entry", has_text="to be rolled when the fight ends")).to_have_count(3)
    expect(screen.locator("#party-needs")).to_have_text("Ammunition to roll: Wren, Tor")
    dice.will_show(4, 2)
    button(screen, "End fight").click()
    expect(newest_line(screen)).to_have_text("The fight ends. Tor: Arrows Ud10 → Ud8.")
    expect(tor.locator("#supplies-companions")).to_contain_text("with a load of 5")

    dice.will_show(1, 2)
    button(screen, "End day").click()
    expect(supply(wren, "Ordinary rations")).to_contain_text("shrinks")
    supply(tor, "Ordinary rations").get_by_role("button", name="Refill").click()
    expect(newest_line(screen)).to_have_text("Tor refills Ordinary rations to Ud6 for 2 coins.")


def third_day(screen, tor, wren, dice):
    """Underground, where Wren's torches run out. Each player makes their own camp."""
    torches = supply(wren, "Torches")
    for face, result in [(6, "holds"), (2, "shrinks"), (1, "None left")]:
        dice.will_show(face)
        with counting_clicks(wren) as using:
            button(torches, "Use").click()
            expect(torches).to_contain_text(result)
        assert using.clicks == 1
    expect(card(screen, "Wren")).to_contain_text("Torches ran out")

    # Dice were thrown, so it is the GM who can take it back. The next throw is no kinder.
    expect(button(wren.locator("#toast"), "Undo")).to_have_count(0)
    screen.locator("#log .entry").first.get_by_role("button", name="Undo").click()
    expect(torches).to_contain_text("About 2 uses")
    dice.will_show(2)
    card(screen, "Wren").get_by_role("button", name="Torches").click()
    expect(newest_line(tor)).to_have_text("Wren uses supplies. Torches: the Ud4 shows 2 and runs out.")

    dice.will_show(3)
    button(wren, "End day").click()
    expect(supply(wren, "Ordinary rations")).to_contain_text("holds")
    button(tor, "End day").click()
    tor.get_by_role("radio", name="Wine").check()
    tor.get_by_label("The face of a physical die").fill("2")
    tor.keyboard.press("Enter")
    expect(newest_line(screen)).to_contain_text("Tor ends the day. Wine: the Ud6 shows 2 and shrinks to Ud4.")
    button(screen, "End day").click()
    expect(newest_line(screen)).to_have_text("Day 3 ends. Already fed: Wren, Tor.")


def enter_faces(screen, move, *, already_open=False, **faces):
    dialog = screen.get_by_role("dialog")
    if not already_open:
        button(screen, f"{move} with physical dice").click()
    for name, face in faces.items():
        dialog.get_by_role("group", name=name).get_by_role("textbox").fill(str(face))
    button(dialog, move).click()


def last_two_days(screen, tor, wren, dice):
    """A fight in the dark with real dice on the table, the hoard, and a hungry way home."""
    button(supply(tor, "Arrows"), "Use").click()
    button(supply(wren, "Bolts"), "Use").click()
    expect(screen.locator("#party-needs")).to_have_text("Ammunition to roll: Wren, Tor")
    enter_faces(screen, "End fight", Wren=7, Tor=8)
    expect(screen.locator(".refusal")).to_contain_text("7")
    enter_faces(screen, "End fight", already_open=True, Wren=1)
    expect(newest_line(tor)).to_have_text("The fight ends. Wren runs out of Bolts. Physical dice")

    button(wren, "Add loot").click()
    wren.get_by_role("dialog").get_by_label("Item").select_option("Flasks of oil")
    button(wren.get_by_role("dialog"), "Add").click()
    button(wren, "Add or take coins").click()
    wren.get_by_label("Amount").fill("1 200")
    wren.keyboard.press("Enter")
    expect(card(screen, "Wren")).to_contain_text("Coins 1,230")

    enter_faces(screen, "End day", Wren=2, Tor=6)
    expect(screen.locator("#party-needs")).to_have_text("Without food: Wren")
    dice.will_show(4)
    button(screen, "End day").click()
    expect(wren.locator("#supplies-hungry")).to_have_text("No food is left: a hungry night.")
    expect(newest_line(screen)).to_have_text("Day 5 ends. Every die holds. A hungry night for: Wren.")


def on_the_table(screen):
    """What a move must keep. Players' accounts stay behind, and so does the last night's hunger."""
    return {
        "cards": screen.locator(".member :is(h3, .stock, .totals > :not(.badge))").all_inner_texts(),
        "notes": screen.locator("#gm-notes-text").input_value(),
    }


def whole_log(screen):
    oldest = screen.locator("#log > li").last
    while (sequence := oldest.get_attribute("data-sequence")) != "1":
        screen.locator("#earlier").click()
        expect(oldest).not_to_have_attribute("data-sequence", sequence)
    expect(screen.locator("#earlier")).to_be_hidden()
    expect(screen.locator("#log .entry > p").last).to_have_text("Greta starts the campaign.")
    return screen.locator("#log .entry > p").all_inner_texts()


@pytest.mark.process
def test_an_expedition_runs_out_of_torches_and_moves_whole_to_another_installation(visit, monkeypatch, tmp_path):
    with Installation(tmp_path / "elsewhere") as second:
        starting, dice = second.launch(), LoadedDice(monkeypatch)
        screen = visit("/", size="desktop")
        link = start_campaign(screen, "Under the Barrow Hills", game="supplies", gm_name="Greta")
        open_the_shop(screen)

        tor, wren = visit(link), visit(link)
        with counting_clicks(tor) as making:
            join(tor, "Ann")
            create_character(tor, "Tor")
        with counting_clicks(wren) as taking:
            join(wren, "Bob", take="Wren")
        assert (making.clicks, taking.clicks) == (2, 1)
        screen.locator("#gm-notes-text").fill("The barrow king is awake.")
        screen.keyboard.press("Tab")

        go_shopping(screen, tor)
        loads = [page.loads for page in (screen, tor, wren)]
        for days in (first_two_days, third_day, last_two_days):
            days(screen, tor, wren, dice)
        assert [page.loads for page in (screen, tor, wren)] == loads
        assert not dice.faces

        table, log = on_the_table(screen), whole_log(screen)
        screen.get_by_role("link", name="Settings").click()
        with screen.expect_download() as download:
            screen.get_by_role("link", name="Campaign as JSON").click()

        there = visit(starting.wait().url, size="desktop")
        there.get_by_text("Import a file").click()
        there.wait_for_url("**/import/")
        there.locator("#file").set_input_files(Path(download.value.path()))
        expect(there.locator("#preview")).to_contain_text(f"A campaign with {len(log)} entries")
        button(there, "Import").click()
        there.get_by_role("link", name="Skip for now").click()
        expect(there.locator("h1")).to_have_text("Under the Barrow Hills")
        there.wait_for_load_state()
        assert on_the_table(there) == table
        assert whole_log(there)[-len(log) :] == log

        card(there, "Wren").get_by_role("link").click()
        there.wait_for_url("**/characters/*/")
        buy(there, "Wine")
        expect(there.locator("#supplies-coins")).to_have_text("1,227.50")
        there.close()
