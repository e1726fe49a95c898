"""The GM's side of the rulesets, on the table page."""

from playwright.sync_api import expect

from tests.support.evening import LoadedDice, button
from tests.support.tables import playing, roll_primes


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def held(holder):
    return {each["name"]: each["die"] for each in holder["complications"]}


def test_a_hitch_becomes_anything_in_two_clicks(visit, gm, ann, bob):
    table, hero, other = playing(gm, "supers", ann, bob)
    other.do("cortex/take-complication", name="Wanted")
    table.do("cortex/start-challenge", name="Flood", dice="d10", crisis=True)
    page = visit(table.path, gm, size="desktop")
    page.evaluate("addEventListener('pointerdown', () => window.clicks++)")
    dialog, buy = page.locator("dialog[open]"), page.locator(f"#card-{hero.id}-hitches")

    def buys(group, *buttons, faces=(4, 1), typed=""):
        """The second die of the pool is a d8."""
        roll_primes(hero, *faces)
        page.evaluate("window.clicks = 0")
        buy.click()
        use = dialog.get_by_role("group", name=group)
        if typed:
            use.get_by_role("textbox").click()
            page.keyboard.type(f"{typed}\n")
        for name in buttons:
            press(use, name)
            expect(use.get_by_role("button", name=name, exact=True)).to_be_hidden()
        expect(buy).to_be_hidden()
        expect(dialog).to_be_hidden()
        assert page.evaluate("window.clicks") == max(2, 1 + len(buttons))

    buys(f"A complication for {hero['name']}", "Wanted")
    buys("A complication for the scene", typed="Smoke")
    buys("Stress", "Doubt")
    buys("Crisis: Flood", "Add d8")
    buys("Doom pool", "Step up d6 d8")
    buys("Doom pool", "Add d6", "Add d8", faces=(1, 1))
    assert (held(hero), [each["name"] for each in hero["stress"]]) == ({"Wanted": 6}, ["doubt"])
    assert (table["doom"], table["challenges"][0]["dice"]) == ([6, 6, 8, 8], [8, 10])
    expect(page.locator("#scene-complications .name")).to_have_text(["Smoke"])


def test_the_gm_taps_doom_dice_and_complications_into_tests(visit, gm, ann, bob):
    table, hero, other = playing(gm, "supers", ann, bob)
    other.do("cortex/take-complication", name="Soaked", die=10)
    table.do("cortex/start-challenge", name="Troll", dice="2d8", stress="wounds")
    table.do("cortex/start-timed-test", name="The vault", steps=2, beats=3)
    page = visit(table.path, gm, size="desktop")
    dialog, call, card = page.locator("dialog[open]"), page.locator("#call-test"), page.locator(f"#card-{hero.id}")
    name = hero["name"]

    press(card, f"A complication for {name}")
    dialog.get_by_label("Name").fill("Wanted")
    press(dialog, "d8")
    page.locator("#doom-6-2").check()
    for size in (8, 10):
        page.locator("#doom-up").click()
        expect(page.locator(f"#doom-{size}-1")).to_be_checked()

    call.get_by_role("checkbox", name=name).check()
    call.get_by_role("checkbox", name="Wanted").check()
    page.locator("#doom-10-1").check()
    page.locator("#stake").select_option("wounds")
    page.locator("#stake-complication").fill("Pinned")
    press(call, "Against the chosen doom dice")
    expect(card).to_contain_text("To act")
    called = table.log()[-1]["outcome"]
    assert (called["pool"], [each["name"] for each in called["opposing"]]) == ([10], ["Wanted"])
    assert (called["stress"], called["complication"], called["timed_test"]["name"]) == (None, "Pinned", "The vault")

    page.locator("#doom-10-1").check()
    page.locator("#spend-doom-button").click()
    press(dialog, f"Against {name}")
    expect(page.locator("#doom [name=doom]")).to_have_count(1)
    assert table["doom"] == [6]

    roll_primes(hero, 5, 5)
    card.get_by_label("The reaction's physical dice").fill("2 3 4")
    press(card, "Settle")
    expect(page.get_by_role("img", name="Steps done: 1 of 2")).to_be_visible()
    assert table.log()[-1]["outcome"]["difficulty"] == 7

    page.locator("#spend-doom-button").click()
    dialog.locator("#doom-name").fill("Cornered")
    press(dialog, name)
    expect(card).to_contain_text("Cornered")

    press(page, "Attack")
    for complication in ("Wanted", "Soaked"):
        dialog.get_by_role("checkbox", name=complication).check()
    press(dialog, other["name"])
    expect(page.locator(f"#card-{other.id}")).to_contain_text("To defend")
    assert [each["name"] for each in table.log()[-1]["outcome"]["opposing"]] == ["Soaked"]

    press(page, "Turn order")
    press(dialog, name)
    press(visit(hero.path, ann).locator("#who-is-next"), "Troll")
    expect(call.get_by_role("radio", name="The opposition")).to_be_checked()


