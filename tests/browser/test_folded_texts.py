"""Long texts are folded on a screen, and the fold is in nobody's way."""

from playwright.sync_api import expect

from tests.support.evening import button
from tests.support.scenes import CRYPT

NOTES = "See [the map](https://maps.example/crypt).\n\n" + "\n\n".join(f"Room {number}." for number in range(8))


def is_cut(text):
    return text.evaluate("(text) => text.scrollHeight > text.clientHeight")


def test_a_fold_opens_for_its_button_the_keyboard_and_paper_but_not_for_a_click_on_a_link(visit, gm):
    table = gm.runs()
    table.do("prepare-scene", **CRYPT | {"gm_notes": NOTES})
    table.do("start-scene", scene="The crypt")
    screen = visit(table.path, gm, size="desktop")
    notes, fold = screen.locator("#scene-notes .written"), screen.locator("#scene-notes-on summary")
    link = notes.get_by_role("link")
    link.evaluate("(link) => link.addEventListener('click', (event) => event.preventDefault())")

    link.click()
    assert is_cut(notes)
    button(screen, "Reveal: Lurker").click()
    expect(screen.locator("#foes")).to_contain_text("Lurker")

    screen.locator("#scene-notes > summary").focus()
    screen.keyboard.press("Tab")
    expect(link).to_be_focused()
    assert not is_cut(notes)
    link.blur()

    screen.emulate_media(media="print")
    assert not is_cut(notes)
    screen.emulate_media(media="screen")

    fold.click()
    expect(fold).to_have_text("Show less", use_inner_text=True)
    assert not is_cut(notes)
