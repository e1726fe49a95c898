"""`python -m benchmarks [MEASURE ...] [--database NAME]` prints the tables of docs/performance.md."""

import argparse
import asyncio
import os
import platform
import re
import resource
import sqlite3
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

from benchmarks import answers, browser, crowd, neighbours
from benchmarks.figures import Figure, table
from benchmarks.odds import odds
from benchmarks.sites import DATABASES, Site, serving
from benchmarks.starting import start
from scripts.cluster import find_programs

OVER_HTTP = {"clicks": answers.clicks, "log": answers.long_log, "screen": browser.screen, "crowd": crowd.crowd}
MEASURES = (*OVER_HTTP, "start", "neighbours", "weight", "odds")
# Each member of the crowd holds two connections, and the server inherits the limit.
OPEN_FILES = 10_000


def hardware() -> str:
    described = Path("/proc/cpuinfo").read_text() if sys.platform == "linux" else ""
    named = re.search(r"model name\s*: (.*)", described)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    software = f"Python {platform.python_version()}, Django {version('django')}, SQLite {sqlite3.sqlite_version}"
    if programs := find_programs():
        software += f", PostgreSQL {subprocess.check_output([programs / 'postgres', '-V'], text=True).split()[2]}"
    processor = named[1] if named else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, {memory:.0f} GB, {platform.system()}.\n{software}."


async def over_http(site: Site, wanted: list[str]) -> list[Figure]:
    figures = []
    for name, measure in OVER_HTTP.items():
        if name in wanted:
            for figure in await measure(site):
                print(f"  {figure.measure}: {figure}", file=sys.stderr)
                figures.append(figure)
            site.hang_up()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measures the real server on loopback.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of: {', '.join(MEASURES)} (default: all)")
    parser.add_argument("--database", choices=[name.lower() for name in DATABASES], help="default: both")
    options = parser.parse_args()
    wanted = options.measures or list(MEASURES)
    if unknown := set(wanted) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    databases = [name for name in DATABASES if options.database in (None, name.lower())]
    if not set(wanted) & {*OVER_HTTP, "start", "neighbours"}:
        databases = databases[:1] if "weight" in wanted else []
    if "PostgreSQL" in databases and not find_programs():
        parser.error("PostgreSQL's initdb is not installed. Install it, or pass --database sqlite.")
    if "neighbours" in wanted and sys.platform != "linux":
        parser.error("neighbours needs Linux, to cap and to read the server's memory. Name the other measures.")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if "crowd" in wanted and soft < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, hard))

    began, load = time.monotonic(), os.getloadavg()[0]
    by_database: dict[str, list[Figure]] = {}
    on_any = odds() if "odds" in wanted else []
    for database in databases:
        print(database, file=sys.stderr)
        figures = by_database[database] = []
        if set(wanted) & {*OVER_HTTP, "start", "weight"}:
            with serving(database, tables=crowd.TABLES if "crowd" in wanted else answers.TABLES_NEEDED) as site:
                if "weight" in wanted and database == databases[0]:
                    on_any += asyncio.run(browser.first_load(site))
                figures += asyncio.run(over_http(site, wanted)) + (start(site) if "start" in wanted else [])
        if "neighbours" in wanted:
            # A server of its own, since it is capped and its imports would weigh on the other measures.
            with serving(database, tables=neighbours.TABLES) as site:
                figures += asyncio.run(neighbours.neighbours(site))
    print(hardware())
    took = time.monotonic() - began
    print(f"The run took {took:.0f} s. The load average was {load:.1f} before it and {os.getloadavg()[0]:.1f} after.")
    for columns in (by_database, {"Found": on_any}):
        if any(columns.values()):
            print(f"\n{table(columns)}")


main()
