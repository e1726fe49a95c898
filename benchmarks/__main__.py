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
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from benchmarks import answers, cpu, crowd, neighbours, phone, release, story
from benchmarks.figures import Figure, table
from benchmarks.odds import odds
from benchmarks.sites import DATABASES, Site, serving
from benchmarks.starting import start
from scripts.cluster import find_programs

OVER_HTTP = {"times": answers.times, "log": answers.long_log, "story": story.story, "crowd": crowd.crowd}
ON_EACH_DATABASE = ("cpu", *OVER_HTTP, "start", "neighbours")
MEASURES = ("phone", *ON_EACH_DATABASE, "odds")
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


def on_a_phone() -> dict[str, list[Figure]]:
    columns = {}
    for name, commit in ((release.VERSION, release.COMMIT), ("Today", "")):
        print(f"A phone: {name.lower()}", file=sys.stderr)
        with serving("SQLite", tables=phone.TABLES, commit=commit) as site:
            figures = asyncio.run(phone.phone(site))
        # The targets were not the release's to miss.
        columns[name] = [replace(figure, met=figure.met or bool(commit)) for figure in figures]
    return columns


def on_database(database: str, wanted: list[str], against: str) -> list[Figure]:
    print(database, file=sys.stderr)
    figures = []
    if "cpu" in wanted:
        with serving(database, tables=cpu.TABLES, commit=against) as old, serving(database, tables=cpu.TABLES) as new:
            figures += asyncio.run(cpu.cpu(old, new, against))
    if set(wanted) & {*OVER_HTTP, "start"}:
        with serving(database, tables=crowd.TABLES if "crowd" in wanted else answers.TABLES) as site:
            figures += asyncio.run(over_http(site, wanted)) + (start(site) if "start" in wanted else [])
    if "neighbours" in wanted:
        # A server of its own, since it is capped and its imports would weigh on the other measures.
        with serving(database, tables=neighbours.TABLES) as site:
            figures += asyncio.run(neighbours.neighbours(site))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measures the real server on loopback.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of: {', '.join(MEASURES)} (default: all)")
    parser.add_argument("--database", choices=[name.lower() for name in DATABASES], help="default: both")
    parser.add_argument("--against", default=release.COMMIT, metavar="COMMIT", help="for cpu (default: 1.0.0)")
    options = parser.parse_args()
    wanted = options.measures or list(MEASURES)
    if unknown := set(wanted) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    databases = [name for name in DATABASES if options.database in (None, name.lower())]
    if not set(wanted) & set(ON_EACH_DATABASE):
        databases = []
    if "PostgreSQL" in databases and not find_programs():
        parser.error("PostgreSQL's initdb is not installed. Install it, or pass --database sqlite.")
    if set(wanted) & {"cpu", "neighbours"} and sys.platform != "linux":
        parser.error("cpu and neighbours need Linux, to read the server's CPU time and memory. Name the others.")
    if set(wanted) & {"phone", "cpu"} and not release.is_in_clone(release.COMMIT):
        parser.error(
            f"phone and cpu compare with {release.VERSION}, commit {release.COMMIT}, which git does not find here. "
            "Run them in a full clone (git fetch --unshallow), or name the other measures."
        )
    if "cpu" in wanted and not release.is_in_clone(options.against):
        parser.error(f"git finds no commit {options.against} here.")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if "crowd" in wanted and soft < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, hard))

    began, load = time.monotonic(), os.getloadavg()[0]
    on_any = odds() if "odds" in wanted else []
    by_version = on_a_phone() if "phone" in wanted else {}
    by_database = {database: on_database(database, wanted, options.against) for database in databases}
    print(hardware())
    took = time.monotonic() - began
    print(f"The run took {took:.0f} s. The load average was {load:.1f} before it and {os.getloadavg()[0]:.1f} after.")
    for columns in (by_version, by_database, {"Found": on_any}):
        if any(columns.values()):
            print(f"\n{table(columns)}")


main()
