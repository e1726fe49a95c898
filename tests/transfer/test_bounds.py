"""One person's file never stalls another table. How long a neighbour waits is the benchmark's to measure."""

import base64
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.selectors import unattached_characters
from core.files import queueing
from core.files.queueing import is_queued, queue
from core.refusals import Refused
from sheets.models import Character, Portrait
from tables.models import Entry, Table
from tests.support.files import KNIGHT, bring, exported, file_of, paint, picture, played_campaign, upload
from tests.support.processes import until
from transfer import staging
from transfer.models import PendingImport

CROWD = [KNIGHT | {"name": f"Extra {number}"} for number in range(40)]
PORTER = {"name": "Tor", "system": "supplies", "item_list": [{"name": "Chalk"}], "supplies": [{"item": "Chalk"}]}


def stored():
    return [model.objects.count() for model in (Table, Character, Entry, Portrait)]


@pytest.fixture
def after_each_batch(monkeypatch):
    """Calls a function whenever an import has stored some rows."""
    hear = staging.Staging.hear

    def watch(function):
        def hearing(self, news):
            hear(self, news)
            if isinstance(news, list):
                function()

        monkeypatch.setattr(staging.Staging, "hear", hearing)

    return watch


def test_a_preview_only_reads(gm, ann):
    campaign, knight = played_campaign(gm, ann)
    whole, one = exported(campaign), exported(knight)
    assert gm.browser.get("/import/").status_code == 200
    with CaptureQueriesContext(connection) as queries:
        bring(gm, whole, "?dry_run=1", status=200)
        bring(gm, one, f"?dry_run=1&campaign={campaign.id}", status=200)
        assert "Tor" in gm.browser.post("/import/", {"file": SimpleUploadedFile("a", file_of(PORTER))}).text
    assert {query["sql"].split()[0] for query in queries} <= {"SELECT", "DECLARE"}
    assert not any(" FOR NO KEY UPDATE" in query["sql"] for query in queries)


@pytest.mark.parametrize("joins", [False, True])
def test_nothing_shows_until_the_last_row_is_stored(gm, after_each_batch, joins):
    campaign, seen = gm.runs(), []

    def look():
        shown = gm.get("/characters/")["results"], campaign["characters"], list(unattached_characters(gm.user))
        seen.append((Character.objects.exists(), any(shown), len(campaign.log())))

    after_each_batch(look)
    bring(gm, file_of(*CROWD), f"?campaign={campaign.id}" * joins)
    assert len(seen) > 2
    assert seen[-1][0]
    assert {(shown, entries) for _stored, shown, entries in seen} == {(False, 1)}
    assert len(gm.get("/characters/?limit=100")["results"]) == len(CROWD)
    assert Table.objects.count() == 1 + (0 if joins else len(CROWD))
    assert not PendingImport.objects.exists()


def test_an_import_that_fails_midway_leaves_nothing(gm, ann, after_each_batch):
    file = exported(played_campaign(gm, ann)[0])
    file["characters"] = [{"sheet": sheet} for sheet in CROWD]
    before = stored()

    def fail():
        if Entry.objects.count() > before[2]:
            raise Refused("unavailable", "The disk is full.")

    after_each_batch(fail)
    bring(gm, file, status=503)
    assert (stored(), PendingImport.objects.count()) == (before, 0)


def test_an_account_deleted_during_its_import_leaves_nothing(transactional_db, ann, after_each_batch):
    def delete():
        if Character.objects.exists():
            ann.post("/account/delete/", {"name": "Ann"}, status=204)

    after_each_batch(delete)
    bring(ann, file_of(*CROWD), status=404)
    assert (stored(), PendingImport.objects.count()) == ([0, 0, 0, 0], 0)


def test_what_a_crash_left_is_cleared_away_once_it_has_been_silent(ann, bob, after_each_batch, monkeypatch):
    def crash():
        if Character.objects.exists():
            raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(staging.Staging, "discard", lambda self: None)
        after_each_batch(crash)
        upload(ann, file_of(*CROWD))
    monkeypatch.undo()
    assert ann.get("/characters/")["results"] == []
    # It might still be running in another worker.
    staging.clear_abandoned()
    assert ann.user.characters.exists()
    PendingImport.objects.update(touched=timezone.now() - timedelta(hours=1))
    bring(bob, file_of(KNIGHT))
    staging.clear_abandoned()
    assert (stored(), PendingImport.objects.count()) == ([1, 1, 2, 0], 0)


def test_items_are_not_added_to_a_list_that_has_changed_meanwhile(gm, after_each_batch):
    campaign = gm.runs(game="supplies")
    after_each_batch(lambda: campaign.do("supplies/add-item", name="Chalk", weight=9))
    assert "changed" in bring(gm, file_of(PORTER), f"?campaign={campaign.id}", status=503)["detail"]
    assert not Character.objects.exists()


def test_the_importer_alone_can_follow_the_progress(ann, bob, after_each_batch, monkeypatch):
    monkeypatch.setattr(staging, "REPORT_SECONDS", -1)

    def send(**form):
        return ann.browser.post("/import/", {"file": SimpleUploadedFile("a", file_of(*CROWD)), **form})

    def percent(person):
        return person.browser.get("/import/progress/key/").json()["percent"]

    seen = []
    after_each_batch(lambda: seen.append((percent(ann), percent(bob))))
    assert "HX-Redirect" in send(confirm="key", previewed=send().context["previewed"])
    mine, theirs = zip(*seen, strict=True)
    assert list(mine) == sorted(mine)
    assert 0 < mine[0] < mine[-1] < 100
    assert set(theirs) == {None}


