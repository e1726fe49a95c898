"""On a phone the tray, the result and the prompts leave the sheet in view, as the keyboard does its field."""

import pytest
from playwright.sync_api import expect

from sheets.cortex.presets import PRESETS
from tests.support.pages import World
from tests.support.tables import roll_primes

PHONES = ({"width": 390, "height": 664}, {"width": 320, "height": 568})
COVERED = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const parts = [...document.querySelectorAll("#dock, #prompt, #readout")].filter((part) => part.offsetHeight);
    return 1 - Math.min(...parts.map((part) => part.getBoundingClientRect().top)) / innerHeight;
}"""
UNREACHABLE = """(controls) => controls.filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.outerHTML)"""
# As iOS does it: the page keeps its size, and only the visual viewport shrinks.
RAISE_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
LONG = "Пробраться по обледенелому карнизу мимо стражи и не разбудить собак во дворе, " * 2


@pytest.fixture
def world():
    return World(webhook_url="")


@pytest.fixture
def phone(visit, world):
    return lambda character: visit(character.path, world.ann, viewport=PHONES[0], locale="ru", has_touch=True)


def covers_at_most(page, share, *, in_reach):
    expect(page.locator(in_reach).first).to_be_attached()
    for size in PHONES:
        page.set_viewport_size(size)
        assert page.evaluate(COVERED) <= share, size
        assert page.locator(in_reach).evaluate_all(UNREACHABLE) == [], size


def test_the_hack_keeps_to_a_third_at_rest_and_half_while_choosing(phone, world):
    mira = world.character(stress=[{"name": "fear", "die": 8}])
    page = phone(mira)
    covers_at_most(page, 1 / 3, in_reach="#roll, #more, #moves > .chip")
    world.roll(mira, 1, 7, 6, difficulty="9", auto=True)
    expect(page.locator("#first-hint")).to_contain_text("неудача")
    covers_at_most(page, 1 / 3, in_reach="#roll, #more, .result .dismiss")
    mira.by(world.gm).do("cortex/call-test", difficulty="3d8", stress="fear", opposition_faces=[2, 1, 2], about=LONG)
    expect(page.locator("#prompt-test")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#roll, #moves > .chip, #prompt-test button")
    world.roll(mira, 8, 7, 9, 1, extra_dice=[6])
    expect(page.locator("#heroic")).to_be_visible()
    covers_at_most(page, 1 / 2, in_reach=".result :is(button, select)")
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#roll, .result .dismiss")


def test_a_roll_says_what_followed_once_and_covers_no_plot_points(phone, world):
    mira = world.character()
    world.table().do("cortex/start-challenge", name="Тролль", dice=[6, 8], stress="wounds")
    mira.by(world.gm).do(
        "cortex/call-test", difficulty="3d12", opposition_faces=[12, 1, 12], stress="fear", about="Ров"
    )
    page = phone(mira)
    expect(page.locator("#prompt-test")).to_contain_text("«Ров» — Проверка: сложность 24. На кону: Страх.")
    world.roll(mira, 5, 7, 6, 4, extra_dice=[6], auto=True)
    expect(page.locator(".result .face.effect")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#roll, .result .follows, .prompt.foe button")
    page.set_viewport_size(PHONES[0])

    page.locator(".prompt.foe button").click()
    expect(page.locator("#toast")).to_contain_text("Тролль")
    page.evaluate("scrollTo(0, 48)")
    assert page.locator("#counter b").evaluate_all(UNREACHABLE) == []


@pytest.mark.parametrize("preset", [key for key in PRESETS if key != "hack"])
def test_so_does_each_preset_in_its_scene(phone, world, preset):
    _table, hero, _other = world.in_a_scene(preset)
    hero.by(world.gm).do("cortex/call-test", difficulty="7")
    page = phone(hero)
    covers_at_most(page, 1 / 3, in_reach="#roll, #prompt-test button")
    page.locator("[id^=set-] .pick > [form=tray]").evaluate_all(
        "picks => new Map(picks.reverse().map((pick) => [pick.name, pick])).forEach((pick) => pick.click())"
    )
    page.locator("#ask-always").evaluate("(tick) => tick.click()")
    page.locator("#roll").click()
    expect(page.locator(".result")).to_be_visible()
    covers_at_most(page, 1 / 2, in_reach=".result.open :is(button, select), .result .dismiss")


def test_several_prompts_fold_into_one(phone, world):
    _table, hero = world.heroes
    page = phone(hero)
    covers_at_most(page, 1 / 3, in_reach="#roll, #unfold, .prompt:first-child button")
    expect(page.locator(".prompt:visible")).to_have_count(1)
    expect(page.locator("#folded-count")).to_have_text("+1")
    page.locator("#unfold").click()
    expect(page.locator(".prompt:visible")).to_have_count(2)
    expect(page.locator("#unfold")).to_have_attribute("aria-expanded", "true")
    roll_primes(hero, 6, 1, 3, auto=True)
    page.locator("#unfold").click()
    expect(page.locator(".result.settled .reading")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#roll, #unfold, .result .dismiss")


def test_a_turn_that_was_taken_leaves_its_room_to_the_result(phone, world):
    mira = world.character()
    world.table().do("cortex/start-challenge", name="Тролль", dice=[6, 8], stress="wounds")
    mira.by(world.gm).do("cortex/call-test", challenge="Тролль", opposition_faces=[6, 7])
    world.roll(mira, 8, 8, 7, 1, 6, extra_dice=[12, 12])
    page = phone(mira)
    covers_at_most(page, 1 / 2, in_reach=".result button")
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#roll, #reopen")
    expect(page.locator("#unfold")).to_be_hidden()


def test_the_frequencies_readout_keeps_to_a_third(phone, world):
    sable = world.character("frequencies")
    page = phone(sable)
    page.locator(".roll-about").fill(LONG)
    page.locator("button.dial").first.click()
    expect(page.locator("#readout .reason")).to_be_visible()
    covers_at_most(page, 1 / 3, in_reach="#readout button")


@pytest.mark.parametrize("system", ["iOS", "Android"])
def test_the_keyboard_never_covers_the_field_being_typed_in(phone, world, system):
    page, (width, height), keyboard = phone(world.tested), PHONES[0].values(), 340

    def keyboard_takes(pixels):
        if system == "iOS":
            page.evaluate(RAISE_KEYBOARD, pixels)
        else:
            page.set_viewport_size({"width": width, "height": height - pixels})
        page.locator("html[data-keyboard]" if pixels else "html:not([data-keyboard])").wait_for()

    def stays_in_view(field):
        field.focus()
        keyboard_takes(keyboard)
        box = field.bounding_box()
        assert 0 <= box["y"] <= height - keyboard - box["height"]
        assert field.evaluate_all(UNREACHABLE) == []
        keyboard_takes(0)

    stays_in_view(page.locator("#about"))
    stays_in_view(page.locator(".sheet-log input:visible, .sheet-log textarea:visible").first)
    page.locator("#more").click()
    stays_in_view(page.locator("#extra-dice"))
