"""A control does what it says, once: under a double tap, an impatient one, and a lost answer followed by a retry."""

import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from sheets.models import Character
from tables.models import Entry
from tests.actions.world import build_world
from tests.support.evening import button
from tests.support.requests import WATCH_REQUESTS, holding_back, intercept, lose_next, settle


@dataclass
class Control:
    """Where it is, how it is made ready, and the action that it does."""

    subject: str
    action: str
    selector: str
    # Each is a selector to click, or one to fill with its text.
    before: tuple = ()
    page: str = ""
    person: str = "owner"
    step: bool = False
    # It shows each tap at once, so a later one is meant.
    switch: bool = False


PICKS = tuple(f"label.pick:has-text('{name}')" for name in ("Pilot", "Wits", "Truth"))
CONTROLS = {
    "step": Control("iska", "cortex/plot-points", "[aria-label='Gain 1 PP']", step=True),
    "button that turns into its reverse": Control("iska", "cortex/set-stress", "#track-2 .pip >> nth=1"),
    "tray": Control("iska", "cortex/roll", "#roll", PICKS),
    "button in a fetched dialog": Control("iska", "cortex/rest", "#asked [type=submit]", (".stress-rest",)),
    "form that adds a row above itself": Control(
        "iska",
        "cortex/add-sfx",
        "details[open] [id^=add-sfx] button",
        ("[id^=sfx-of] summary >> nth=1", ("details[open] [id^=new-sfx]", "Alone")),
        page="edit/",
    ),
    "button that removes its row": Control(
        "iska", "cortex/remove-trait", "details[open] .danger", (".trait .menu summary >> nth=0",), page="edit/"
    ),
    "form that steps what it names": Control("iska", "cortex/step", "#add-trauma button", page="edit/"),
    "switch in place": Control("iska", "cortex/edit-stress", "[id^=pushable-]", page="edit/", switch=True),
    "dial with a modifier": Control("crewmate", "frequencies/roll", "#roll-careful", ("#toggle-advantage",)),
    "recover": Control("crewmate", "frequencies/recover", "#noise-reckless"),
    "use": Control("porter", "supplies/use", "[id^=use-].thrown >> nth=0"),
    "undo in the log": Control("iska", "undo", "#log [aria-label=Undo] >> nth=0", ("[aria-label='Gain 1 PP']",)),
    "message": Control("table", "say", "#say [type=submit] >> nth=0", (("#message", "Pizza"),)),
    "typed pool": Control(
        "table", "cortex/roll-pool", "#typed-pool-form [type=submit]", (("#typed-dice", "2d8"),), person="gm"
    ),
}
each_control = pytest.mark.parametrize("control", CONTROLS.values(), ids=CONTROLS)


@pytest.fixture
def world(server):
    return build_world()


def ready(visit, world, control):
    page = visit(getattr(world, control.subject).path + control.page, getattr(world, control.person))
    page.evaluate(WATCH_REQUESTS)
    for step in control.before:
        if isinstance(step, str):
            page.locator(step).click()
        else:
            page.locator(step[0]).fill(step[1])
        settle(page)
    return page


def tap_again(page, after_ms):
    """Where the finger is, whatever has come under it."""
    page.evaluate(f"pressGapMs = {after_ms}")
    page.mouse.down()
    page.mouse.up()


class Since:
    def __init__(self):
        self.known = list(Entry.objects.values_list("id", flat=True))

    @property
    def actions(self):
        return [entry.action for entry in Entry.objects.exclude(id__in=self.known)]


@each_control
@pytest.mark.parametrize(
    ("gap", "answered"), [(100, False), (350, True), (3000, False)], ids=["quick", "slow", "impatient"]
)
def test_two_taps_are_one_action_but_for_a_step(visit, world, control, gap, answered):
    page = ready(visit, world, control)
    since = Since()
    with holding_back(page, "**/do/**"):
        page.locator(control.selector).click()
        if not answered:
            tap_again(page, gap)
    settle(page)
    if answered:
        tap_again(page, gap)
        settle(page)
    assert since.actions == [control.action] * (2 if control.step or (control.switch and gap > 1000) else 1)
    expect(page.locator(".refusal, dialog[open]")).to_have_count(0)


def hear_that_it_counted(page):
    expect(page.locator("#toast")).to_contain_text("It had already counted.")
    expect(page.locator(".refusal")).to_have_count(0)


