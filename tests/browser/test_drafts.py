"""Nothing typed is lost: not offline, not by a reload, and not to an answer that comes late."""

import pytest
from playwright.sync_api import expect

from tables.models import Entry
from tests.actions.world import build_world
from tests.support.requests import holding_back, lose_next


@pytest.fixture
def mira(gm, ann):
    return ann.makes({"name": "Mira", "system": "cortex", "notes": "Owes Tam", "campaign": gm.runs(ann).id})


def write_offline(page, text):
    page.context.set_offline(True)
    page.locator("#notes-text").fill(text)
    page.locator("#notes-text").blur()
    expect(page.locator(".unsaved")).to_have_text("Not saved yet")


def kept(page):
    return page.evaluate("Object.values(localStorage).join()")


def reopened(page):
    """A phone drops a tab without a word to the page."""
    context, url = page.context, page.url
    # A closing page is briefly online again.
    page.evaluate("() => { XMLHttpRequest.prototype.send = () => {} }")
    page.close()
    context.set_offline(False)
    again = context.new_page()
    again.goto(url)
    return again


def test_notes_typed_offline_are_marked_and_sent_on_reconnect(visit, ann, mira):
    page = visit(mira.path, ann)
    write_offline(page, "Paid Tam")
    page.context.set_offline(False)
    expect(page.locator("#toast")).to_contain_text("the notes are edited")
    expect(page.locator(".unsaved, [data-unsaved]")).to_have_count(0)
    assert mira["notes"] == "Paid Tam"
    assert "Paid Tam" not in kept(page)


def test_notes_and_an_unsent_message_outlive_a_dropped_tab(visit, ann, mira):
    page = visit(f"/campaigns/{mira['campaign']}/", ann)
    page.locator("#message").fill("Half a tho")
    page.goto(mira.path)
    write_offline(page, "Paid Tam")
    page = reopened(page)
    expect(page.locator("#toast")).to_contain_text("the notes are edited")
    assert mira["notes"] == "Paid Tam"
    page.goto(f"/campaigns/{mira['campaign']}/")
    expect(page.locator("#message")).to_have_value("Half a tho")


def test_a_kept_draft_does_not_overwrite_what_was_written_since(visit, gm, ann, mira):
    page = visit(mira.path, ann)
    write_offline(page, "Mine")
    mira.by(gm).do("edit", notes="Theirs")
    page = reopened(page)
    expect(page.locator(".refusal")).to_contain_text("Theirs")
    expect(page.locator("#notes-text")).to_have_value("Mine")
    expect(page.locator("#notes-text")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.locator("#notes-text").click()
    page.get_by_role("button", name="Use theirs").click()
    expect(page.locator("#notes-text")).to_have_value("Theirs")
    assert mira["notes"] == "Theirs"
    assert "Mine" not in kept(page)


def test_an_edit_whose_answer_was_lost_is_no_conflict_with_the_next(visit, ann, mira):
    page = visit(mira.path, ann)
    lose_next(page)
    for text in ("First", "Second"):
        page.locator("#notes-text").fill(text)
        page.locator("#notes-text").blur()
        expect(page.locator("#log li", has_text="edited")).to_have_count(1 if text == "First" else 2)
    assert mira["notes"] == "Second"
    expect(page.locator(".refusal, .unsaved")).to_have_count(0)


def test_signing_out_clears_the_drafts(visit, ann, mira):
    page = visit(f"/campaigns/{mira['campaign']}/", ann)
    page.locator("#message").fill("A secret")
    assert "A secret" in kept(page)
    page.goto("/account/sign-out/")
    page.locator("main").get_by_role("button", name="Sign out").click()
    page.wait_for_url("/")
    assert kept(page) == ""


def test_a_draft_that_is_given_up_shows_what_was_written_meanwhile(visit, gm, ann, mira):
    page = visit(mira.path, ann)
    page.locator("#notes-text").press("!")
    mira.by(gm).do("edit", notes="Theirs")
    expect(page.locator("#log")).to_contain_text("edited")
    page.keyboard.press("Backspace")
    page.locator("#notes-text").blur()
    expect(page.locator("#notes-text")).to_have_value("Theirs")


def test_what_is_typed_while_a_message_is_sent_is_kept(visit, ann, mira):
    page = visit(f"/campaigns/{mira['campaign']}/", ann)
    with holding_back(page, "**/do/**"):
        page.locator("#message").fill("Hello")
        page.keyboard.press("Enter")
        page.keyboard.type("and then")
    expect(page.locator("#log")).to_contain_text("Hello")
    expect(page.locator("#message")).to_have_value("and then")


def test_a_switch_that_was_not_saved_goes_back(visit, gm):
    page = visit(f"{gm.runs().path}settings/", gm)
    switch = page.locator("[id^=switch-]").first
    was = switch.is_checked()
    page.context.set_offline(True)
    switch.click()
    expect(page.locator(".refusal")).to_contain_text("did not answer")
    expect(switch).to_be_checked(checked=was)


def test_no_name_or_number_can_be_emptied(visit, server):
    world = build_world()
    paths = [f"{each.path}edit/" for each in (world.iska, world.crewmate, world.porter)]
    page, entries, tried = visit("/", world.gm, size="desktop"), Entry.objects.count(), set()
    page.on("dialog", lambda dialog: dialog.accept())
    for path in (*paths, f"{world.table.path}settings/"):
        page.goto(path)
        page.evaluate(
            "document.querySelectorAll('details.fold, main details:not(.menu)').forEach((each) => each.open = true)"
        )
        for field in page.locator(":is(input:not([type]), [data-one-line]:not(#signal))[data-in-place]").all():
            kind = (field.get_attribute("hx-post").split("/", 4)[4], field.get_attribute("name"))
            # One that starts empty, such as a capacity, is optional.
            if kind in tried or not (text := field.input_value()):
                continue
            tried.add(kind)
            field.fill("")
            with page.expect_response("**/do/**") as answer:
                field.blur()
            assert answer.value.status == 400, kind
            expect(page.locator(".refusal")).to_be_visible()
            field.fill(text)
            expect(page.locator(".unsaved")).to_have_count(0)
            field.blur()
    assert {name for _, name in tried} >= {"name", "cost", "weight", "price", "text", "to"}
    assert Entry.objects.count() == entries
