"""The Cortex sheet, played by clicking."""

import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

from sheets.cortex.examples import examples
from tests.support.evening import LoadedDice, button

# The words under a selector that run past the screen's edge or break in the middle.
MANGLED_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((root) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest("svg, .wide-only, .visually-hidden")) continue;
        for (const word of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [box, second] = range.getClientRects();
            if (box && (second || box.left < 0 || box.right > innerWidth)) found.push(word[0]);
        }
    }
    return found;
})"""


@pytest.fixture
def mira(ann):
    return ann.makes(examples()[0])


def pick(page, *names):
    for name in names:
        page.locator("#traits label.pick", has_text=name).click()


def use_physical_dice(page):
    button(page, "More for this roll").click()
    page.get_by_label("Enter physical dice").check()
    button(page, "Done").click()


def throw(page, *faces):
    boxes = page.locator("#faces input")
    expect(boxes).to_have_count(len(faces))
    for index, face in enumerate(faces):
        boxes.nth(index).fill(str(face))
    page.locator("#roll").click()


def test_a_first_roll_is_three_taps_and_a_repeat_is_one_click(visit, ann, mira, monkeypatch):
    page, dice = visit(mira.path, ann), LoadedDice(monkeypatch)
    dice.will_show(7, 1, 6)
    pick(page, "Exiled knight", "Agility", "Duty")
    expect(page.locator("#pool .die")).to_have_text(["d8", "d10", "d10"])
    page.locator("#roll").click()
    expect(page.locator(".result .face")).to_have_count(3)
    expect(page.locator("#announcer")).to_contain_text("13")

    pick(page, "Swordplay")
    page.locator("#trust").check()
    page.locator("#all-out").check()
    page.locator("#difficulties > summary").click()
    page.locator(".difficulty-menu button", has_text="Normal").click()
    expect(page.locator("#odds")).to_contain_text("to win")
    dice.will_show(4, 5, 2, 3, 6, 5, 2)
    page.locator("#roll").click()
    expect(page.locator(".result .face")).to_have_count(5)
    expect(page.locator("#traits")).to_contain_text("rests to d10")
    # The picks and the difficulty stay; the moves do not.
    expect(page.locator("#pool .die")).to_have_text(["d8", "d8", "d10", "d8"])
    expect(page.locator("#difficulty")).to_have_value("2d8")
    dice.will_show(4, 5, 5, 6, 9, 2)
    page.locator("#roll").click()
    expect(page.locator(".result .face")).to_have_count(4)
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_be_visible()

    pick(page, "Swordplay")
    expect(page.locator("#pool .die")).to_have_count(3)
    page.get_by_role("radio", name="Exiled knight").press("Space")
    expect(page.locator("#pool")).to_contain_text("Tap a Distinction")
    page.locator("#hinder").check()
    expect(page.locator("#pool .die")).to_have_text(["d4", "d8", "d10"])
    button(page, "More for this roll").click()
    button(page, "Save this pool").click()
    page.locator("#pool-name").fill("Stumble")
    button(page, "Save").click()
    dice.will_show(4, 5, 3, 4, 5)
    button(page, "Stumble").click()
    expect(page.locator("#counter b")).to_have_text("3")
    assert page.loads == 1


def test_a_roll_is_read_by_its_options_its_dice_and_its_heroic_picks(visit, ann, mira):
    page = visit(mira.path, ann, size="desktop")
    pick(page, "Pays every debt", "Agility", "Duty", "Climbing")
    use_physical_dice(page)
    throw(page, 5, 9, 8, 4)
    expect(page.locator(".reading")).to_contain_text("17")
    page.locator("#options .chip", has_text="14").click()
    expect(page.locator(".result.settled .reading")).to_contain_text("effect die d10")

    page.locator("#difficulties > summary").click()
    page.locator("#difficulty").fill("3")
    expect(page.locator("#difficulties > summary b")).to_have_text("3")
    page.keyboard.press("Escape")
    throw(page, 5, 9, 7, 4)
    expect(page.locator("#keep")).to_have_text("Keep 16")
    page.locator("#thrown-2").click()
    expect(page.locator("#keep")).to_have_attribute("aria-disabled", "true")
    page.locator("#thrown-3").click()
    expect(page.locator("#keep")).to_have_text("Keep 13")
    page.locator("#thrown-0").click()
    expect(page.locator("#thrown-0 .face")).to_have_class(re.compile("effect"))
    page.get_by_label("Heroic pick 1").select_option(label="Step down: Doubt")
    expect(page.locator("#follows")).to_have_text("No more Doubt.")
    # Someone else's change leaves the choice as it is.
    mira.do("cortex/plot-points", by=1)
    expect(page.locator("#counter b")).to_have_text("3")
    page.get_by_label("Heroic pick 2").select_option(label="Decline this pick")
    expect(page.locator(".reading")).to_contain_text("effect die d8")
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_be_visible()
    outcome = mira.log()[-1]["outcome"]
    assert (outcome["total"], outcome["effect"], outcome["picks"], mira["stress"]) == (13, 8, ["opportunity"], [])
    assert page.loads == 1


def test_a_player_gives_in_takes_a_turn_steps_and_rests(visit, gm, ann):
    table = gm.runs(ann)
    mira = ann.makes(examples()[0], campaign=table.id)
    page = visit(mira.path, ann)
    pick(page, "Pays every debt", "Agility", "Duty")
    page.locator("#hinder").check()
    mira.by(gm).do("cortex/call-test", difficulty="3d8", stress="fear", opposition_faces=[4, 5, 2])
    expect(page.locator("#to-beat")).to_contain_text("9")
    expect(page.locator("#pool .die")).to_have_text(["d4", "d10", "d10"])
    button(page, "Give in").click()
    page.locator("#asked").get_by_role("button", name="Anger").click()
    expect(page.get_by_role("group", name="Anger").locator(".held")).to_have_text("d8")

    table.do("cortex/start-challenge", name="The mob", dice="d4 d6")
    button(page, "Take my turn").click()
    expect(page.locator("#prompt-test")).to_contain_text("faces The mob")
    mira.do("cortex/give-in")
    expect(page.locator("#prompt")).to_contain_text("Turn taken")

    pick(page, "Wits", "Glory")
    button(page, "Step up: Wits").click()
    expect(page.locator(".trait", has_text="Wits").locator(".die")).to_have_text("d8")
    button(page, "Step down: Glory").click(force=True)
    expect(page.locator(".refusal")).to_contain_text("d4")
    button(page.get_by_role("group", name="Fear"), "d10").click()
    expect(page.get_by_role("group", name="Fear").locator(".held")).to_have_text("d10")
    button(page, "Rest").click()
    expect(page.locator("#asked")).to_contain_text("Fear d10 → d8")
    page.locator("#asked").get_by_role("radio", name="Anger").check()
    button(page.locator("#asked"), "Rest").click()
    expect(page.locator("#growth .die")).to_have_text(["d8"])
    assert page.loads == 1


def test_a_character_is_made_and_edited(visit, ann):
    page = visit("/new/cortex/", ann, size="desktop")
    page.locator("#name").fill("Ode")
    page.get_by_role("radiogroup", name="Will").get_by_role("radio", name="d12").check()
    page.get_by_label("Name of Tracking").fill("Sailing")
    button(page, "Remove: Swordplay").click()
    button(page, "Create the character").click()
    expect(page.locator("#set-specialties .name")).to_have_text(["Sailing"])
    expect(page.locator(".trait", has_text="Will").locator(".die")).to_have_text("d12")

    page.get_by_role("link", name="Edit").click()
    page.locator("#new-assets").fill("Rope")
    page.locator("#new-assets").press("Enter")
    page.get_by_label("Description of Rope").fill("Forty feet")
    page.get_by_label("More for Rope").click()
    expect(page.locator("#toast")).to_contain_text("Rope is edited")
    page.get_by_role("button", name="Move up").click()
    expect(page.locator("#set-assets .name").first).to_have_value("Rope")
    page.get_by_label("Name of Worn map").fill("Chart")
    page.get_by_label("Name of Worn map").press("Enter")
    expect(page.get_by_label("Name of Chart")).to_be_visible()
    page.locator("summary", has_text="SFX").first.click()
    page.get_by_label("New SFX").first.fill("Homesick")
    page.get_by_label("New SFX").first.press("Enter")
    page.get_by_label("Effect on the pool").select_option("double")
    expect(page.locator("#toast")).to_contain_text("Homesick is edited")
    button(page, "Special stress").click()
    page.locator("#special-name").fill("Curse")
    button(page.locator("#asked"), "Add").click()
    page.locator("#edit-stress").get_by_label("Can be pushed").check()
    expect(page.locator("#toast")).to_contain_text("Curse is edited")
    assert page.loads == 3

    page.get_by_role("link", name="Done").click()
    expect(page.locator("#set-assets .name")).to_have_text(["Rope", "Chart"])
    pick(page, "Far from home", "Will", "Love")
    page.get_by_role("checkbox", name="Curse rises").check()
    page.get_by_role("checkbox", name="Homesick").check()
    page.get_by_label("On which die").select_option(label="Will")
    expect(page.locator("#pool .die")).to_have_text(["d8", "d12", "d6", "d6", "d12"])


def test_the_rarer_moves_work_from_a_solo_sheet(visit, ann):
    tam = ann.makes(examples()[1], plot_points=3)
    tam.do("cortex/roll", distinction="Soft on strays", ability="Wits", motive="Duty", faces=[1, 4, 5], auto=True)
    page = visit(tam.path, ann, size="desktop")
    asked, toast = page.locator("#asked"), page.locator("#toast")

    def move(opener, *answers):
        button(page, opener).click()
        for name in answers:
            asked.get_by_role("button", name=name).first.click()

    move("Buy the hitches", "1 hitch")
    expect(toast).to_contain_text("Fear at d6")
    move("Take stress", "d10")
    expect(toast).to_contain_text("Fear d6 → d10")
    move("Re-evaluate", "d8 → d6")
    expect(toast).to_contain_text("re-evaluates")
    move("Advance", "Locks")
    expect(toast).to_contain_text("advance")
    move("Scene Asset")
    page.locator("#asset-name").fill("Fog")
    page.locator("#asset-name").press("Enter")
    pick(page, "Fog")
    expect(page.locator("#pool .die")).to_have_count(4)
    for opener, answer, prompt in (
        ("Recovery", "Fear", "treats Fear"),
        ("Contest", "Start the contest", "At stake: Fear"),
        ("Difficulty first", "Roll the difficulty", "to beat"),
    ):
        move(opener, answer)
        expect(page.locator("#prompt")).to_contain_text(prompt)
        button(page, "Withdraw the test").click()
        expect(page.locator("#prompt-test")).to_have_count(0)
    move("End scene")
    expect(page.locator("#pool .die")).to_have_count(3)
    assert page.loads == 1


def test_points_buy_traits_before_a_secret_roll_and_dice_after_it(visit, gm, ann, bob, monkeypatch):
    table, dice = gm.runs(ann, bob), LoadedDice(monkeypatch)
    mira = ann.makes(examples()[0], campaign=table.id, plot_points=4)
    mira.do("cortex/take-stress", name="fear", die=8)
    page = visit(mira.path, ann)
    pool, result = page.locator("#pool .die"), page.locator(".result")

    pick(page, "Pays every debt", "Might", "Truth")
    dice.will_show(5, 6, 2)
    page.locator("#roll").click()
    expect(page.locator(".facts > span")).to_have_text(["total 11", "effect die d8", "no hitches"])
    button(page, "More for this roll").click()
    page.get_by_label("Always let me choose the dice").check()
    page.reload()

    # An SFX brings its Distinction into the pool, and leaves with it.
    shield = page.get_by_role("checkbox", name="Shield the weak")
    shield.check()
    expect(page.get_by_role("radio", name="Exiled knight")).to_be_checked()
    expect(pool).to_have_text(["d8", "d8", "d8", "d6"])
    pick(page, "Pays every debt")
    expect(shield).not_to_be_checked()

    page.locator("#move-pushes > summary").click()
    page.locator("#move-pushes").get_by_role("radio", name="Fear").check()
    expect(page.locator("#move-pushes > summary")).to_contain_text("Fear rises")
    button(page, "More for this roll").click()
    expect(page.locator("#ask-always")).to_be_checked()
    button(page.locator("#more-dice"), "d4").click()
    page.locator("#more-traits > summary").click()
    page.locator("#more-traits").get_by_role("checkbox", name="Will").check()
    page.get_by_label("Roll in secret").check()
    button(page, "Done").click()
    expect(pool).to_have_count(6)
    expect(page.locator("#pool .badge")).to_have_text("1 PP")

    dice.will_show(4, 4, 3, 2, 2, 2)
    page.locator("#roll").click()
    page.locator("#buy-total").click()
    expect(page.locator("#keep")).to_have_text("Keep 11")
    page.locator("#refund").click()
    expect(page.locator("#keep")).to_have_text("Keep 8")
    page.locator("#buy-effect").click()
    expect(result).to_contain_text("effect dice d8, d8")
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_contain_text("Fear d8 → d10")
    expect(result).to_contain_text("Secret")
    expect(page.locator("#counter b")).to_have_text("2")
    expect(pool).to_have_count(3)
    assert [entry["outcome"]["total"] for entry in mira.by(bob).log() if "total" in entry["outcome"]] == [11]


def test_a_point_is_spent_on_a_roll_that_was_kept_at_once(visit, ann, mira, monkeypatch):
    page, dice = visit(mira.path, ann), LoadedDice(monkeypatch)
    pick(page, "Pays every debt", "Might", "Truth")
    dice.will_show(5, 6, 2)
    page.locator("#roll").click()
    button(page, "Spend PP on this roll").press("Enter")
    expect(page.locator("#keep")).to_be_focused()
    page.locator("#buy-total").click()
    button(page, "Keep 13").click()
    expect(page.locator(".result.settled .facts > span")).to_have_text(["total 13", "effect die d4", "no hitches"])
    expect(page.locator("#counter b")).to_have_text("1")
    expect(page.locator("#reopen")).to_have_count(0)


def test_a_russian_pool_is_picked_without_scrolling_and_no_word_breaks_at_320(visit, gm, ann):
    table = gm.runs(ann)
    with translation.override("ru"):
        mira = ann.makes(examples()[0], campaign=table.id)
    mira.do("cortex/take-stress", name="fatigue", die=8)
    mira.by(gm).do("cortex/call-test", difficulty="3", stress="fear")
    page = visit(mira.path, ann, locale="ru")
    last_motive, prompt = (page.locator(part).bounding_box() for part in ("#set-motives", "#prompt-test"))
    assert last_motive["y"] + last_motive["height"] <= prompt["y"]

    def nothing_is_mangled():
        assert page.evaluate(MANGLED_WORDS, "main") == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.set_viewport_size({"width": 320, "height": 640})
    page.locator("#move-pushes > summary").click()
    nothing_is_mangled()
    picks = {"distinction": "Рыцарь в изгнании", "ability": "Ловкость", "motive": "Долг", "all_out": True}
    mira.do("cortex/roll", **picks, faces=[1, 9, 8, 4, 3])
    expect(page.locator("#heroic")).to_be_visible()
    nothing_is_mangled()
    page.locator("#keep").click()
    expect(page.locator(".result.settled")).to_be_visible()
    page.locator("#difficulties > summary").click()
    nothing_is_mangled()
    page.goto(table.path)
    nothing_is_mangled()