@each_control
@pytest.mark.parametrize("lost", ["request", "answer", "answer, until the page catches up"])
def test_trying_again_counts_once(visit, world, control, lost):
    page = ready(visit, world, control)
    pressed, since = page.locator(control.selector).element_handle(), Since()
    lose_next(page, counted=lost != "request")
    if lost == "answer":
        intercept(page, "**/live/", lambda route: route.abort())
    pressed.click()
    if lost.endswith("catches up"):
        hear_that_it_counted(page)
    else:
        expect(page.locator(".refusal")).to_contain_text("it will not count twice")
    world.table.do("say", text="Meanwhile")
    if lost != "answer":
        expect(page.locator("#log")).to_contain_text("Meanwhile")
    settle(page)
    # What counted may have taken its control away.
    if not lost.endswith("catches up") or pressed.is_visible():
        pressed.click()
        settle(page)
        assert ("It had already counted." in page.locator("#toast").inner_text()) == (lost != "request")
    assert sorted(since.actions) == sorted([control.action, "say"])


def test_a_retry_that_the_stream_tells_of_first_is_not_said_to_have_counted_before(visit, world):
    page, held = ready(visit, world, CONTROLS["message"]), []
    lose_next(page, counted=False)
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_be_visible()
    settle(page)
    intercept(page, "**/do/**", lambda route: held.append((route, route.fetch())), times=1)
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Pizza")
    assert "already counted" not in page.locator("#toast").inner_text()
    while not held:
        page.wait_for_timeout(10)
    held[0][0].fulfill(response=held[0][1])
    expect(page.locator("#message")).to_have_value("")


def test_a_move_that_is_known_to_have_counted_can_be_made_again_after_another(visit, world):
    page = visit(world.iska.path, world.owner)
    dice = page.locator("#track-2 .pip")
    lose_next(page)
    dice.nth(1).click()
    hear_that_it_counted(page)
    for place in (2, 1):
        dice.nth(place).click()
        expect(dice.nth(place)).to_have_attribute("aria-pressed", "true")


def test_a_roll_whose_answer_was_lost_uses_up_its_moves(visit, world):
    page = ready(visit, world, Control("iska", "", "", (*PICKS, "#move-all-out")))
    lose_next(page)
    page.locator("#roll").click()
    hear_that_it_counted(page)
    expect(page.locator("#all-out")).not_to_be_checked()


def test_a_message_whose_answer_was_lost_is_not_posted_again_after_a_reload(visit, world):
    page, since = ready(visit, world, CONTROLS["message"]), Since()
    lose_next(page)
    intercept(page, "**/live/", lambda route: route.abort())
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_be_visible()
    page.reload()
    expect(page.locator("#message")).to_have_value("Pizza")
    page.locator("#message").press("Enter")
    expect(page.locator("#message")).to_have_value("")
    assert since.actions == ["say"]


def test_steps_made_before_a_failure_showed_are_no_retries(visit, world):
    page, held = visit(world.iska.path, world.owner), []
    intercept(page, "**/do/**", lambda route: held.append(route), times=1)
    for _ in range(3):
        page.get_by_role("button", name="Gain 1 PP").click()
    while not held:
        page.wait_for_timeout(10)
    held[0].fetch()
    held[0].abort()
    expect(page.locator("#counter b")).to_have_text("5")


@pytest.mark.parametrize("name", ["button that turns into its reverse", "tray", "button in a fetched dialog", "step"])
def test_enter_pressed_twice_is_one_action_but_for_a_step(visit, world, name):
    control = CONTROLS[name]
    page, since = ready(visit, world, control), Since()
    page.locator(control.selector).focus()
    page.evaluate("pressGapMs = 280")
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    assert since.actions == [control.action] * (2 if control.step else 1)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_second_tap_does_not_roll_when_the_answer_has_moved_the_page(visit, world):
    page = ready(visit, world, Control("iska", "", "", (*PICKS, ".stress-rest")))
    rest, since = page.locator("#asked [type=submit]"), Since()
    rest.click(position={"x": rest.bounding_box()["width"] - 20, "y": 20})
    settle(page)
    page.evaluate("scrollBy(0, -30)")
    tap_again(page, 280)
    settle(page)
    assert since.actions == ["cortex/rest"]


def test_a_double_tap_opens_a_dialog_and_leaves_it_open(visit, world):
    page = ready(visit, world, Control("iska", "", ""))
    since = Since()
    page.locator(".stress-rest").click()
    expect(page.locator("#asked")).to_be_visible()
    tap_again(page, 300)
    settle(page)
    expect(page.locator("#asked")).to_be_visible()
    assert since.actions == []


def test_a_button_that_was_redrawn_as_a_plain_one_no_longer_sends_what_it_did(visit, world):
    page, since = ready(visit, world, Control("iska", "", "")), Since()
    gain = page.get_by_role("button", name="Gain 1 PP").element_handle()
    page.evaluate(
        """() => {
            const sent = counter.cloneNode(true);
            for (const control of sent.querySelectorAll("[hx-post]")) control.removeAttribute("hx-post");
            sent.setAttribute("hx-swap-oob", "morph");
            htmx.swap("#live", sent.outerHTML, { swapStyle: "none" });
        }"""
    )
    gain.click()
    settle(page)
    assert since.actions == []


