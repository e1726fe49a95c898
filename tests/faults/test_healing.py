"""The server stays up while something around it fails."""

import itertools
import json
import resource
import socket
import sys

import httpx
import psycopg
import pytest

from scripts.running import PATIENCE, call, click
from tests.support.processes import Party, cluster, listeners, stops_within_two_seconds, until

pytestmark = pytest.mark.process


def test_a_write_fails_openly_while_the_database_is_down_and_all_heals_after_its_restart(install):
    site = install("postgresql")
    server = site.serve()
    api = server.client(site.key)
    party = Party(api)
    with party.stream(api) as heard:
        before = party.click(api)
        cluster().stop()
        try:
            failed = party.attempt(api)
        finally:
            cluster().start()
        assert (failed.status_code, failed.json()["code"]) == (503, "unavailable")
        # One good answer is not enough: the pool holds dead connections until the listener is back.
        until(lambda: "The database is back" in server.output)
        until(lambda: server.client().get("/healthz").status_code == 200)
        after = party.click(api)
        assert [next(heard)["id"], next(heard)["id"]] == party.clicks(api) == [before["id"], after["id"]]
    assert "Traceback" not in server.output


def test_what_was_written_while_the_listen_connection_was_cut_is_still_delivered(install):
    site = install("postgresql")
    server = site.serve()
    api = server.client(site.key)
    party = Party(api)
    name = site.url.rpartition("/")[2]
    with party.stream(api) as heard, psycopg.connect(cluster().url("postgres"), autocommit=True) as admin:
        assert party.click(api)["id"] == next(heard)["id"]
        until(lambda: listeners(site))
        # The pool keeps the connections that it has, but the listener cannot come back.
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        [listener] = listeners(site)
        admin.execute("SELECT pg_terminate_backend(%s)", [listener])
        until(lambda: not listeners(site) and "Lost the LISTEN connection" in server.output)
        missed = party.click(api)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert next(heard)["id"] == missed["id"]
        assert party.click(api)["id"] == next(heard)["id"]


def stalled_reader(server, party, token):
    """Opens a stream and reads none of it. Small segments keep the kernel's buffers small too."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", httpx.URL(server.url).port))
    line.sendall(f"GET /api/v1{party.campaign}stream/ HTTP/1.1\r\nHost: localhost\r\n".encode())
    line.sendall(f"Authorization: Bearer {token}\r\n\r\n".encode())
    assert line.recv(12) == b"HTTP/1.1 200"
    return line


def test_a_reader_that_stalls_holds_up_nobody_misses_nothing_and_does_not_delay_a_stop(install):
    site = install()
    server = site.serve()
    api = server.client(site.key)
    party = Party(api)
    with (
        stalled_reader(server, party, site.key) as waking,
        stalled_reader(server, party, site.key),
        party.stream(api) as heard,
    ):
        # Each die is twelve bytes in an event, so this is over half a megabyte.
        said = []
        for _ in range(100):
            said.append(call(api, f"{party.campaign}say/", text="🎲" * 500)["entry"]["id"])
            assert next(heard)["id"] == said[-1]
        waking.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        with waking.makefile("rb") as lines:
            late = (json.loads(line[6:])["id"] for line in lines if line.startswith(b"data: "))
            assert list(itertools.islice(late, len(said))) == said
        assert stops_within_two_seconds(server)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_write_to_a_full_disk_is_shown_as_failed_and_changes_nothing(install):
    site = install()
    server = site.serve()
    api = server.client(site.key)
    party = Party(api)
    browser, sheet = server.guest()
    before = party.click(api)
    full = (site.folder / "stepdice.sqlite3-wal").stat().st_size
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, usual[1]))

    failed = party.attempt(api)
    assert (failed.status_code, failed.json()["code"]) == (503, "unavailable")
    shown = click(browser, f"/do{sheet}edit/", name="Never saved")
    assert (shown.status_code, shown.headers["Stepdice-Refusal"]) == (503, "unavailable")
    assert "failed" in shown.text

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    after = party.click(api)
    assert party.clicks(api) == [before["id"], after["id"]]
    assert "Never saved" not in browser.get(sheet).raise_for_status().text
