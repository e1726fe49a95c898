"""Web Push, from a turn to what the browser decrypts."""

import asyncio
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from integrations.notices import due, outbox
from integrations.notices.models import PushKeys, Subscription
from integrations.webhooks import posting
from integrations.webhooks.attempts import Answer
from integrations.webhooks.models import Result
from tables.models import Entry
from tests.support.characters import ISKA, roll
from tests.support.processes import until
from tests.support.push import PushService


@pytest.fixture
def service(settings):
    settings.PRIVATE_WEBHOOKS = True
    running = PushService()
    yield running
    running.close()


@pytest.fixture
def subscription(service, ann, iska):
    return service.subscribe(ann)


@pytest.fixture
def send(service):
    """Does the sender's work, as if `later` seconds had passed. Returns the notices that the browser got."""

    def work(later=3600):
        for entry in Entry.objects.only("created"):
            Entry.objects.filter(id=entry.id).update(created=entry.created - timedelta(seconds=later))
        Subscription.objects.update(due=timezone.now())
        for id in {id for id, _table, _seconds in outbox.waiting()}:
            while lease := outbox.take(id):
                outbox.record(lease, asyncio.run(posting.post(lease.message)))
        return [service.notices.get() for _ in range(service.notices.qsize())]

    return work


@pytest.fixture
def call(gm, iska):
    return lambda character=iska, **terms: character.by(gm).do("cortex/call-test", difficulty=7, **terms)


def test_a_turn_is_pushed_once(subscription, send, call, table, iska):
    call(about="the rope")
    notice = {"title": "Your turn: The Salt Road", "body": "Iska · Roll a test (the rope)", "path": iska.path}
    assert send() == [notice | {"tag": table.id}]
    table.do("say", text="The fog thickens.")
    assert send() == []
    assert outbox.waiting() == []


def test_a_burst_is_one_notice_in_the_readers_language(service, send, call, ann, table, iska):
    tam = ann.makes(ISKA, name="Tam", campaign=table.id)
    service.subscribe(ann, "ru")
    call()
    assert send(later=6) == []
    call(tam)
    assert send(later=6) == []
    (notice,) = send(later=6)
    assert notice["title"] == "Ваш ход: The Salt Road"
    assert ([line.split(" · ")[0] for line in notice["body"].splitlines()], notice["path"]) == (
        ["Iska", "Tam"],
        table.path,
    )


def test_turns_that_keep_coming_are_not_held_back_for_good(subscription, send, call, ann, table):
    call()
    assert send(later=0) == []
    Entry.objects.update(created=timezone.now() - timedelta(seconds=due.MAX_DELAY_SECONDS))
    call(ann.makes(ISKA, name="Tam", campaign=table.id))
    assert len(send(later=0)) == 1


def test_the_language_follows_the_readers_choice(subscription, send, call, ann):
    ann.browser.post("/language/", {"language": "fr"})
    call()
    assert send()[0]["title"].startswith("À vous de jouer")


@pytest.mark.parametrize("letter", ["🎲", "\N{MUSICAL SYMBOL COMBINING STEM}"])
def test_the_longest_notice_fits(service, send, gm, ann, letter):
    table = gm.runs(ann)
    table.do("edit", name="🎲" * 120)
    service.subscribe(ann)
    for number in range(6):
        character = ann.makes(ISKA, name=f"{number}" + letter * 119, campaign=table.id)
        character.by(gm).do("cortex/call-test", difficulty=7, about=letter * 200)
    assert send()[0]["body"].endswith("And 2 more.")


def test_each_campaign_has_its_own_notice(subscription, send, call, gm, ann, table):
    other = gm.runs(ann)
    call()
    call(ann.makes(ISKA, campaign=other.id))
    assert {id for id, _table, _seconds in outbox.waiting({table.id})} == {subscription.id}
    assert {notice["tag"] for notice in send()} == {table.id, other.id}


def test_a_turn_that_is_over_or_ones_own_doing_is_not_pushed(subscription, send, call, iska):
    call()
    roll(iska, 5, 6, 2, auto=True)
    iska.do("cortex/call-test", difficulty=7)
    assert send() == []


def test_someone_elses_turn_is_not_pushed(subscription, send, call, bob, table):
    call(bob.makes(ISKA, name="Tam", campaign=table.id))
    assert send() == []


def look(person, table, subject, sequence, query="?looking", kind="sheet"):
    page = {"Stepdice-Page": f"{kind} {subject.id} {table.id} {sequence}"}
    return person.browser.get(f"/waiting/count/{query}", headers=page).json()["count"]


def test_a_turn_that_a_page_has_shown_is_not_pushed(subscription, send, call, ann, table, iska):
    tam = ann.makes(ISKA, name="Tam", campaign=table.id)
    call()
    call(tam)
    # A page cannot have seen what is yet to come.
    assert look(ann, table, iska, 10**6) == 2
    assert [notice["path"] for notice in send()] == [tam.path]
    roll(iska, 5, 6, 2, auto=True)
    call()
    assert [notice["path"] for notice in send()] == [iska.path]


