"""A real server on a seeded, throw-away database."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg

from benchmarks import processes, release
from benchmarks.client import Member
from scripts.cluster import Cluster
from scripts.running import CHECKOUT, Installation, Server

# With the number of workers that serve each.
DATABASES = {"SQLite": 1, "PostgreSQL": 2}


@dataclass
class Site:
    database: str
    product: Installation
    server: Server
    # The server's first process, and PostgreSQL's.
    process_ids: list[int]
    short_log: list[Member]
    long_log: list[Member]
    # Each is its GM, then five players.
    tables: list[list[Member]]

    def hang_up(self) -> None:
        for table in (self.short_log, self.long_log, *self.tables):
            for member in table:
                member.close()

    def cpu_ms(self) -> float:
        return sum(map(processes.cpu_ms, self.process_ids))

    def largest_process_mb(self) -> float:
        listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = [[int(number) for number in line.split()] for line in listed.splitlines()]
        return max(size for pid, parent, size in rows if self.server.process.pid in (pid, parent)) / 1024


@contextmanager
def serving(database: str, *, tables: int, commit: str = "") -> Iterator[Site]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="stepdice-bench-")))
        options: dict[str, Any] = {"STEPDICE_RATE_LIMITS": "on", "PYTHONDONTWRITEBYTECODE": ""}
        # Any command but the checkout's runs in the data folder's parent.
        options |= {"folder": folder / "data", "command": release.unpack(commit, folder) if commit else CHECKOUT}
        process_ids = []
        if database == "PostgreSQL":
            cluster = stack.enter_context(Cluster())
            options["DATABASE_URL"] = _durable(cluster.new_database())
            process_ids.append(int((cluster.folder / "data/postmaster.pid").read_text().split()[0]))
        seeding = Installation(**options, DJANGO_SETTINGS_MODULE="benchmarks.settings")
        seeded = json.loads(seeding.run("manage", "seed", str(tables)))
        product = stack.enter_context(Installation(**options))
        server = product.serve("--workers", str(DATABASES[database]))
        port = int(server.url.rpartition(":")[2])
        short_log, long_log, *rest = (
            [Member(port, **member, at_table_page=place == 0) for place, member in enumerate(table)] for table in seeded
        )
        yield Site(database, product, server, [server.process.pid, *process_ids], short_log, long_log, rest)


def _durable(url: str) -> str:
    """The tests' cluster does not wait for the disk. A real one does."""
    with psycopg.connect(url, autocommit=True) as line:
        line.execute("ALTER SYSTEM SET fsync = on")
        line.execute("SELECT pg_reload_conf()")
    return url