def test_the_page_can_be_left_after_an_update_has_moved_its_suggestions(visit, gm, ann):
    table, hero = playing(gm, "classic", ann)
    page = visit(table.path, gm, size="desktop")
    hero.do("cortex/take-complication", name="Wanted")
    expect(page.locator("#complication-names option[value=Wanted]")).to_be_attached()
    table.do("cortex/start-timed-test", name="Vault", steps=3, beats=5)
    expect(page.locator(".timed-test")).to_contain_text("Vault")
    expect(page.locator("#complication-names option[value=Wanted]")).to_be_attached()
    page.goto(hero.path)
    expect(page.get_by_role("heading", level=1)).to_contain_text(hero["name"])


def test_the_bank_says_when_it_has_no_die_to_buy(visit, gm, ann):
    table, ines = playing(gm, "classic", ann)
    table.do("cortex/bank", by=1)
    table.do("cortex/call-test", characters=[ines.id], difficulty="2d8", opposition_faces=[3, 4])
    page = visit(table.path, gm, size="desktop")
    page.locator("#spend-bank-button").click()
    expect(button(page, "Against Ines Calder")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#spend-bank")).to_contain_text("There is no die left to buy.")


def test_an_action_and_its_result_leave_half_of_the_smallest_phone(visit, gm, ann, monkeypatch):
    table, kiln = playing(gm, "supers", ann)
    table.do("cortex/call-test", characters=[kiln.id], difficulty="doom", acts=True, complication="Cornered")
    page = visit(kiln.path, ann, viewport={"width": 320, "height": 568}, locale="ru")
    assert page.locator("#prompt-test").bounding_box()["y"] > 568 / 2
    LoadedDice(monkeypatch).will_show(2, 3)
    roll_primes(kiln, 6, auto=True)
    expect(page.locator(".result.settled .reading")).to_be_visible()
    assert page.locator("#dock").bounding_box()["y"] > 568 / 2
    page.locator(".result .dismiss").click()
    expect(page.locator("#moves")).to_be_visible()


def test_a_stepped_doom_die_is_not_rolled_alone_and_an_attack_takes_physical_faces(visit, gm, ann):
    table, hero = playing(gm, "supers", ann)
    table.do("cortex/start-challenge", name="Mob", dice="2d8", stress="wounds")
    page = visit(table.path, gm, size="desktop")
    page.locator("#doom label:has([name=doom])").first.click()
    page.locator("#doom-stepper button").last.click()
    expect(page.locator("#doom [name=doom][value='8']")).to_be_checked()
    page.locator("#call-doom").click()
    expect(page.locator(f"#card-{hero.id}-withdraw")).to_be_visible()
    assert hero["test"]["pool"] == [6, 8]

    page.locator(f"#card-{hero.id}-withdraw").click()
    expect(page.locator(f"#card-{hero.id}-withdraw")).to_be_hidden()
    page.locator("[data-opens^=attack-]").click()
    page.locator("dialog[open] [name=opposition_faces]").fill("6 2")
    press(page.locator("dialog[open]"), hero["name"])
    expect(page.locator(f"#card-{hero.id}-withdraw")).to_be_visible()
    assert (hero["test"]["kind"], hero["test"]["difficulty"]) == ("defence", 8)
