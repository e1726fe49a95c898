"""Searching a log of 100,000 entries, and ending a session in it, against a page of the same log."""

import random
import re
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from urllib.parse import urlencode

from benchmarks.answers import LOG_ROUNDS, WARM_UP
from benchmarks.client import Member
from benchmarks.figures import Figure
from benchmarks.sites import Site

# An evening, and a very long one.
SESSIONS = (70, 200)
TARGET = 3
# Each query, and whether it finds anything.
SEARCHES = {
    "a word in every roll": ("knight", True),
    "a word in no entry": ("колокольня", False),
    "two common words that no entry has together": ("knight troll", False),
}


async def _play(site: Site, entries: int) -> None:
    chance, (gm, *players) = random.Random(3), site.long_log
    started = await gm.fetch(f"/do{gm.table_page}start-session/", {})
    while max(player.seen for player in players) < started.sequence + entries:
        player = chance.choice(players)
        await (player.roll(chance) if chance.random() < 0.7 else player.step(chance))


async def _end_and_resume(gm: Member) -> float:
    ended = await gm.fetch(f"/do{gm.table_page}end-session/", {})
    assert "hx-redirect" in ended.headers, ended.text
    newest = re.search(r'id="entry-(\w+)"', (await gm.fetch(f"{gm.table_page}log/")).text)
    assert newest
    await gm.fetch(f"/do/entries/{newest[1]}/undo/", {})
    return ended.ms


async def _search(player: Member, query: str, finds: bool) -> float:
    answer = await player.fetch(f"{player.table_page}log/?{urlencode({'q': query})}")
    assert ("entry-" in answer.text) == finds, query
    return answer.ms


async def _against_a_page(player: Member, name: str, measure: Callable[[], Awaitable[float]]) -> Figure:
    rounds = [
        (await measure(), (await player.fetch(f"{player.table_page}log/?before={player.seen // 2}")).ms)
        for _lap in range(WARM_UP + LOG_ROUNDS)
    ]
    took, page = map(median, zip(*rounds[WARM_UP:], strict=True))
    text = f"{took:.1f} against {page:.1f} ms, {took / page:.1f}×"
    return Figure(f"100,000 entries, against a log page: {name}", text, f"{TARGET}×", took <= TARGET * page)


async def story(site: Site) -> list[Figure]:
    (gm, player, *_others), figures = site.long_log, []
    for entries in SESSIONS:
        await _play(site, entries)
        figures.append(await _against_a_page(player, f"ending a session of {entries}", partial(_end_and_resume, gm)))
        await gm.fetch(f"/do{gm.table_page}end-session/", {})
    for name, search in SEARCHES.items():
        figures.append(await _against_a_page(player, f"searching for {name}", partial(_search, player, *search)))
    return figures
