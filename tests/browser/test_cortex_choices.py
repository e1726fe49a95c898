"""On a Cortex sheet nothing that was chosen or typed is lost, and nothing stale is shown."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_cortex_sheet import MANGLED_WORDS, pick, throw, use_physical_dice
from tests.support.characters import ISKA, PICKS, dice_of, rated, roll
from tests.support.evening import LoadedDice, button
from tests.support.requests import intercept

PREVIEWS = ("**/pool/?*", "**/reading/?*", "**/odds/?*")


@pytest.fixture
def iska(ann):
    return ann.makes(ISKA, stress=rated(fear=8))


def cut_off(page):
    for address in PREVIEWS:
        intercept(page, address, lambda route: route.abort())


def settled(character):
    return next(entry["outcome"] for entry in reversed(character.log()) if entry["action"] == "cortex/choose")


def test_heroic_picks_outlast_a_larger_total_a_reload_and_the_next_roll(visit, ann, iska):
    roll(iska, 6, 7, 5, 5, assets=["Compass"], difficulty=3)
    page = visit(iska.path, ann)
    page.locator("#heroic-1").select_option(label="Decline this pick")
    expect(page.locator(".facts")).to_contain_text("effect die d10")
    page.locator("#heroic-2").select_option(label="Step down: Fear")
    expect(page.locator("#follows")).to_have_text("Fear d8 → d6.")
    page.locator("#buy-total").click()
    for _ in range(2):
        expect(page.locator("#keep")).to_have_text("Keep 18")
        expect(page.locator("#heroic option:checked")).to_have_text(
            ["Decline this pick", "Step down: Fear", "Step the effect up"]
        )
        page.reload()
    page.locator("#roll").click()
    expect(page.locator("#counter b")).to_have_text("1")
    assert (settled(iska)["total"], settled(iska)["picks"]) == (18, ["opportunity", "step_up"])


def test_a_choice_that_the_server_has_not_seen_is_not_passed_over(visit, ann, iska):
    roll(iska, 6, 7, 5, difficulty=7)
    page = visit(iska.path, ann, size="desktop")
    cut_off(page)
    page.locator("#heroic-1").select_option(label="Add an effect die")
    expect(page.locator("#unread")).to_be_visible()
    page.locator("#keep").click()
    expect(page.locator(".refusal")).to_contain_text("has not answered")
    page.unroute_all()
    page.locator("#keep").press("Enter")
    expect(page.locator(".result.settled")).to_be_visible()
    assert settled(iska)["picks"] == ["extra_effect"]


def test_the_tray_and_the_odds_page_never_show_an_old_pool(visit, ann, iska):
    page = visit(iska.path, ann)
    pick(page, "Pilot", "Wits", "Truth")
    expect(page.locator("#odds")).to_be_visible()
    cut_off(page)
    pick(page, "Might")
    expect(page.locator("#unreached")).to_be_visible()
    expect(page.locator("#pool .die:visible, #odds:visible")).to_have_count(0)
    page.unroute_all()
    expect(page.locator("#pool .die:visible")).to_have_text(["d8", "d6", "d8"])
    expect(page.locator("#unreached")).to_be_hidden()


def test_typed_faces_stay_with_their_dice_and_outlast_a_reload(visit, ann, iska):
    page = visit(iska.path, ann)
    pick(page, "Pilot", "Wits", "Truth", "Compass")
    use_physical_dice(page)
    boxes = page.locator("#faces input")
    expect(boxes).to_have_count(4)
    for box, face in zip(boxes.all(), "2345", strict=True):
        box.fill(face)
    page.locator("#all-out").check()
    expect(boxes).to_have_count(6)
    assert [box.input_value() for box in boxes.all()] == ["2", "3", "", "", "4", "5"]
    pick(page, "Pilot")
    expect(boxes).to_have_count(5)
    assert [box.input_value() for box in boxes.all()] == ["3", "", "", "4", "5"]
    page.locator("#difficulties > summary").click()
    page.locator("#difficulty").fill("9")
    page.reload()
    expect(page.locator("#difficulties > summary b")).to_have_text("9")
    assert [box.input_value() for box in boxes.all()] == ["3", "", "", "4", "5"]


def test_a_saved_pool_asks_for_faces_and_its_moves_last_one_roll(visit, ann, iska):
    iska.do("cortex/edit-sfx", distinction="Pilot", sfx="Daring", effect="double", cost=0)
    moves = {"all_out": True, "push": "fear", "extra_dice": [4], "extra_traits": ["Might"]}
    iska.do("cortex/save-pool", name="Dive", **PICKS, **moves, sfx=[{"name": "Daring", "target": "Might"}])
    page = visit(iska.path, ann)
    pick(page, "Orphan", "Maps")
    use_physical_dice(page)
    button(page, "Dive").click()
    expect(page.locator("#faces .die")).to_have_text(["d8", "d10", "d10", "d10", "d8", "d8", "d4", "d6", "d6"])
    expect(page.locator("#faces input").first).to_be_focused()
    throw(page, 2, 2, 2, 2, 2, 2, 2, 2, 2)
    expect(page.locator("#pool .die")).to_have_text(["d8", "d8", "d8"])
    entry = iska.log()[-1]
    assert (entry["physical"], [die["die"] for die in entry["outcome"]["dice"]][-2:]) == (True, [6, 6])


def test_a_saved_pool_says_what_it_lacks_and_is_changed_in_the_tray(visit, ann, iska):
    iska.do("cortex/save-pool", name="Dive", **PICKS, assets=["Compass"])
    iska.do("cortex/save-pool", name="Fly", **PICKS)
    page = visit(iska.path, ann)
    iska.do("cortex/remove-trait", set="assets", trait="Compass")
    page.get_by_role("button", name="Missing: Compass").click()
    expect(page.locator("#pool .die")).to_have_text(["d8", "d10", "d8"])
    pick(page, "Maps")
    page.locator("#save-edited").click()
    expect(page.locator("#pool-name")).to_have_value("Dive")
    page.locator("#pool-name").fill("fly")
    page.locator("#pool-name").press("Enter")
    expect(page.locator(".refusal")).to_contain_text("already a saved pool called Fly")
    assert len(iska["saved_pools"]) == 2
    button(page, "Replace it").click()
    expect(page.locator(".saved-pool")).to_have_count(1)
    expect(page.locator("#editing")).to_have_count(0)
    assert iska["saved_pools"][0]["picks"] == PICKS | {"specialty": "Maps"}

    page.goto(f"{iska.path}edit/")
    page.get_by_role("link", name="Change the pool: fly").click()
    expect(page.locator("#editing")).to_contain_text("fly")
    expect(page.locator("#pool .die")).to_have_count(4)


def test_the_offer_to_spend_stays_while_it_is_allowed(visit, ann, monkeypatch):
    iska = ann.makes(ISKA, plot_points=0)
    page, dice = visit(iska.path, ann), LoadedDice(monkeypatch)
    offer = button(page, "Spend PP on this roll")
    pick(page, "Pilot", "Might", "Truth")
    dice.will_show(5, 6, 2)
    page.locator("#roll").click()
    expect(page.locator(".result.settled")).to_be_visible()
    expect(offer).to_have_count(0)
    button(page, "Gain 1 PP").click()
    expect(offer).to_be_visible()
    page.reload()
    pick(page, "Wits")
    expect(offer).to_be_visible()
    iska.do("cortex/take-stress", name="fear", die=6)
    expect(page.locator(".result")).to_be_hidden()


def test_a_closed_offer_stays_closed(visit, ann, iska):
    iska.do("cortex/roll", **PICKS | {"ability": "Might"}, faces=[5, 6, 2], auto_if_clear=True)
    page = visit(iska.path, ann)
    page.locator(".afterwards [data-dismisses]").click()
    page.reload()
    expect(page.locator("#reopen")).to_be_attached()
    expect(page.locator("#reopen")).to_be_hidden()


def test_a_roll_does_not_pass_over_an_unfinished_reading(visit, ann, iska):
    roll(iska, 6, 7, 5, difficulty=3)
    page = visit(iska.path, ann)
    page.locator("#heroic-1").select_option(label="Step down: Fear")
    expect(page.locator("#follows")).to_contain_text("Fear d8")
    page.locator("#thrown-1").click()
    expect(page.locator(".reading > b")).to_have_text("?")
    page.locator("#roll").click()
    expect(page.locator(".refusal")).to_be_visible()
    assert iska.log()[-1]["outcome"]["dice"][1]["face"] == 7


@pytest.mark.parametrize("ending", ["cancel", "save"])
def test_changing_a_saved_pool_gives_the_tray_back(visit, ann, iska, ending):
    iska.do("cortex/save-pool", name="Dive", **PICKS, all_out=True, push="fear", extra_traits=["Might"])
    page = visit(iska.path, ann)
    pick(page, "Orphan", "Might", "Love")
    dice = page.locator("#pool .die")
    expect(dice).to_have_count(3)
    own = dice.all_text_contents()
    button(page, "Change the pool: Dive").click()
    expect(page.locator("#editing")).to_be_visible()
    page.reload()
    expect(page.locator("#editing")).to_contain_text("Dive")
    page.locator("#stop-editing" if ending == "cancel" else "#save-edited").click()
    if ending == "save":
        page.locator("#pool-name").press("Enter")
    expect(page.locator("#editing")).to_have_count(0)
    expect(dice).to_have_text(own)
    expect(page.locator("[data-once]:checked")).to_have_count(0)


@pytest.mark.parametrize("slow", [False, True])
def test_two_quick_taps_step_one_challenge_die_twice(visit, gm, slow):
    table = gm.runs()
    table.do("cortex/start-challenge", name="Storm", dice="3d6")
    page, held = visit(table.path, gm, size="desktop"), []
    dice, up = page.locator(".challenge-dice .die"), button(page.locator(".challenge-dice"), "Step up").last
    page.evaluate("pressGapMs = 200")
    if slow:
        intercept(page, "**/do/**", lambda route: held.append(route), times=1)
    up.click()
    expect(dice).to_have_text(["d6" if slow else "d8", "d6", "d6"])
    up.click()
    for route in held:
        route.continue_()
    expect(dice).to_have_text(["d10", "d6", "d6"])


def test_the_rest_dialog_says_all_and_follows_the_sheet(visit, ann):
    iska = ann.makes(ISKA, stress=rated(fear=12, anger=8))
    roll(iska, 6, 7, 5, 2, push="fear", difficulty=7)
    page = visit(iska.path, ann)
    page.locator("#heroic-1").select_option(label="Step down: Anger")
    button(page, "Rest").click()
    asked = page.locator("#asked")
    expect(asked).to_contain_text("Trauma (Fear) at d6, out of the scene, Anger d8 → d6.")
    asked.get_by_role("radio", name="Anger").check()
    iska.do("cortex/take-stress", name="doubt", die=10)
    expect(asked).to_contain_text("Doubt d10 → d8")
    button(asked, "Rest").click()
    expect(page.locator("#growth .die")).to_have_text(["d6"])
    assert (dice_of(iska["stress"]), dice_of(iska["trauma"])) == ({"fear": 10, "doubt": 8}, {"fear": 6})

    iska.do("cortex/call-test", difficulty=9)
    button(page, "Give in").click()
    expect(asked).to_contain_text("You fail without rolling")
    iska.do("cortex/cancel")
    expect(asked).to_contain_text("No test is waiting.")


def test_typed_dice_show_as_they_are_read(visit, gm, ann):
    table = gm.runs(ann)
    iska = ann.makes(ISKA, campaign=table.id)
    page = visit(table.path, gm, size="desktop")
    page.locator("#typed-dice").fill("d8 Agent 12 d6")
    expect(page.locator("#typed-dice-read .die")).to_have_text(["d8", "d6"])
    page.locator("#more-tests > summary").click()
    page.locator("#typed-difficulty").fill("12")
    expect(page.locator("#typed-difficulty-read")).to_contain_text("the number 12")
    button(page, "New Challenge").click()
    page.locator("#challenge-name").fill("Storm")
    page.locator("#challenge-dice").fill("4 d6")
    expect(page.locator("#challenge-dice-read")).to_contain_text("could mean 4d6")
    page.locator("#challenge-dice").fill("2 d6")
    expect(page.locator("#challenge-dice-read .die")).to_have_count(2)
    button(page, "Start the Challenge").click()
    expect(page.locator(".challenge-dice .die")).to_have_count(2)
    expect(page.locator("#challenge-dice-read")).to_be_empty()

    page.goto(iska.path)
    page.locator("#difficulties > summary").click()
    page.locator("#difficulty").fill("8, 8, 6")
    expect(page.locator("#difficulties > summary b")).to_have_text("2d8 d6")
    button(page, "More for this roll").click()
    page.locator("#extra-dice").fill("2d4 Torch")
    button(page.locator("#more-dice"), "d10").click()
    expect(page.locator("#extra-dice-read .die")).to_have_text(["d4", "d4", "d10"])
    page.get_by_label("Roll in secret").check()
    page.reload()
    expect(page.locator("#roll .secretly")).to_be_visible()


def test_the_creation_form_adds_a_trait_and_names_a_faulty_row(visit, ann):
    page = visit("/new/cortex/", ann)
    page.locator("#name").fill("Ode")
    button(page, "Remove: Swordplay").click()
    for name in ("Sailing", " "):
        button(page, "Add a trait: Specialties").press("Enter")
        page.keyboard.type(name)
    create, last = button(page, "Create the character"), page.locator("#set-specialties li").last
    create.click()
    expect(page.locator(".refusal")).to_contain_text("Specialties, row 3:")
    last.locator(".name").fill("sailing")
    create.click()
    expect(page.locator(".refusal")).to_contain_text("Specialties: There is already one called sailing.")
    last.locator(".name").fill("Knots")
    last.get_by_role("radio", name="d10").check()
    create.click()
    expect(page.locator("#set-specialties .pick")).to_have_text(["d6 Tracking", "d6 Sailing", "d10 Knots"])


@pytest.mark.parametrize("locale", ["ru", "fr"])
def test_long_names_break_between_words_and_the_moves_fit(visit, gm, ann, locale):
    table, endless = gm.runs(ann), "W" * 100
    table.do("cortex/name-stresses", stresses=["Переохлаждение"])
    curses = [{"name": name, "die": 8, "kind": "player"} for name in ("Сверхъестественное проклятие", endless)]
    assets = rated(**{"Достопримечательность края": 8, endless: 6})
    iska = ann.makes(ISKA, campaign=table.id, stress=[*curses, *rated(fear=6)], assets=assets)
    page = visit(iska.path, ann, locale=locale)
    for path in (iska.path, table.path):
        page.goto(path)
        for width in (320, 375, 1440):
            page.set_viewport_size({"width": width, "height": 700})
            assert set(page.evaluate(MANGLED_WORDS, "main")) <= {endless}
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert all(more.bounding_box()["x"] + 44 <= width for more in page.locator("#more").all())


def test_c18_a_turn_says_that_it_waits_for_as_long_as_an_attack_does(visit, gm, ann, bob):
    table = gm.runs(ann, bob)
    iska, jory = ann.makes(ISKA, campaign=table.id), bob.makes(ISKA, name="Jory", campaign=table.id)
    table.do("cortex/start-challenge", name="Storm", dice=[6], stress="fear")
    jory.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[2])
    page = visit(jory.path, bob)
    table.do("cortex/challenge-attack", challenge="Storm", target=iska.id, force=True)
    expect(page.locator("#trouble")).to_contain_text("Storm")
    expect(button(page, "Give in")).to_have_count(0)
    roll(iska, 7, 7, 7, auto=True)
    expect(page.locator("#trouble")).to_have_count(0)
    expect(button(page, "Give in")).to_be_visible()
