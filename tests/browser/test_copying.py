"""Copying a roll."""

from playwright.sync_api import expect

from tests.support.characters import ISKA, roll

# As over plain HTTP. What is copied is kept, since there is no reading it back.
NO_CLIPBOARD = """() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.addEventListener("copy", () => (window.copied = document.activeElement.value));
}"""


def test_a_tap_copies_a_roll_in_the_format_last_used(visit, gm, ann):
    iska = ann.makes(ISKA, campaign=gm.runs(ann).id)
    roll(iska.by(gm), 5, 6, 2, auto=True)
    page = visit(iska.path, ann, size="desktop", permissions=["clipboard-read", "clipboard-write"])
    button, status = page.locator("#log .copy-roll"), page.locator("#copied > [role=status]")
    button.click()
    expect(status).to_have_text("Copied · Text")
    link = page.locator("#copied-link").get_attribute("href")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"\n{link}")
    page.locator("[data-format=bbcode]").click()
    expect(status).to_have_text("Copied · BBCode")

    page.reload()
    page.evaluate(NO_CLIPBOARD)
    button.click()
    expect(status).to_have_text("Copied · BBCode")
    assert f"[url={link}]" in page.evaluate("copied")
    page.locator("#withdraw-roll").click()
    expect(page.locator("#withdrawn")).to_be_visible()
    assert page.request.get(link).status == 404
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
