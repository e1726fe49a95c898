"""The tab's count, and the service worker."""

import json

from playwright.sync_api import expect

from integrations.notices.models import Attention
from tests.support.characters import ISKA, roll


def test_an_open_sheet_counts_a_turn_elsewhere_at_the_table_and_marks_only_its_own_as_seen(visit, gm, ann, table, iska):
    tam = ann.makes(ISKA, name="Tam", campaign=table.id)
    page = visit(iska.path, ann)
    tam.by(gm).do("cortex/call-test", difficulty=7)
    expect(page).to_have_title("(1) Iska · Stepdice")
    assert not Attention.objects.exists()
    called = iska.by(gm)
    called.do("cortex/call-test", difficulty=7)
    expect(page).to_have_title("(2) Iska · Stepdice")
    assert Attention.objects.get().seen == {iska.id: called.entry["sequence"]}


def test_a_page_that_is_left_on_a_screen_has_shown_nothing(visit, gm, ann, iska):
    page = visit(iska.path, ann)
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 16 * 60_000; }")
    iska.by(gm).do("cortex/call-test", difficulty=7)
    expect(page).to_have_title("(1) Iska · Stepdice")
    assert not Attention.objects.exists()


def test_the_home_page_looks_again_each_minute(visit, gm, ann, iska):
    page = visit("/", ann)
    page.clock.install()
    page.reload()
    expect(page.locator("#waiting")).to_be_hidden()
    iska.by(gm).do("cortex/call-test", difficulty=7)
    page.clock.fast_forward("01:00")
    expect(page.locator("#waiting")).to_contain_text("Roll a test")
    expect(page).to_have_title("(1) Stepdice")
    # As it is after the link was opened in another tab.
    page.locator("#waiting .name").focus()
    roll(iska, 5, 6, 2)
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("link", name="Choose the dice to keep")).to_be_focused()


def test_the_worker_keeps_no_page_says_when_it_is_offline_and_shows_a_push(visit, server, ann, iska):
    page = visit(iska.path, ann, service_workers="allow", locale="ru", tolerates="503")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    iska.do("edit", name="Iska the Bold")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Iska the Bold")
    assert page.evaluate("async () => [Boolean(navigator.serviceWorker.controller), await caches.keys()]") == [True, []]

    (worker,) = page.context.service_workers
    worker.evaluate("""() => {
        self.shown = new Promise((show) => {
            registration.showNotification = (title, { body, data }) => show([title, body, data]);
        });
    }""")
    session = page.context.new_cdp_session(page)
    registrations = []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    session.send("ServiceWorker.enable")
    while not registrations:
        page.wait_for_timeout(10)
    notice = json.dumps({"title": "Ваш ход", "body": "Iska", "path": iska.path, "tag": "table"})
    delivery = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": notice}
    session.send("ServiceWorker.deliverPushMessage", delivery)
    assert worker.evaluate("shown") == ["Ваш ход", "Iska", iska.path]
    assert session.send("Page.getAppManifest")["errors"] == []

    server.stop()
    page.reload()
    expect(page.locator("h1")).to_have_text("Нет связи")
    server.start()
    page.get_by_role("link", name="Повторить").click()
    expect(page.locator("h1")).to_contain_text("Iska the Bold")
