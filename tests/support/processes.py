"""Real `stepdice` processes on either database. PostgreSQL is a cluster of our own, whatever DATABASE_URL says."""

import atexit
import json
import shutil
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import httpx
import psycopg
import pytest

from scripts.cluster import Cluster, find_programs
from scripts.running import PATIENCE, Installation, call
from tables.stream.listening import LISTENER
from tests.support.programs import require

on_both = pytest.mark.parametrize("database", ["sqlite", "postgresql"])


@cache
def cluster():
    require(find_programs(), "no PostgreSQL server: put its initdb on PATH")
    started = Cluster()
    atexit.register(started.remove)
    return started


@cache
def _seed(database):
    """Migrated once, with a user, and copied for each test."""
    folder = Path(tempfile.mkdtemp(prefix="stepdice-seed-"))
    atexit.register(shutil.rmtree, folder)
    url = cluster().new_database() if database == "postgresql" else ""
    return folder, url, Installation(folder, DATABASE_URL=url).token("Greta")


@pytest.fixture
def install(tmp_path_factory):
    """Makes installations, and stops their servers afterwards. Unless `empty`, `.key` is a user's API token."""
    with ExitStack() as stack:

        def make(database="sqlite", *, empty=False, **variables):
            folder, url, token = tmp_path_factory.mktemp("data"), "", None
            if not empty:
                seed, url, token = _seed(database)
                shutil.copytree(seed, folder, dirs_exist_ok=True)
            if database == "postgresql":
                url = cluster().new_database(copy_of=url or "template1")
            installation = stack.enter_context(Installation(folder, **{"DATABASE_URL": url} | variables))
            installation.key, installation.url = token, url
            return installation

        yield make


def refusal(installation, *arguments):
    """What a command said as it failed, which must be no traceback."""
    done = installation.attempt(*arguments)
    assert done.returncode != 0, done.stdout
    assert "Traceback" not in done.stderr
    return done.stderr


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def listeners(installation):
    """The ids of its servers' LISTEN connections, which open a moment after a start and close a moment after a stop."""
    query = "SELECT pid FROM pg_stat_activity WHERE datname = %s AND application_name = %s"
    with psycopg.connect(cluster().url("postgres")) as admin:
        return [pid for (pid,) in admin.execute(query, [installation.url.rpartition("/")[2], LISTENER])]


def stops_within_two_seconds(server):
    told = time.monotonic()
    server.stop()
    return time.monotonic() - told < 2


class Party:
    """A campaign with one character, whose purse counts the clicks that took effect."""

    def __init__(self, api):
        self.id = call(api, "/campaigns/", name="The Salt Road")["id"]
        self.campaign = f"/campaigns/{self.id}/"
        made = call(api, "/characters/", name="Мира", system="supplies", campaign=self.id, coins="0.00")
        self.character = f"/characters/{made['id']}/"

    def attempt(self, api):
        return api.post(f"{self.character}supplies/edit-purse/", json={"operation": "add", "amount": "1"})

    def click(self, api):
        return self.attempt(api).raise_for_status().json()["entry"]

    def log(self, api):
        entries, path = [], f"{self.campaign}entries/?limit=200"
        while path:
            page = api.get(path).raise_for_status().json()
            entries, path = entries + page["results"], page["next"]
        return entries

    def clicks(self, api):
        """The ids of the clicks in the log, having checked that it has no gap and agrees with the purse."""
        log = self.log(api)
        assert [entry["sequence"] for entry in log] == list(range(1, len(log) + 1))
        ids = [entry["id"] for entry in log if entry["action"] == "supplies/edit-purse"]
        assert api.get(self.character).json()["coins"] == f"{len(ids)}.00"
        return ids

    @contextmanager
    def stream(self, api):
        """The entries that arrive from now on."""
        with api.stream("GET", f"{self.campaign}stream/") as response:
            assert response.status_code == 200
            yield (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))


@contextmanager
def clicking(party, clients):
    """Each client clicks until the block ends or its server does. Yields the ids of the acknowledged clicks."""
    acknowledged, failed, stop = [], [], threading.Event()

    def work(api):
        with suppress(httpx.TransportError):
            while not stop.is_set():
                answer = party.attempt(api)
                if answer.status_code == 200:
                    acknowledged.append(answer.json()["entry"]["id"])
                else:
                    failed.append(answer.text)

    threads = [threading.Thread(target=work, args=[api]) for api in clients]
    for thread in threads:
        thread.start()
    try:
        yield acknowledged
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    assert failed == []
