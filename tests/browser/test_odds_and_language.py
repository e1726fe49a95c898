from playwright.sync_api import expect

from tests.browser.test_cortex_sheet import pick
from tests.support.characters import ISKA


def choose_french(page):
    page.get_by_label("Language").click()
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_another_language_keeps_what_the_odds_page_was_asked(visit):
    page = visit("/odds/")
    page.locator("#pool").fill("4d12")
    expect(page.locator("#pool-reading .die")).to_have_count(4)
    with page.expect_response("**/odds/?die=20"):
        page.locator("[name=die][value='20']").check()
    choose_french(page)
    expect(page.locator("#pool")).to_have_value("4d12")
    expect(page.locator("[name=die][value='20']")).to_be_checked()


def test_another_language_keeps_the_pool_in_the_tray(visit, ann):
    page = visit(ann.makes(ISKA).path, ann)
    pick(page, "Pilot", "Wits", "Truth")
    choose_french(page)
    expect(page.locator("#pool .die:visible")).to_have_count(3)


def test_another_language_keeps_what_was_entered_in_a_form(visit, ann):
    page = visit("/new/cortex/", ann)
    page.locator("#name").fill("Jory")
    die = page.locator("#set-abilities li").first.locator("label:has([value='12'])")
    die.click()
    abilities = page.locator("#set-abilities")
    count = abilities.locator("li").count()
    abilities.locator("[data-drops]").last.click()
    abilities.locator("[data-adds-row]").click()
    page.keyboard.type("Juggling")
    choose_french(page)
    expect(abilities.locator(".name").last).to_have_value("Juggling")
    expect(abilities.locator("li")).to_have_count(count)
    expect(page.locator("#name")).to_have_value("Jory")
    expect(die.locator("input")).to_be_checked()


def test_another_language_keeps_fields_of_one_name_apart(visit, ann):
    page = visit("/new/frequencies/", ann)
    details = page.locator("[name=details]")
    for field, text in zip(details.all(), ("Hums", "Scar"), strict=False):
        field.fill(text)
    choose_french(page)
    expect(details.first).to_have_value("Hums")
    assert [field.input_value() for field in details.all()] == ["Hums", "Scar", ""]


def test_odds_asked_offline_are_an_error_until_the_connection_is_back(visit):
    page = visit("/odds/")
    page.context.set_offline(True)
    page.locator("#pool").fill("4d12")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("the odds are missing")
    expect(page.locator("#pool-odds")).to_be_hidden()
    expect(page.locator("#pool-reading")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("#pool-reading .die:visible")).to_have_count(4)
    expect(page.locator("#pool-odds")).to_be_visible()
    expect(page.locator("main").get_by_role("alert")).to_have_count(0)


def test_forms_work_in_a_tab_from_before_a_sign_in(visit, ann):
    ann.user.set_password("lantern over water")
    ann.user.save()
    older = visit("/rules/")
    newer = older.context.new_page()
    newer.goto("/account/sign-in/")
    newer.locator("main input[type=text]").fill("Ann")
    newer.locator("main input[type=password]").fill("lantern over water")
    newer.keyboard.press("Enter")
    newer.get_by_label("Account").wait_for()
    choose_french(older)


def test_a_form_with_no_token_is_still_refused(visit):
    page = visit("/rules/")
    action = page.locator("form:has([name=language])").get_attribute("action")
    assert page.request.post(action, form={"language": "fr"}).status == 403
