"""Stress on the table page's cards."""

from playwright.sync_api import expect

from tests.support.characters import ISKA
from tests.support.evening import button


def test_a_card_gives_stress_in_one_click_and_a_phone_asks_for_the_names_first(visit, gm, ann):
    table = gm.runs(ann)
    card = f"#card-{ann.makes(ISKA, campaign=table.id).id}"
    desktop, phone = (visit(table.path, gm, size=size).locator(card) for size in ("desktop", "phone"))
    fear = desktop.locator(".gives-stress button", has_text="Fear")
    place = fear.bounding_box()
    for held in ("d6Fear", "d8Fear"):
        fear.click()
        expect(desktop.locator(".hurt")).to_have_text([held])
    assert fear.bounding_box() == place

    expect(phone.locator(".gives-stress")).to_be_hidden()
    button(phone, "Step down: Fear").click()
    phone.get_by_role("checkbox", name="Stress").check()
    button(phone, "+Doubt").click()
    expect(phone.locator(".hurt")).to_have_text(["d6Fear", "d6Doubt"])
    expect(phone.locator(".gives-stress")).to_be_visible()
