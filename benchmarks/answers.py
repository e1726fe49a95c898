"""One request at a time. Every round takes each measure once, so that a busy moment slows them all alike."""

import random
from collections import defaultdict
from statistics import median

from benchmarks.client import Answer
from benchmarks.figures import Figure
from benchmarks.sites import Site

TABLES = 1
WARM_UP, ROUNDS, LOG_ROUNDS = 10, 100, 50


async def times(site: Site) -> list[Figure]:
    chance, (gm, player, *_) = random.Random(1), site.tables[0]
    found: dict[str, list[Answer]] = defaultdict(list)
    for lap in range(WARM_UP + ROUNDS):
        if lap == WARM_UP:
            found.clear()
        found["Stepping a trait"].append(await player.step(chance))
        found["A roll"].append(rolled := await player.roll(chance))
        if 'id="keep"' in rolled.text:
            await player.do("choose")
        found["A Cortex sheet"].append(await player.fetch(player.sheet))
        found["The table page, with six characters"].append(await gm.fetch(gm.table_page))
    return [Figure(name, f"{_median(answers):.1f} ms") for name, answers in found.items()]


def _median(answers: list[Answer]) -> float:
    return median(answer.ms for answer in answers)


async def long_log(site: Site) -> list[Figure]:
    chance = random.Random(2)
    found: dict[str, tuple[list[Answer], ...]] = defaultdict(lambda: ([], []))
    for lap in range(WARM_UP + LOG_ROUNDS):
        if lap == WARM_UP:
            found.clear()
        # Each goes first in turn.
        for side in (lap % 2, 1 - lap % 2):
            player = (site.short_log, site.long_log)[side][1]
            found["roll"][side].append(await player.roll(chance))
            found["sheet"][side].append(await player.fetch(player.sheet))
            found["log page"][side].append(await player.fetch(f"{player.table_page}log/?before={player.seen // 2}"))
            found["a character's history"][side].append(await player.fetch(f"{player.sheet}history/"))
    figures = []
    for name, sides in found.items():
        short, long = map(_median, sides)
        text = f"{long:.1f} against {short:.1f} ms, {long / short:.2f}×"
        figures.append(Figure(f"100,000 entries against 1,000: {name}", text, "1.2×", long <= 1.2 * short))
    return figures
