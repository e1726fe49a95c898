"""A GM prepares three scenes and plays two sessions, and a player reads the journal."""

from playwright.sync_api import expect

from tests.support.characters import ISKA, rated
from tests.support.evening import LoadedDice, button, counting_clicks


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def prepare(screen, name, *, text, foe):
    enter(screen.locator("#new-scene-name"), name)
    card = screen.get_by_role("article", name=name)
    card.get_by_label("For the players").fill(text)
    enter(card.get_by_label("A new foe"), foe)
    expect(card.locator(".item")).to_have_count(1)
    return card


def prepare_three_scenes(screen):
    screen.locator("#to-preparing").click()
    crypt = prepare(screen, "The crypt", text="Cold and *dry*.", foe="Abbot: Zealot d10, Frail d4")
    enter(crypt.get_by_label("A new foe"), "Lurker: Claws 8")
    expect(screen.locator(".refusal")).to_contain_text("“Claws 8” has no die")
    expect(crypt.get_by_label("A new foe")).to_have_value("Lurker: Claws 8")
    enter(crypt.get_by_label("A new foe"), "Lurker: Claws d8")
    button(crypt, "Hidden at first: Lurker").click()
    expect(crypt.locator(".unseen")).to_have_count(1)
    enter(crypt.get_by_label("A new scene Asset"), "Loose slabs")
    enter(crypt.get_by_label("New Challenge"), "Rising water")
    expect(crypt.locator(".item")).to_have_count(4)
    prepare(screen, "The docks", text="One lantern.", foe="Dock thugs 3d6")
    prepare(screen, "The tower", text="Wind.", foe="Bellringer d12")
    screen.locator(".back").click()


def end_session(screen, title, recap):
    screen.locator("#end-session").click()
    expect(screen.locator("#summary")).to_contain_text("Who came")
    screen.locator("#title").fill(title)
    screen.locator("#recap").fill(recap)
    screen.locator("#recap").blur()
    # What the server has kept, which is not what was typed until it answers.
    expect(screen.locator("#title")).to_have_attribute("value", title)
    expect(screen.locator("#recap")).to_have_js_property("defaultValue", recap)


def test_three_scenes_two_sessions_and_the_journal(visit, gm, ann, monkeypatch):
    table, dice = gm.runs(ann), LoadedDice(monkeypatch)
    iska = ann.makes(ISKA, campaign=table.id, stress=rated(fear=6), growth=[8])
    screen, phone = visit(table.path, gm, size="desktop"), visit(iska.path, ann)
    prepare_three_scenes(screen)
    assert "crypt" not in phone.content()

    screen.locator("#start-session").click()
    expect(screen.locator("#end-session")).to_be_visible()
    with counting_clicks(screen) as starting:
        button(screen, "Start the scene: The crypt").click()
        expect(phone.locator("#scene-above")).to_contain_text("Cold and dry.")
    expect(phone.locator("#scene-above summary")).to_be_in_viewport()
    assert (starting.clicks, "Lurker" in phone.content()) == (1, False)

    dice.will_show(2, 3, 7, 2, 2)
    with counting_clicks(screen) as calling:
        for name in ("Zealot", "Loose slabs", "Fear"):
            screen.locator("#scene label.chip").filter(has_text=name).click()
        enter(screen.locator("#test-about"), "Past the abbot")
        screen.locator(".difficulties button").nth(1).click()
        expect(phone.locator("#prompt-test")).to_contain_text(
            "10 to beat. Opposition: Abbot (Zealot), Loose slabs, Fear."
        )
    assert calling.clicks == 4
    expect(screen.locator("[name=with]:checked")).to_have_count(0)
    expect(screen.locator("#test-about")).to_have_value("")

    dice.will_show(8, 9, 7)
    for name in ("Pilot", "Wits", "Truth"):
        phone.locator(".pick").filter(has_text=name).first.click()
    enter(phone.locator("#about"), "slips by")
    expect(phone.locator("#roll")).to_be_focused()
    phone.locator("#roll").click()
    phone.locator("#keep").click()
    rolled = screen.locator("#log > li:visible").filter(has_text="Iska slips by: Pilot, Wits, Truth.")
    expect(rolled.filter(has_text="success")).to_have_count(1)
    expect(rolled).to_have_count(1)
    expect(phone.locator("#about")).to_have_value("")
    expect(screen.locator("#log .day")).to_have_count(1)

    button(screen, "Reveal: Lurker").click()
    expect(phone.locator("#scene-above")).to_contain_text("Lurker")
    button(screen, "Out: Abbot").click()
    enter(phone.locator("#message"), "I **run** for the stair.")
    expect(screen.locator("#log strong")).to_have_text("run")
    screen.locator("#log-search").fill("STAIR")
    expect(screen.locator("#log > li")).to_have_count(1)
    end_session(screen, "The abbot", "We got *past* him.")
    expect(screen.locator("#summary")).to_contain_text("Best: Iska slips by")

    expect(phone.locator("#last-time")).to_contain_text("We got past him.")
    phone.locator("#due-advance").click()
    expect(phone.locator("#asked")).to_be_visible()
    phone.keyboard.press("Escape")
    phone.locator("[data-dismisses-last-time]").click()
    phone.reload()
    expect(phone.locator("#log .day")).to_be_visible()
    expect(phone.locator("#last-time")).to_be_hidden()
    # Closed on the evening itself, it is back a week later.
    phone.add_init_script("{ const { now } = Date; Date.now = () => now() + 7 * 24 * 3600 * 1000; }")
    phone.reload()
    expect(phone.locator("#last-time")).to_be_visible()

    screen.locator(".back").first.click()
    screen.locator("#start-session").click()
    button(screen, "Start the scene: The docks").click()
    button(screen, "End it, and start").click()
    expect(phone.locator("#scene-above .foes .name")).to_have_text(["Dock thugs"])
    enter(screen.locator("#foe-line"), "Captain: Cutlass d8")
    expect(phone.locator("#scene-above .foes .name")).to_have_text(["Dock thugs", "Captain"])
    button(screen, "Start the scene: The tower").click()
    expect(phone.locator("#scene-above .foes .name")).to_have_text(["Bellringer"])
    end_session(screen, "The bell", "It rang.")

    phone.locator("#last-time").get_by_role("link", name="Session 2: The bell").click()
    expect(phone.locator("#log .titled > p")).to_have_text(
        ["Session 2 begins", "Scene: The docks", "Scene: The tower", "Session 2 ends"]
    )
    phone.locator("#new-note textarea").fill("We owe the ferryman.")
    button(phone, "Add to the journal").click()
    expect(screen.locator(".note")).to_contain_text("We owe the ferryman.")
    phone.get_by_role("link", name="Journal").click()
    expect(phone.locator("article h2")).to_have_text(["Session 2: The bell", "Session 1: The abbot"])
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Export as Markdown").click()
    assert "We owe the ferryman." in download.value.path().read_text(encoding="utf-8")
