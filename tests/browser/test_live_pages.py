"""What every live page promises, tried on a sheet's notes."""

import pytest
from playwright.sync_api import expect

from tables.stream.hub import hub
from tests.support.requests import holding_back, intercept


@pytest.fixture
def mira(gm, ann):
    return ann.makes({"name": "Mira", "system": "cortex", "notes": "Owes Tam", "campaign": gm.runs(ann).id})


def write(page, text):
    page.locator("#notes-text").fill(text)
    page.locator("#notes-text").blur()


def test_an_edit_saves_in_place_and_can_be_undone(visit, ann, mira):
    page = visit(mira.path, ann)
    write(page, "Paid Tam\n<b>twice</b>")
    expect(page.locator("#toast")).to_contain_text("the notes are edited")
    assert mira["notes"] == "Paid Tam\n<b>twice</b>"
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.locator("#notes-text")).to_have_value("Owes Tam")
    expect(page.locator("#log .undone")).to_have_count(1)
    assert page.loads == 1


def test_a_half_typed_note_outlives_an_update_and_a_conflict_shows_both_texts(visit, gm, ann, mira):
    page = visit(mira.path, ann)
    page.locator("#notes-text").fill("Mine")
    mira.by(gm).do("edit", notes="Theirs", name="Mira Voss")
    expect(page.locator("h1")).to_have_text("Mira Voss")
    expect(page.locator("#notes-text")).to_have_value("Mine")
    expect(page.locator("#notes-text")).to_be_focused()
    page.locator("#notes-text").blur()
    expect(page.locator(".refusal")).to_contain_text("Theirs")
    assert mira["notes"] == "Theirs"
    page.get_by_role("button", name="Keep mine").click()
    expect(page.locator("#toast")).to_contain_text("edited")
    assert mira["notes"] == "Mine"


def test_a_page_catches_up_after_the_server_restarts(visit, server, ann, mira):
    page = visit(mira.path, ann)
    mira.do("cortex/plot-points", by=1)
    expect(page.locator("#log li")).to_have_count(3)
    server.stop()
    expect(page.locator("#connection")).to_be_visible()
    mira.do("cortex/plot-points", by=1)
    server.start()
    expect(page.locator("#log li")).to_have_count(4)
    expect(page.locator("#connection")).to_be_hidden()
    assert page.loads == 1


def test_a_click_that_got_no_answer_is_shown_as_failed_and_keeps_the_text(visit, server, ann, mira):
    page = visit(mira.path, ann)
    server.stop()
    write(page, "Unsent")
    expect(page.locator(".refusal")).to_contain_text("did not answer")
    expect(page.locator("#notes-text")).to_have_value("Unsent")
    server.start()


def test_a_page_that_missed_a_whole_evening_is_drawn_afresh(visit, server, ann, mira):
    page = visit(mira.path, ann)
    server.stop()
    for count in range(40):
        mira.do("edit", name=f"Mira {count}")
    server.start()
    expect(page.locator("h1")).to_have_text("Mira 39")
    expect(page.locator("#log li").first).to_contain_text("Mira 39")


def test_a_refusal_appears_beside_the_click(visit, ann, mira):
    page = visit(f"{mira.path}edit/", ann)
    page.locator("#name").fill("x" * 121)
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_contain_text("120")
    field, refusal = page.locator("#name").bounding_box(), page.locator(".refusal").bounding_box()
    assert 0 <= refusal["y"] - (field["y"] + field["height"]) < 20
    assert mira["name"] == "Mira"


def test_the_toast_keeps_off_the_control_that_was_pressed_and_goes_at_a_tap(visit, ann, mira):
    page = visit(mira.path, ann, viewport={"width": 390, "height": 500})
    control, toast = page.get_by_role("button", name="Gain 1 PP"), page.locator("#toast")
    control.evaluate("control => scrollBy(0, control.getBoundingClientRect().top)")
    place = control.bounding_box()
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    expect(toast).not_to_be_empty()
    assert place["y"] < 1
    assert toast.bounding_box()["y"] >= place["y"] + place["height"]
    toast.locator("span").click()
    expect(toast).to_be_empty()


