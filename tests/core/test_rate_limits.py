from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import RequestFactory
from pytest_django.asserts import assertContains

from accounts import tokens
from core import rate_limits
from core.models import Allowance
from core.rate_limits import Limit, address_of, spend
from tests.support.characters import ISKA
from tests.support.files import picture

TWICE = Limit("twice", times=2, seconds=60)


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.RATE_LIMITS = True
    clock = SimpleNamespace(now=1000, time=lambda: clock.now)
    monkeypatch.setattr(rate_limits, "time", clock)
    return clock


def test_a_caller_past_the_limit_waits_until_it_renews(db, clock):
    assert [spend({TWICE: "ann"}) for _ in range(3)] == [0, 0, 60]
    assert spend({TWICE: "bob"}) == 0
    clock.now += 45
    assert spend({TWICE: "ann"}) == 15
    clock.now += 15
    assert spend({TWICE: "ann"}) == 0
    assert list(Allowance.objects.values_list("key", "used")) == [("twice ann", 1)]


def test_limits_that_are_switched_off_count_nothing(db, settings):
    settings.RATE_LIMITS = False
    assert [spend({TWICE: "ann"}) for _ in range(3)] == [0, 0, 0]
    assert not Allowance.objects.exists()


def test_workers_counting_at_once_admit_exactly_the_limit(transactional_db):
    def work(_):
        waits = [spend({Limit("many", times=25, seconds=60): "ann"}) for _ in range(10)]
        connection.close()
        return waits.count(0)

    with ThreadPoolExecutor(4) as workers:
        assert sum(workers.map(work, range(4))) == 25


@pytest.mark.parametrize(
    ("remote", "counted"),
    [
        ("203.0.113.9", "203.0.113.9"),
        ("::ffff:203.0.113.9", "203.0.113.9"),
        ("2001:db8:0:1:a::2", "2001:db8:0:1::/64"),
        ("", "unknown"),
    ],
)
def test_an_address_is_counted_with_its_network(remote, counted):
    assert address_of(RequestFactory().get("/", REMOTE_ADDR=remote)) == counted


def test_a_token_past_its_limit_gets_429_and_others_go_on(ann, bob, monkeypatch):
    monkeypatch.setattr(tokens, "EACH_TOKEN", TWICE)
    answers = [ann.api.get("/api/v1/characters/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[2]["Retry-After"] == "60"
    assert answers[2].json()["code"] == "rate_limited"
    assert answers[2].json()["detail"] == "Too many requests. Try again in 60 seconds."
    bob.get("/characters/")


def test_tokens_at_one_address_share_its_limit(ann, bob, monkeypatch):
    monkeypatch.setattr(tokens, "EACH_ADDRESS", TWICE)
    ann.get("/characters/")
    bob.get("/characters/")
    bob.get("/characters/", status=429)
    assert bob.api.get("/api/v1/characters/", REMOTE_ADDR="203.0.113.9").status_code == 200


def test_failed_authentication_is_limited_without_locking_out_good_tokens(ann, client, monkeypatch):
    monkeypatch.setattr(tokens, "WITHOUT_TOKEN", TWICE)
    answers = [client.get("/api/v1/characters/", headers={"Authorization": "Bearer sd_old"}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [401, 401, 429]
    ann.get("/characters/")


def test_files_on_the_pages_are_limited_for_each_person(ann, bob, monkeypatch):
    monkeypatch.setattr("core.files.uploads.FILES", TWICE)
    iska = ann.makes(ISKA)
    assert [ann.browser.get(f"{iska.path}export/").status_code for _ in range(3)] == [200, 200, 429]
    assert ann.browser.post(f"{iska.path}portrait/", {"picture": BytesIO(picture())}).status_code == 429
    refused = ann.browser.post("/import/", {"file": BytesIO(picture())})
    assertContains(refused, "Try again in 60 seconds.", status_code=429)
    assert bob.browser.get("/account/export/").status_code == 200
