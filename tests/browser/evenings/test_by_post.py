"""A Challenge by post, with no two people online together: from a notice to pasted BBCode."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from integrations.notices import due
from integrations.notices.models import PushKeys
from tests.browser.test_cortex_sheet import pick
from tests.integrations.webhooks.chats import Discord
from tests.support.characters import ISKA
from tests.support.evening import LoadedDice, button
from tests.support.processes import until
from tests.support.push import PushService

BOBS_ID = "222222222222222222"
# A headless browser has no push service, so the page is handed a subscription to ours.
SUBSCRIBES = """(({ endpoint, ...keys }) => {
    let subscription = null;
    window.Notification = { permission: "default", requestPermission: async () => "granted" };
    PushManager.prototype.getSubscription = async () => subscription;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        window.serverKey = applicationServerKey;
        return (subscription = { endpoint, toJSON: () => ({ endpoint, keys }) });
    };
})"""


@pytest.fixture
def services(settings, monkeypatch):
    settings.PRIVATE_WEBHOOKS = True
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    monkeypatch.setattr("integrations.notices.outbox.GATHER_SECONDS", 0.1)
    monkeypatch.setattr("integrations.webhooks.discord.PAUSE_SECONDS", 0)
    running = PushService(), Discord()
    yield running
    for each in running:
        each.close()


def take_turn(page, dice, *faces):
    dice.will_show(2, 2)
    button(page, "Take my turn").click()
    expect(page.locator("#prompt-test")).to_be_visible()
    pick(page, "Pilot", "Wits", "Truth")
    dice.will_show(*faces)
    page.locator("#roll").click()


def test_a_challenge_by_post(visit, services, gm, ann, bob, table, iska, monkeypatch):
    (push, discord), dice = services, LoadedDice(monkeypatch)
    tam = bob.makes(ISKA, name="Tam", campaign=table.id)
    gm.post(f"{table.path}webhooks/", {"url": discord.url, "format": "discord"}, status=201)

    @contextmanager
    def online(path, person, **options):
        page = visit(path, person, **options)
        yield page
        page.context.close()

    with online("/account/", ann, service_workers="allow") as page:
        page.add_init_script(f"{SUBSCRIBES}({json.dumps(push.subscription)})")
        page.locator("main").get_by_role("link", name="Notices").click()
        button(page, "Turn on for this device").click()
        expect(page.locator("#push")).to_contain_text("This device")
        push.server_key = page.evaluate("serverKey")
        assert push.server_key == PushKeys.objects.get().for_browsers
        button(page, "Send a test").click()
        expect(page.locator("#push .delivery")).to_contain_text("Delivered.")
        assert push.shown()["title"] == "Stepdice"
    with online("/account/notices/", bob) as page:
        page.get_by_label("Discord user ID").fill(BOBS_ID)
        button(page, "Save").click()
        expect(page.locator("#handles")).to_contain_text("Saved.")

    with online(table.path, gm, size="desktop") as page:
        button(page, "New Challenge").click()
        page.locator("#challenge-name").fill("Storm")
        page.locator("#challenge-dice").fill("2d12")
        button(page, "Start the Challenge").click()
        expect(page.locator(".challenge-dice .die")).to_have_count(2)

    notice = push.shown()
    assert notice["body"] == "Iska · Take your turn against Storm"
    with online(notice["path"], ann, permissions=["clipboard-read", "clipboard-write"]) as page:
        expect(page).to_have_title("(1) Iska · Stepdice")
        take_turn(page, dice, 6, 6, 6)
        page.locator("#keep").click()
        expect(page).to_have_title("Iska · Stepdice")
        page.locator(".result .copy-roll").click()
        page.locator("[data-format=bbcode]").click()
        expect(page.locator("#copied > [role=status]")).to_have_text("Copied · BBCode")
        pasted = page.evaluate("navigator.clipboard.readText()")
    assert "12 against 4" in pasted
    with online(re.search(r"\[url=(.+?)\]", pasted)[1], None) as page:
        expect(page.locator("#published")).to_contain_text("Wits")

    until(lambda: any(post.pinged for post in discord.posts))
    (mention,) = (post for post in discord.posts if post.pinged)
    assert mention.pinged == [BOBS_ID]
    assert tam.path in mention.text
    with online(tam.path, bob) as page:
        take_turn(page, dice, 5, 5, 5)
        page.locator("#keep").click()
        expect(page.locator("#prompt")).to_contain_text("Turn taken")

    with online("/", gm, size="desktop") as page:
        expect(page).to_have_title("(1) Stepdice")
        page.get_by_role("link", name="Everyone has acted: Storm attacks").click()
        page.locator("[id^=attack-button]").click()
        page.locator(f"[name=target][value='{iska.id}']").click()
        expect(page).to_have_title("The Salt Road · Stepdice")
    # Her own turn, begun on her open page, brought no push in between.
    assert push.shown()["body"] == "Iska · Defend against Storm"
