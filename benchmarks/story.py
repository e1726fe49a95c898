"""Searching a log of 100,000 entries, and ending a session in it, against a page of the same log."""

import random
import re
from collections import defaultdict
from statistics import median
from urllib.parse import urlencode

from benchmarks.answers import LOG_ROUNDS, WARM_UP
from benchmarks.client import Member
from benchmarks.figures import Figure
from benchmarks.sites import Site

SESSION_ENTRIES = 200
TARGET = 3
# Each query, and whether it finds anything.
SEARCHES = {
    "a word in every roll": ("knight", True),
    "a word in no entry": ("колокольня", False),
    "two common words that no entry has together": ("knight troll", False),
}


async def _play(site: Site) -> None:
    chance, (gm, *players) = random.Random(3), site.long_log
    started = await gm.fetch(f"/do{gm.table_page}start-session/", {})
    while max(player.seen for player in players) < started.sequence + SESSION_ENTRIES:
        player = chance.choice(players)
        await (player.roll(chance) if chance.random() < 0.7 else player.step(chance))


async def _end_and_resume(gm: Member) -> float:
    ended = await gm.fetch(f"/do{gm.table_page}end-session/", {})
    assert "hx-redirect" in ended.headers, ended.text
    newest = re.search(r'id="entry-(\w+)"', (await gm.fetch(f"{gm.table_page}log/")).text)
    assert newest
    await gm.fetch(f"/do/entries/{newest[1]}/undo/", {})
    return ended.ms


async def story(site: Site) -> list[Figure]:
    await _play(site)
    gm, player = site.long_log[:2]
    pages: list[float] = []
    found: dict[str, list[float]] = defaultdict(list)
    for _lap in range(WARM_UP + LOG_ROUNDS):
        pages.append((await player.fetch(f"{player.table_page}log/?before={player.seen // 2}")).ms)
        for name, (query, finds) in SEARCHES.items():
            answer = await player.fetch(f"{player.table_page}log/?{urlencode({'q': query})}")
            assert ("entry-" in answer.text) == finds, name
            found[f"searching for {name}"].append(answer.ms)
        found[f"ending a session of {SESSION_ENTRIES} entries"].append(await _end_and_resume(gm))
    page, figures = median(pages[WARM_UP:]), []
    for name, times in found.items():
        took = median(times[WARM_UP:])
        text = f"{took:.1f} against {page:.1f} ms, {took / page:.1f}×"
        figures.append(
            Figure(f"100,000 entries, against a log page: {name}", text, f"{TARGET}×", took <= TARGET * page)
        )
    return figures
