"""The server is killed or told to stop."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.files import file_of
from tests.support.processes import Party, clicking, on_both, stops_within_two_seconds, until

pytestmark = pytest.mark.process


@on_both
def test_kill_9_during_writes_loses_no_acknowledged_action_and_half_applies_none(install, database):
    site = install(database)
    server = site.serve()
    party = Party(server.client(site.key))
    for enough in (7, 18):
        with clicking(party, [server.client(site.key) for _ in range(4)]) as acknowledged:
            until(lambda: len(acknowledged) >= enough)  # noqa: B023
            server.kill()
        server = site.serve()
        assert set(acknowledged) <= set(party.clicks(server.client(site.key)))


@pytest.mark.parametrize(("database", "workers"), [("sqlite", "1"), ("postgresql", "2")])
def test_sigterm_ends_open_streams_and_exits_within_two_seconds(install, database, workers):
    site = install(database)
    server = site.serve("--workers", workers)
    api = server.client(site.key)
    party = Party(api)
    with party.stream(api) as first, party.stream(api) as second, party.stream(api) as third:
        entry = party.click(api)
        assert [next(stream)["id"] for stream in (first, second, third)] == [entry["id"]] * 3
        assert stops_within_two_seconds(server)
        # A stream that was cut, and not ended, would raise.
        assert [*first, *second, *third] == []
    assert "ERROR" not in server.output


def test_a_stop_refuses_the_files_under_way_and_the_next_start_clears_what_they_left(install):
    site = install()
    server = site.serve()
    crowd = file_of(*({"name": f"Extra {number}", "system": "cortex"} for number in range(500)))

    def count(table):
        with closing(sqlite3.connect(next(site.folder.glob("*.sqlite3")))) as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    with ThreadPoolExecutor() as senders:
        answers = [senders.submit(server.client(site.key).post, "/imports/", content=crowd) for _ in range(3)]
        until(lambda: count("transfer_pendingimport"))
        server.stop()
    assert [(each.result().status_code, each.result().json()["code"]) for each in answers] == [(503, "unavailable")] * 3
    site.serve()
    until(lambda: not count("transfer_pendingimport"))
    assert count("tables_table") == 0


def test_workers_free_the_port_when_their_parent_is_killed(install):
    server = install("postgresql").serve("--workers", "2")
    server.kill()

    def port_is_free():
        try:
            socket.create_server(("127.0.0.1", httpx.URL(server.url).port)).close()
        except OSError:
            return False
        return True

    until(port_is_free)
