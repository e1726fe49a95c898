from playwright.sync_api import expect

from tests.support.characters import ISKA
from tests.support.links import seated_guest

# Whether each of two taps, made before any answer, was held back.
TWICE = """(button) => {
    const held = [];
    addEventListener("submit", (event) => held.push(event.defaultPrevented));
    button.click();
    button.click();
    return held;
}"""


def test_a_sheet_follows_its_guest_to_a_phone_and_a_gm_gives_the_seat_back(visit, table, gm):
    gus = seated_guest(table)
    sheet = gus.makes(ISKA, campaign=table.id)
    laptop = visit(sheet.path, gus)
    laptop.locator("summary[aria-label=Account]").click()
    laptop.get_by_role("button", name="Open on another device").click()
    phone = visit(laptop.locator("#one-time-link").input_value())
    with phone.expect_response("**/live/*/?*"):
        assert phone.get_by_role("button", name="Continue").evaluate(TWICE) == [False, True]
    assert phone.url.endswith(sheet.path)

    laptop.get_by_role("link", name="Devices").click()
    laptop.get_by_role("listitem").filter(has_text="Last used").get_by_role("button").click()
    expect(phone.get_by_role("heading", name="Sign in")).to_be_visible()

    laptop.goto(sheet.path)
    settings = visit(f"{table.path}settings/", gm)
    settings.get_by_role("link", name="Locked out?").click()
    settings.get_by_role("button", name="Make a link").click()
    phone.get_by_label("Paste a link").fill(settings.locator("#one-time-link").input_value())
    phone.keyboard.press("Enter")
    phone.get_by_role("button", name="Take my seat").click()
    expect(phone.get_by_role("heading", name=ISKA["name"], level=1)).to_be_visible()
    laptop.wait_for_url(lambda url: sheet.id not in url)
