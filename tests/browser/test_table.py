"""An evening at the table: the GM on a laptop, two players on phones."""

from playwright.sync_api import expect

from campaigns.pages.log import PAGE_SIZE
from tests.support.characters import ISKA, roll
from tests.support.evening import button, join


def ready_pool(sheet):
    """d8, d6, d8, with real dice."""
    for name in ("Pilot", "Might", "Truth"):
        sheet.locator("#traits label.pick", has_text=name).click()
    button(sheet, "More for this roll").click()
    sheet.get_by_label("Enter physical dice").check()
    button(sheet, "Done").click()


def throw_thirteen(sheet):
    """It beats any two d4 heroically, with one effect die."""
    expect(sheet.locator("#prompt-test")).to_be_visible()
    for index, face in enumerate("762"):
        sheet.locator("#faces input").nth(index).fill(face)
    sheet.locator("#roll").click()


def test_a_challenge_runs_to_its_end_through_a_half_typed_note_and_a_restart(visit, server, gm, ann):
    table = gm.runs(ann, borrowed_rules=False)
    iska = ann.makes(ISKA, campaign=table.id)
    tam = gm.makes(ISKA, name="Tam", campaign=table.id)
    tam.do("mark", offered=True)
    screen, anns = visit(table.path, gm, size="desktop"), visit(table.path, ann)
    dice, tams_card = screen.locator(".challenge-dice > li"), screen.locator(f"#card-{tam.id}")

    zoes = visit(screen.locator("#invite-link").input_value())
    join(zoes, "Zoë", take="Tam")
    expect(tams_card).to_contain_text("Zoë")

    button(screen, "New Challenge").click()
    screen.locator("#challenge-name").fill("Rats")
    screen.locator("#challenge-dice").fill("3d4")
    screen.locator("#challenge-stake").select_option("wounds")
    button(screen, "Start the Challenge").click()
    expect(dice).to_have_count(3)
    screen.locator(f"#tested-{tam.id}").check()
    screen.locator("#gm-notes-text").fill("The rats serve")

    button(anns, "Iska: take the turn").click()
    anns.wait_for_url(f"**{iska.path}")
    ready_pool(anns)
    throw_thirteen(anns)
    anns.locator(".result.open .primary").click()
    expect(dice).to_have_count(2)
    expect(screen.locator(".turns .good")).to_contain_text("Iska")
    expect(screen.locator("#gm-notes-text")).to_have_value("The rats serve")
    expect(screen.locator("#gm-notes-text")).to_be_focused()
    expect(screen.locator(f"#tested-{tam.id}")).to_be_checked()

    # Zoë rolls and wanders off, so the GM reads her dice.
    button(screen, "Tam: take the turn").click()
    ready_pool(zoes)
    throw_thirteen(zoes)
    button(tams_card, "Settle").click()
    expect(dice).to_have_count(1)
    assert table["gm_notes"] == "The rats serve"

    button(screen, "Attack").click()
    button(screen.get_by_role("dialog"), "Iska").click()
    throw_thirteen(anns)
    expect(screen.locator(f"#card-{iska.id} [data-waiting]")).to_have_count(0)
    expect(screen.locator(".challenge")).to_contain_text("Round 2")

    server.stop()
    expect(screen.locator("#connection")).to_be_visible()
    iska.do("cortex/call-test", challenge="Rats")
    server.start()
    expect(screen.locator(f"#card-{iska.id} [data-waiting]")).to_contain_text("To beat")
    throw_thirteen(anns)
    anns.locator(".result.open .primary").click()
    expect(screen.locator("#last-challenge")).to_contain_text("Overcome")

    shown = screen.locator("#log > li").evaluate_all("lines => lines.map(line => line.id)")
    assert shown == [f"entry-{entry['id']}" for entry in reversed(table.log())]
    assert screen.loads == 1