def test_what_is_done_before_the_scripts_have_come_happens_once_they_have(visit, ann, mira):
    page = visit("/odds/", ann)
    with holding_back(page, "**/joined/site*.js"):
        page.goto(mira.path, wait_until="commit")
        write(page, "In a hurry")
        page.get_by_role("button", name="Gain 1 PP").click()
        assert (mira["notes"], mira["plot_points"]) == ("Owes Tam", 0)
    expect(page.locator("#log li")).to_have_count(4)
    assert (mira["notes"], mira["plot_points"]) == ("In a hurry", 1)


def test_a_link_clicked_from_a_field_is_forgotten_when_the_edit_is_refused(visit, ann, mira):
    page = visit(f"{mira.path}edit/", ann)
    with holding_back(page, "**/do/**"):
        page.locator("#name").fill("x" * 121)
        page.get_by_role("link", name="Done").click()
    expect(page.locator(".refusal")).to_contain_text("120")
    page.locator("#name").fill("Mira Voss")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Mira Voss")
    page.get_by_role("link", name="Rules").click()
    page.wait_for_url("**/rules/?table=*")
    assert page.loads == 2


def test_a_click_that_a_proxy_gave_up_on_does_not_count_twice_when_repeated(visit, ann, mira):
    def give_up(route):
        route.fetch()
        route.fulfill(status=504)

    page = visit("/odds/", ann, tolerates="504")
    # With no stream, the page cannot learn that the click counted.
    intercept(page, "**/live/*/?*", lambda route: None)
    intercept(page, "**/live/", lambda route: None)
    intercept(page, "**/do/**", give_up, times=1)
    page.goto(mira.path)
    page.get_by_role("button", name="Gain 1 PP").click()
    expect(page.locator(".refusal")).to_contain_text("failed")
    page.get_by_role("button", name="Gain 1 PP").click()
    expect(page.locator("#toast")).not_to_be_empty()
    assert mira["plot_points"] == 1


def test_a_dialog_closes_at_its_backdrop_but_not_at_the_end_of_a_selection(visit, gm):
    page = visit(gm.runs().path, gm, size="desktop")
    page.locator("#heading [data-opens=invite]").click()
    page.locator("#invite-link").hover()
    page.mouse.down()
    page.mouse.move(5, 400)
    page.mouse.up()
    expect(page.locator("#invite")).to_be_visible()
    page.mouse.click(5, 400)
    expect(page.locator("#invite")).to_be_hidden()


def test_a_silent_connection_is_noticed_and_a_heartbeat_is_heard(visit, server, ann, mira):
    page = visit("/odds/", ann)
    page.clock.install()
    page.add_init_script("""{
        window.beats = window.opened = 0;
        window.EventSource = class extends EventSource {
            constructor(url) {
                super(url);
                this.addEventListener("open", () => (opened += 1));
                this.addEventListener("heartbeat", () => (beats += 1));
            }
        };
    }""")
    page.goto(mira.path)
    page.wait_for_function("() => opened === 1")
    page.clock.fast_forward(25_000)
    hub.loop.call_soon_threadsafe(hub.beat)
    page.wait_for_function("() => beats > 0")
    page.clock.fast_forward(25_000)
    assert page.evaluate("opened") == 1
    expect(page.locator("#connection")).to_be_hidden()

    intercept(page, "**/live/*/?*", lambda route: None, times=1)
    page.clock.fast_forward(40_000)
    expect(page.locator("#connection")).to_be_visible()
    # The first try hangs too.
    with page.expect_request("**/live/*/?*"):
        page.clock.fast_forward(2_000)
    page.clock.fast_forward(20_000)
    expect(page.locator("#connection")).to_be_hidden()


@pytest.mark.parametrize("kind", ["", "rolls"], ids=["whole", "filtered"])
def test_old_secret_lines_come_and_go_with_the_role(visit, gm, ann, kind):
    table = gm.runs(ann)
    table.do("cortex/roll-pool", dice="2d8", secret=True)
    table.do("cortex/roll-pool", dice="d6")
    page = visit(table.path, ann)
    page.locator("#log-kind").select_option(kind)
    expect(page.locator("#log li")).to_have_count(1 if kind else 2)
    for role, secrets in (("gm", 1), ("player", 0)):
        table.do("set-role", member="Ann", role=role)
        expect(page.locator("#gm-notes-text")).to_have_count(secrets)
        expect(page.locator("#log li:not(.secret) .dice")).to_have_count(1)
        expect(page.locator("#log .secret")).to_have_count(secrets)
