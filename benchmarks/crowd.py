"""Many tables at once. Actions keep to a timetable, so a server that falls behind is charged for the wait."""

import asyncio
import gc
import random
import re
import time
from collections import defaultdict
from collections.abc import Coroutine
from contextlib import suppress
from math import inf
from statistics import median
from typing import Any

from benchmarks.client import Line, Member
from benchmarks.figures import Figure, p95
from benchmarks.sites import Site

TABLES, ACTIONS_A_SECOND, SECONDS = 500, 25, 60
GRACE_SECONDS = 10
MAX_P95_MS = {"SQLite": 250, "PostgreSQL": 100}
MAX_MB = 200
# The HTML is left unread, since the client shares its cores with the server.
EVENT = re.compile(rb'id: (\d+)\ndata: \{"html": (null)?')
FAILURES = (OSError, EOFError, ValueError)


class Crowd:
    def __init__(self) -> None:
        self.chance = random.Random(3)
        self.tasks: set[asyncio.Task[None]] = set()
        self.streams: list[Line] = []
        self.errors = 0
        # By session, the sequence of each action that a screen should show, and when the action was due.
        self.awaited: dict[str, list[tuple[int, float]]] = defaultdict(list)
        # By session, how far in the log a screen was, and when.
        self.shown: dict[str, list[tuple[int, float]]] = defaultdict(list)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def counting_errors() -> None:
            try:
                await work
            except FAILURES:
                self.errors += 1

        self.tasks.add(task := asyncio.create_task(counting_errors()))
        task.add_done_callback(self.tasks.discard)
        return task

    async def seat(self, member: Member) -> None:
        self.streams.append(line := await member.connect())
        await line.ask(member.request(member.stream))
        self.start(self.listen(member, line))

    async def listen(self, member: Member, line: Line) -> None:
        """As static/js/stream.js does."""
        async for chunk in line.chunks():
            for number, must_ask in EVENT.findall(chunk):
                if must_ask:
                    # The answer to its own click brings the same news.
                    async with member.turn:
                        pass
                    if int(number) > member.seen:
                        await member.fetch("/live/")
                member.seen = max(member.seen, int(number))
                self.shown[member.session].append((member.seen, time.perf_counter()))
        self.errors += 1

    async def act(self, table: list[Member], due: float) -> None:
        player = self.chance.choice(table[1:])
        answer = await self.chance.choice((player.step, player.roll))(self.chance)
        self.shown[player.session].append((answer.sequence, time.perf_counter()))
        for member in table:
            self.awaited[member.session].append((answer.sequence, due))

    async def play(self, tables: list[list[Member]]) -> None:
        start, actions = time.perf_counter(), []
        self.chance.shuffle(tables)
        for number in range(SECONDS * ACTIONS_A_SECOND):
            due = start + number / ACTIONS_A_SECOND
            await asyncio.sleep(due - time.perf_counter())
            actions.append(self.start(self.act(tables[number % len(tables)], due)))
        await asyncio.gather(*actions)
        deadline = time.perf_counter() + GRACE_SECONDS
        while time.perf_counter() < deadline:
            await asyncio.sleep(0.5)
            if inf not in self.delays():
                return

    def delays(self) -> list[float]:
        """For each action, the milliseconds until the last of its table's screens had it: `inf` if one has not."""
        slowest: dict[float, float] = defaultdict(float)
        for session, awaited in self.awaited.items():
            for sequence, due in awaited:
                at = min((at for seen, at in self.shown[session] if seen >= sequence), default=inf)
                slowest[due] = max(slowest[due], (at - due) * 1000)
        return list(slowest.values())

    async def leave(self) -> None:
        for task in list(self.tasks):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        for line in self.streams:
            line.writer.close()


async def crowd(site: Site) -> list[Figure]:
    people, tables = Crowd(), site.tables[:TABLES]
    try:
        for table in tables:
            # Other measures may have played here.
            sequence = (await table[0].fetch("/live/")).sequence
            for member in table:
                member.seen = sequence
            await asyncio.gather(*map(people.seat, table))
        # The client's own pauses to collect garbage would be charged to the server.
        gc.disable()
        await people.play(tables)
        delays, errors, size = people.delays(), people.errors, site.largest_process_mb()
    finally:
        gc.enable()
        await people.leave()
    arrived, lost = [ms for ms in delays if ms < inf], delays.count(inf)
    limits = ", ".join(f"{ms} ms on {database}" for database, ms in MAX_P95_MS.items())
    return [
        Figure(
            f"{TABLES} tables of six, {ACTIONS_A_SECOND} actions a second for {SECONDS} s, until every screen has each",
            f"p95 {p95(arrived):.0f} ms, median {median(arrived or [inf]):.0f} ms, {lost} lost, {errors} errors",
            f"p95 {limits}; none lost, no error",
            p95(arrived) <= MAX_P95_MS[site.database] and not lost and not errors,
        ),
        Figure("The largest server process after that", f"{size:.0f} MB", f"{MAX_MB} MB", size < MAX_MB),
    ]
