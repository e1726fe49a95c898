"""What a roll at a table of six costs the server. Six real pages ask for whatever their version asks for."""

from collections import defaultdict
from itertools import cycle
from statistics import mean

from playwright.async_api import Browser

from benchmarks import release
from benchmarks.browser import Screen, chromium, new_screen
from benchmarks.figures import Figure
from benchmarks.sites import Site

TABLES = 1
WARM_UP, BLOCKS, ROLLS_A_BLOCK = 15, 30, 5
# Against the release, and against any later commit.
MAX_RATIO, MAX_GROWTH = 0.8, 1.1


class Party:
    def __init__(self, site: Site, screens: list[Screen]) -> None:
        self.site, self.screens, self.players = site, screens, cycle(screens[1:])
        # Each roll's CPU milliseconds and requests, by whether it was left open.
        self.ms: dict[bool, list[float]] = defaultdict(list)
        self.requests: dict[bool, list[float]] = defaultdict(list)

    async def roll(self) -> bool:
        """Returns whether it was left open for a choice, in which case it has been kept."""
        player = next(self.players)
        await player.press("#roll", watched_by=self.screens)
        if was_open := await player.has_open_roll():
            await player.press("#keep", watched_by=self.screens)
        return was_open

    async def measure_roll(self) -> None:
        ms, requests = self.site.cpu_ms(), self._requests()
        was_open = await self.roll()
        self.ms[was_open].append(self.site.cpu_ms() - ms)
        self.requests[was_open].append(self._requests() - requests)

    def _requests(self) -> int:
        return sum(screen.requests for screen in self.screens)


async def _seat(browser: Browser, site: Site) -> Party:
    screens = [await new_screen(browser, site, member) for member in site.tables[0]]
    for screen in screens:
        await screen.load()
    for player in screens[1:]:
        await player.fill_tray()
    party = Party(site, screens)
    for _ in range(WARM_UP):
        await party.roll()
    return party


async def cpu(released_site: Site, todays_site: Site, commit: str) -> list[Figure]:
    async with chromium() as browser:
        parties = released, today = [await _seat(browser, site) for site in (released_site, todays_site)]
        for block in range(BLOCKS):
            # Each goes first in turn, so that a slow spell of the machine hits both.
            for party in parties[:: -1 if block % 2 else 1]:
                for _ in range(ROLLS_A_BLOCK):
                    await party.measure_roll()
    # The dice decide which rolls stay open and cost a second click, so both versions are given the same mix.
    mix = {kind: len(released.ms[kind] + today.ms[kind]) for kind in released.ms.keys() & today.ms.keys()}

    def mixed(found: dict[bool, list[float]]) -> float:
        return sum(mean(found[kind]) * count for kind, count in mix.items()) / sum(mix.values())

    now, then = mixed(today.ms), mixed(released.ms)
    other, most = (release.VERSION, MAX_RATIO) if commit == release.COMMIT else (f"`{commit}`", MAX_GROWTH)
    return [
        Figure(
            f"Server CPU for a roll at a table of six, against {other}",
            f"{now:.0f} against {then:.0f} ms, {now / then:.2f}×",
            f"{most}×",
            now <= most * then,
        ),
        Figure("Requests for that roll", f"{mixed(today.requests):.1f} against {mixed(released.requests):.1f}"),
        Figure("Rolls that were left open, and include their Keep", f"{mix.get(True, 0) / sum(mix.values()):.0%}"),
    ]
