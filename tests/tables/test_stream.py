import json
from contextlib import contextmanager

import httpx
import pytest

from tables.models import Seat
from tables.stream.batch import BATCH_SIZE
from tables.stream.notify import notify
from tests.support.characters import ISKA, roll


@pytest.fixture
def table(server, gm, ann, bob):
    return gm.runs(ann, bob)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id)


@pytest.fixture
def follow(server, table):
    """The events that a program is sent."""

    @contextmanager
    def following(person, **headers):
        headers["Authorization"] = f"Bearer {person.token}"
        with httpx.stream("GET", f"{server.url}/api/v1{table.path}stream/", headers=headers, timeout=20) as r:
            assert (r.status_code, r.headers.get("Content-Encoding")) == (200, None)
            yield (json.loads(line[6:]) for line in r.iter_lines() if line.startswith("data: "))

    return following


def test_a_stream_starts_now_and_leaves_out_others_secrets(follow, iska, gm, bob):
    with follow(bob) as bobs, follow(gm) as gms:
        roll(iska, 2, 3, 4, secret=True, auto=True)
        iska.do("private-note", text="Mine")
        iska.do("cortex/rest")
        assert next(bobs)["action"] == "cortex/rest"
        assert [next(gms)["action"] for _ in range(2)] == ["cortex/roll", "cortex/rest"]


def test_a_reconnect_replays_more_than_a_batch_with_nothing_missed_or_doubled(follow, iska, bob):
    for _ in range(BATCH_SIZE + 5):
        iska.do("cortex/plot-points", by=1)
    with follow(bob, **{"Last-Event-ID": "2"}) as events:
        iska.do("cortex/rest")
        last = iska.entry["sequence"]
        assert [next(events)["sequence"] for _ in range(last - 2)] == list(range(3, last + 1))


def test_a_stream_ends_when_its_reader_loses_their_seat(follow, table, iska, bob):
    with follow(bob) as events:
        Seat.objects.filter(user=bob.user).delete()
        notify(table.id)
        iska.do("cortex/rest")
        assert list(events) == []


def test_a_stranger_gets_no_stream(table, stranger):
    assert stranger.browser.get(f"/live/{table.id}/").status_code == 404