def test_a_double_tap_leaves_its_refusal_on_screen(visit, world):
    page = visit(f"{world.iska.path}edit/", world.owner)
    page.locator("#add-assets [name=name]").fill("Compass")
    page.locator("#add-assets [type=submit]").click()
    expect(page.locator(".refusal")).to_be_visible()
    tap_again(page, 300)
    expect(page.locator(".refusal")).to_be_visible()
    page.evaluate("pressGapMs = 1000")
    page.locator(".refusal").click(position={"x": 8, "y": 8})
    expect(page.locator(".refusal")).to_have_count(0)


def test_every_quick_step_counts_though_its_button_is_redrawn(visit, world):
    page = visit(world.iska.path, world.owner)
    with holding_back(page, "**/do/**"):
        for _ in range(4):
            page.get_by_role("button", name="Gain 1 PP").click()
    expect(page.locator("#counter b")).to_have_text("6")


@pytest.mark.parametrize("answered", [False, True])
def test_a_second_step_does_not_reach_the_row_that_moved_up(visit, world, answered):
    for name in ("Pact", "Vow"):
        world.iska.do("cortex/take-stress", name=name, die=6, kind="player")
    page, since = ready(visit, world, Control("iska", "", "")), Since()
    with holding_back(page, "**/do/**"):
        page.locator("#stress").get_by_role("button", name="Step down: Pact").click()
        if not answered:
            tap_again(page, 100)
    settle(page)
    if answered:
        tap_again(page, 280)
        settle(page)
    expect(page.get_by_role("button", name="Step down: Pact")).to_have_count(0)
    assert since.actions == ["cortex/step"]


@pytest.mark.parametrize(("path", "model"), [("/new/cortex/", Character), ("/campaigns/new/", Campaign)])
def test_a_tap_while_the_next_page_is_on_its_way_makes_nothing_more(visit, ann, path, model):
    page = visit(path, ann)
    page.evaluate(WATCH_REQUESTS)
    # With no content the browser stays where it is, as it does until a slow page arrives.
    made = re.compile(r"/(characters|campaigns)/(?!new/)\w+/$")
    intercept(page, made, lambda route: route.fulfill(status=204), times=1)
    page.locator("#name").fill("Jory")
    with page.expect_response(made):
        page.locator("main [type=submit]").click()
    settle(page)
    tap_again(page, 900)
    expect(page).to_have_url(made)
    assert model.objects.count() == 1


@pytest.mark.parametrize(("gap", "actions"), [(300, []), (1000, ["cortex/plot-points"])])
def test_a_second_tap_does_nothing_on_the_page_that_the_first_opened(visit, world, gap, actions):
    page = visit(world.iska.path, world.owner)
    box = page.get_by_role("button", name="Gain 1 PP").bounding_box()
    page.goto("/")
    page.locator(f"main a[href='{world.iska.path}']").first.evaluate(
        """(link, { x, y, width, height }) => (document.body.appendChild(link).style.cssText =
            `position: fixed; z-index: 99; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`)""",
        box,
    )
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_url(f"**{world.iska.path}")
    page.evaluate(WATCH_REQUESTS)
    since = Since()
    tap_again(page, gap)
    settle(page)
    assert since.actions == actions


def test_a_message_to_the_gm_stays_secret_when_it_has_to_wait(visit, world):
    page = visit(world.table.path, world.owner)
    with holding_back(page, "**/do/**"):
        page.locator("#message").fill("Hello")
        page.keyboard.press("Enter")
        page.keyboard.type(" I steal it")
        button(page, "Send to the GM alone").click()
        page.locator("#log-title").click()
    expect(page.locator("#log .secret")).to_contain_text("I steal it")
    expect(page.locator("#log .secret")).not_to_contain_text("Hello")


def test_enter_does_not_roll_from_behind_a_dialog_or_create_a_character(visit, world):
    page = visit(world.iska.path, world.owner)
    page.evaluate(WATCH_REQUESTS)
    since = Since()
    for pick in (*PICKS, "#more"):
        page.locator(pick).click()
    page.locator("#extra-dice").fill("6")
    page.keyboard.press("Enter")
    settle(page)
    page.goto("/new/cortex/")
    page.locator("#name").fill("Jory")
    page.keyboard.press("Enter")
    expect(page.locator("#name")).not_to_be_focused()
    assert since.actions == []