def test_a_file_has_a_budget_of_pixels(ann):
    portrait = f"data:image/png;base64,{base64.b64encode(picture((5000, 5000), mode='1', colour=0)).decode()}"
    answer = bring(ann, file_of(*CROWD[:10], portrait=portrait), "?dry_run=1", status=200)
    assert [bool(each["portrait"]) for each in answer["characters"]] == [True] * 8 + [False] * 2
    assert [warning.partition(":")[0] for warning in answer["warnings"]] == ["Extra 8", "Extra 9"]


def test_a_full_queue_refuses_with_a_time_to_wait(ann, monkeypatch):
    sheet = ann.makes(KNIGHT)
    monkeypatch.setattr(queueing, "MAX_QUEUED_EACH", 1)
    with queue.turn(ann.user):
        answer = upload(ann, file_of(KNIGHT))
        assert (answer.status_code, answer.json()["code"], answer["Retry-After"]) == (429, "rate_limited", "10")
        paint(sheet, status=429)
        ann.get("/account/export/", status=429)
    paint(sheet)


def test_one_persons_files_wait_without_holding_up_clicks_or_other_peoples_files(server, ann, bob):
    def send(person, path, content):
        headers = {"Authorization": f"Bearer {person.token}"}
        return httpx.post(f"{server.url}/api/v1{path}", content=content, headers=headers, timeout=60, trust_env=False)

    sheet, waiting = bob.makes(KNIGHT), queueing.MAX_QUEUED_EACH - 1
    assert waiting > settings.THREADS
    with ThreadPoolExecutor(waiting) as senders:
        with queue.turn(ann.user):
            previews = [senders.submit(send, ann, "/imports/?dry_run=1", file_of(KNIGHT)) for _ in range(waiting)]
            until(lambda: len(queue.queued) == queueing.MAX_QUEUED_EACH)
            assert send(ann, "/imports/", file_of(KNIGHT)).status_code == 429
            assert send(bob, f"{sheet.path}cortex/rest/", b"").status_code == 200
            assert send(bob, "/imports/", file_of(KNIGHT)).status_code == 201
        assert [preview.result().status_code for preview in previews] == [200] * waiting


@pytest.mark.parametrize(("path", "stays"), [("/imports/?dry_run=1", False), ("/imports/", True)])
def test_a_preview_leaves_the_queue_when_its_sender_hangs_up_and_an_import_does_not(server, ann, path, stays):
    url, content = httpx.URL(server.url), file_of(KNIGHT)
    head = f"POST /api/v1{path} HTTP/1.1\r\nHost: {url.host}\r\nAuthorization: Bearer {ann.token}\r\n"
    with queue.turn(ann.user):
        with socket.create_connection((url.host, url.port)) as sender:
            sender.sendall(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
            until(lambda: len(queue.queued) == 2)
        until(lambda: stays or len(queue.queued) == 1)
    until(lambda: not queue.queued)
    assert ann.user.characters.exists() == stays


def test_the_last_places_are_for_users_who_have_none(ann, bob, monkeypatch):
    monkeypatch.setattr(queueing, "MAX_QUEUED", queueing.KEPT_PLACES + 1)
    with queue.turn(ann.user):
        bring(ann, file_of(KNIGHT), status=429)
        bring(bob, file_of(KNIGHT))


def test_a_busy_server_leaves_a_preview_and_its_choices_on_the_page(ann, monkeypatch):
    monkeypatch.setattr(queueing, "MAX_QUEUED", 0)
    form = {"file": SimpleUploadedFile("a", file_of(KNIGHT))}
    answer = ann.browser.post("/import/", form, headers={"HX-Request": "true"})
    assert (answer.status_code, answer["Stepdice-Refusal"]) == (429, "rate_limited")


def test_only_two_files_run_at_once(ann, bob, gm, monkeypatch):
    monkeypatch.setattr(queueing, "MAX_WAIT_SECONDS", 0)
    with queue.turn(ann.user), queue.turn(bob.user):
        bring(gm, file_of(KNIGHT), status=429)
    assert (queue.queued, queue.running) == ([], set())


def test_every_route_that_waits_for_a_turn_has_a_thread_for_files(gm, monkeypatch):
    campaign, sheet, turns = gm.runs(), gm.makes(KNIGHT), []
    monkeypatch.setattr(queue, "_enter", lambda id, sender, enter=queue._enter: (turns.append(id), enter(id, sender)))
    exports = [f"{sheet.path}export/{form}" for form in ("", "markdown/")]
    exports += ["/account/export/", *(f"{campaign.path}export/{form}" for form in ("", "markdown/", "csv/"))]
    answers = [answer for path in exports for answer in (gm.browser.get(path), gm.api.get(f"/api/v1{path}"))]
    answers += [upload(gm, b""), gm.api.put(f"/api/v1{sheet.path}portrait/")]
    for path, field in (("/import/", "file"), (f"{sheet.path}portrait/", "picture")):
        answers.append(gm.browser.post(path, {field: SimpleUploadedFile("a", b"a")}))
    # The import page shows what is wrong with a file in the place of its preview.
    assert [answer.status_code for answer in answers] == [200] * 2 * len(exports) + [400, 400, 200, 400]
    assert len(turns) == len(answers)
    assert all(is_queued(answer.wsgi_request.method, answer.wsgi_request.path) for answer in answers)