def test_a_hidden_tab_an_editor_or_anothers_page_has_shown_nothing(subscription, send, call, gm, ann, table, iska):
    call()
    assert (look(ann, table, iska, 10**6, query=""), look(gm, table, iska, 10**6)) == (1, 0)
    assert look(ann, table, iska, 10**6, kind="editor") == 1
    assert len(send()) == 1


def test_a_muted_campaign_is_silent_and_still_listed(subscription, send, call, ann, table, iska):
    ann.browser.post(f"/account/notices/campaigns/{table.id}/", {"muted": "true"})
    call()
    assert (send(), len(ann.get("/me/waiting/")["results"])) == ([], 1)
    ann.browser.post(f"/account/notices/campaigns/{table.id}/", {"muted": "false"})
    roll(iska, 5, 6, 2, auto=True)
    call()
    assert len(send()) == 1


def test_a_notice_names_no_hidden_character(subscription, send, call, gm, iska):
    iska.by(gm).do("mark", hidden=True)
    call(about="poisons the well")
    assert send()[0]["body"] == "Something waits on you."


@pytest.mark.parametrize("ending", ["removed", "signed out", "expired", "turned off"])
def test_notices_end_with_the_seat_or_the_session(subscription, send, call, ann, table, ending):
    call()
    if ending == "removed":
        table.do("remove-member", member=ann.user.id)
    elif ending == "signed out":
        ann.browser.post("/account/sign-out/")
    elif ending == "expired":
        Session.objects.update(expire_date=timezone.now())
    else:
        ann.browser.post(f"/account/notices/push/{subscription.id}/remove/")
    assert send() == []


def test_a_browser_tells_only_its_latest_user(subscription, service, send, call, bob):
    assert service.subscribe(bob).device.user_id == bob.user.id
    call()
    assert send() == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(subscription, service, send, call, status):
    service.answers.append((status, {}))
    call()
    assert (send(), Subscription.objects.count()) == ([], 0)


def test_a_failed_push_waits_as_it_is_told_and_is_tried_again(subscription, service, send, call, ann):
    service.answers.append((429, {"Retry-After": "500"}))
    call()
    assert send() == []
    assert outbox.waiting()[0][2] > 400
    assert "HTTP 429" in ann.browser.get("/account/notices/").text
    assert len(send()) == 1
    assert "Delivered." in ann.browser.get("/account/notices/").text


def test_a_test_does_not_wait_behind_a_push_that_was_under_way(subscription, call, ann, monkeypatch):
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    call()
    lease = outbox.take(subscription.id)
    ann.browser.post(f"/account/notices/push/{subscription.id}/test/")
    outbox.record(lease, Answer(Result.UNREACHABLE))
    assert outbox.take(subscription.id).table_id == ""


def test_a_push_that_a_dead_worker_held_is_sent_when_its_lease_runs_out(subscription, send, call, monkeypatch):
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    call()
    assert outbox.take(subscription.id)
    assert send() == []
    Subscription.objects.update(leased_until=timezone.now())
    assert len(send()) == 1


def test_the_address_guard_holds_at_sending_too(subscription, service, send, call, settings):
    settings.PRIVATE_WEBHOOKS = False
    call()
    assert (send(), Subscription.objects.get().last_result, service.requests.empty()) == ([], "private", True)


@pytest.mark.parametrize("wrong", [{"p256dh": "AAAA"}, {"auth": "AAAA"}, {"auth": "é"}, {"endpoint": "nowhere"}])
def test_a_bad_subscription_is_refused_and_the_old_one_kept(subscription, service, ann, wrong):
    assert ann.browser.post("/account/notices/push/", service.subscription | wrong).status_code == 400
    assert Subscription.objects.get() == subscription


def test_a_private_address_is_refused(service, ann, settings):
    settings.PRIVATE_WEBHOOKS = False
    answer = ann.browser.post("/account/notices/push/", service.subscription)
    assert (answer.status_code, "private addresses" in answer.text) == (400, True)


def test_only_its_owner_tests_or_ends_a_subscription(subscription, send, bob):
    assert bob.browser.post(f"/account/notices/push/{subscription.id}/test/").status_code == 404
    bob.browser.post(f"/account/notices/push/{subscription.id}/remove/")
    assert (send(), Subscription.objects.count()) == ([], 1)


def test_the_service_refuses_another_installations_key(subscription, send, call):
    PushKeys.objects.all().delete()
    call()
    assert (send(), Subscription.objects.get().last_status) == ([], 403)


def test_a_test_and_a_turn_reach_the_browser_across_a_restart(server, subscription, service, call, ann, monkeypatch):
    monkeypatch.setattr(due, "SETTLE_SECONDS", 0)
    monkeypatch.setattr(outbox, "GATHER_SECONDS", 0.1)
    ann.browser.post(f"/account/notices/push/{subscription.id}/test/")
    assert service.shown()["path"] == "/account/notices/"
    until(
        Subscription.objects.filter(test_wanted=False, leased_until__lte=timezone.now() + timedelta(seconds=5)).exists
    )
    server.stop()
    call()
    server.start()
    assert service.shown()["body"] == "Iska · Roll a test"