def test_the_gm_calls_tests_rolls_and_reads_the_log(visit, gm, ann):
    table = gm.runs(ann)
    iska, tam = (ann.makes(ISKA, name=name, campaign=table.id) for name in ("Iska", "Tam"))
    for number in range(PAGE_SIZE):
        table.do("say", text=f"Line {number}")
    screen = visit(table.path, gm, size="desktop")
    lines, iskas_card = screen.locator("#log > li"), screen.locator(f"#card-{iska.id}")

    button(screen, "Earlier entries").click()
    expect(lines.last).to_contain_text("starts the campaign")
    screen.locator("#log-kind").select_option("rolls")
    expect(lines).to_have_count(0)

    screen.get_by_role("button", name="Normal").click()
    expect(screen.locator(".refusal")).to_contain_text("First choose")
    button(screen, "Everyone").click()
    screen.locator("#stake").select_option("fear")
    screen.get_by_text("More ways to test").click()
    screen.locator("#opposition-faces").fill("3 4")
    screen.get_by_role("button", name="Normal").click()
    expect(screen.locator("[data-waiting]")).to_have_text(["To beat 7"] * 2)
    expect(screen.locator("#opposition-faces")).to_have_value("")
    expect(lines).to_have_count(1)

    roll(iska, 1, 2, 2, auto=True)
    button(iskas_card, "Buy 1 hitch").click()
    button(screen.get_by_role("dialog"), "Doubt").click()
    expect(iskas_card.locator(".hurt")).to_have_text(["d6Fear", "d6Doubt"])
    button(screen.locator(f"#card-{tam.id}"), "Withdraw the test").click()

    expect(screen.locator("[data-in-party]:checked")).to_have_count(2)
    screen.locator(f"#burdens-of-{iska.id} label").filter(has_text="Doubt").click()
    screen.locator(".difficulties button").nth(2).click()
    expect(screen.locator(".refusal")).to_contain_text("opposes only whoever holds it")
    screen.locator(f"#pick-{tam.id}").click()
    screen.locator(".difficulties button").nth(2).click()
    button(iskas_card, "Withdraw the test").wait_for()
    assert sorted(each["die"] for each in iska["test"]["dice"]) == [6, 8, 8]
    button(iskas_card, "Withdraw the test").click()

    button(screen, "Start a contest").click()
    screen.locator("#contest-rival").select_option(tam.id)
    button(screen.get_by_role("dialog"), "Iska").click()
    expect(screen.locator(f"#card-{tam.id}")).to_contain_text("In a contest")

    screen.locator("#typed-dice").fill("d8 d6")
    screen.locator("#typed-faces").fill("5 6")
    screen.get_by_label("In secret").check()
    button(screen, "Roll").click()
    expect(lines.first).to_contain_text("Secret Greta rolls 11")
    screen.locator("#log-kind").select_option("")
    expect(lines).to_have_count(PAGE_SIZE)

    screen.locator("#scene-asset-name").fill("Fog")
    button(screen, "Add the Asset").click()
    button(screen, "Step up: Fog").click()
    expect(screen.locator(".scene-assets .die")).to_have_text("d8")
    button(screen, "End scene").click()
    expect(screen.locator(".scene-assets li")).to_have_count(0)
    button(screen, "The party rests").click()
    expect(lines.first).to_contain_text("rests")


def test_settings_save_in_place_and_a_removed_player_is_sent_home(visit, gm, ann):
    table = gm.runs(ann)
    screen, anns = visit(f"{table.path}settings/", gm, size="desktop"), visit(table.path, ann)
    screen.get_by_label("Players may enter physical dice").uncheck()
    expect(anns.locator("#typed-faces")).to_have_count(0)
    screen.locator("#name").fill("The Glass Road")
    screen.locator("#name").press("Enter")
    expect(anns.locator("h1")).to_have_text("The Glass Road")
    screen.locator("#new-stress").fill("Hunger")
    button(screen.locator("#cortex-settings"), "Save").click()
    expect(screen.locator("#named-stress-1")).to_have_value("Hunger")

    button(screen.locator("#members"), "Remove").click()
    button(screen.get_by_role("dialog"), "Remove").click()
    anns.wait_for_url(lambda url: "/campaigns/" not in url)
    expect(screen.locator("#members li")).to_have_count(1)
    assert screen.loads == 1

    button(screen, "Delete the campaign").click()
    button(screen.get_by_role("dialog"), "Delete the campaign").click()
    screen.wait_for_url(lambda url: "/campaigns/" not in url)
    gm.get(table.path, status=404)


def test_six_busy_cards_fit_a_laptop_in_russian(visit, gm, ann):
    table = gm.runs(ann, supplies=True)
    supplies = [{"item": item, "die": 4} for item in ("arrows", "rations", "torches")]
    for name in ("Мирослава Воронцова", "Тор", "Изольда", "Бран Фонарщик", "Одиль", "Святослав"):
        character = ann.makes(ISKA, name=name, campaign=table.id, supplies=supplies, coins="127.50")
        character.do("cortex/step", set="stress", name="fear", by=1)
        character.by(gm).do("cortex/call-test", difficulty=7)
    screen = visit(table.path, gm, size="desktop", locale="ru")
    screen.evaluate("document.fonts.ready")
    expect(screen.locator(".member")).to_have_count(6)
    overflow = screen.locator("html, #party").evaluate_all("all => all.map(box => box.scrollHeight - box.clientHeight)")
    assert overflow == [0, 0]
