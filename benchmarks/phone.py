"""A phone's waits, in Chromium on a throttled network.

Chromium holds back each answer until the latency has passed. It sends requests at once, and slows an open stream
only to the bandwidth, so neither a click's way to the server nor an event's way back is in these figures.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import median, median_high

from playwright.async_api import Browser, CDPSession, Locator

from benchmarks.browser import Screen, chromium, new_screen, settle
from benchmarks.client import PATIENCE, Member
from benchmarks.figures import Figure
from benchmarks.sites import Site

TABLES = 2
# One more of each comes first, to warm the server up.
TAPS, LOADS = 9, 5
LATENCY_MS, BYTES_A_SECOND = 150, 1_600_000 / 8
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# A quicker second tap would be ignored as a double tap.
BETWEEN_TAPS_SECONDS = 0.5
MAX_LOAD_REQUESTS, MAX_LOAD_MS, MAX_HTML_KB = 10, 1000, 30

# Times are from the epoch, so that two pages' can be compared.
STOPWATCH = """
window.loaded = new Promise((resolve) =>
  addEventListener("load", () => document.fonts.ready.then(() => resolve(performance.now()))));
addEventListener("pointerup", (event) => (window.tapped = performance.timeOrigin + event.timeStamp), true);
window.watch = (selector) => {
  performance.clearResourceTimings();
  window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      // After the frame that shows it.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
};
window.answers = () =>
  performance.getEntriesByType("resource").map((each) => performance.timeOrigin + each.responseEnd);
"""


@dataclass(frozen=True)
class Tap:
    """Milliseconds from a tap until a page showed it, and until each request that the page made was answered."""

    shown: float
    answers: list[float]


@dataclass(frozen=True)
class Load:
    ms: float
    # Until its scripts have run. The text shows in the browser's own fonts by then.
    usable_ms: float
    requests: int
    outside: int
    kb: float
    html_kb: float


async def phone(site: Site) -> list[Figure]:
    async with chromium() as browser:
        return await _taps(browser, site) + await _first_loads(browser, site)


@asynccontextmanager
async def _phone(
    browser: Browser, site: Site, member: Member, language: str = "en"
) -> AsyncIterator[tuple[Screen, CDPSession]]:
    screen = await new_screen(browser, site, member, language, **PHONE)
    await screen.page.add_init_script(STOPWATCH)
    network = await screen.page.context.new_cdp_session(screen.page)
    await network.send("Network.enable")
    speeds = {"latency": LATENCY_MS, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
    await network.send("Network.emulateNetworkConditions", {"offline": False, **speeds})
    async with screen.page.context:
        yield screen, network


async def _taps(browser: Browser, site: Site) -> list[Figure]:
    gm, member, *_ = site.tables[0]
    async with _phone(browser, site, member) as (player, _):
        await player.load()
        await player.fill_tray()
        picks = [await _pick(player) for _ in range(1 + TAPS)][1:]
        rolls = [await _roll(player, player) for _ in range(1 + TAPS)][1:]
        async with _phone(browser, site, gm) as (watcher, _):
            await watcher.load()
            watched = [await _roll(player, watcher) for _ in range(1 + TAPS)][1:]
    rolled = median(max(tap.shown, *tap.answers) for tap in rolls)
    at_once = median_high(not tap.answers or tap.shown < min(tap.answers) for tap in picks)
    return [
        Figure(
            "One tap on Roll, until the result and the new odds show",
            f"{_requests(_count(rolls))}, {rolled:.0f} ms",
            "1 request",
            _count(rolls) == 1,
        ),
        Figure(
            "A picked trait's die shows in the tray",
            f"{median(tap.shown for tap in picks):.0f} ms, {'before any' if at_once else 'after an'} answer",
            "before any answer",
            at_once,
        ),
        Figure(
            f"The GM's page shows a player's roll, less the {LATENCY_MS} ms that the tap and its event would travel",
            f"{_requests(_count(watched))}, {median(tap.shown for tap in watched):.0f} ms",
            "no request",
            _count(watched) == 0,
        ),
    ]


async def _pick(player: Screen) -> Tap:
    pick = player.page.locator(".pick:has([form=tray][name=ability]:not(:checked))").first
    id, name = await pick.locator("input").input_value(), await pick.locator(".name").inner_text()
    return await _tap(player, pick, player, f'#pool :is([data-pick="{id}"], [title="{name}"])')


async def _roll(player: Screen, watcher: Screen) -> Tap:
    tap = await _tap(player, player.page.locator("#roll"), watcher, f'body:not([data-seen="{await watcher.seen()}"])')
    if await player.page.locator("#dock [data-roll], #odds:not([hidden], :empty)").count() != 2:
        raise RuntimeError("The roll left the tray without its result or its odds.")
    if await player.has_open_roll():
        await player.press("#keep", watched_by=[watcher])
    return tap


async def _tap(player: Screen, control: Locator, watcher: Screen, awaited: str) -> Tap:
    """`awaited` selects what the tap brings to the watcher's page."""
    await asyncio.sleep(BETWEEN_TAPS_SECONDS)
    await watcher.page.evaluate("(selector) => watch(selector)", awaited)
    await control.tap()
    shown = await asyncio.wait_for(watcher.page.evaluate("shown"), PATIENCE)
    await settle(player, watcher)
    tapped = await player.page.evaluate("tapped")
    return Tap(shown - tapped, [answered - tapped for answered in await watcher.page.evaluate("answers()")])


async def _first_loads(browser: Browser, site: Site) -> list[Figure]:
    figures, html_kb = [], {}
    for language in ("en", "ru", "fr"):
        loads = [await _first_load(browser, site, language) for _ in range(1 + LOADS)][1:]
        requests, outside = median_high(load.requests for load in loads), max(load.outside for load in loads)
        ms, kb = median(load.ms for load in loads), median(load.kb for load in loads)
        usable_ms = median(load.usable_ms for load in loads)
        html_kb[language] = loads[0].html_kb
        figures.append(
            Figure(
                f"A sheet with an empty cache, its fonts and stream included ({language})",
                f"{_requests(requests)}, {kb:.0f} KB, {ms / 1000:.2f} s (usable at {usable_ms / 1000:.2f}), "
                f"{outside} to other hosts",
                f"{MAX_LOAD_REQUESTS} requests, {MAX_LOAD_MS / 1000:.0f} s, no other host",
                requests <= MAX_LOAD_REQUESTS and ms < MAX_LOAD_MS and not outside,
            )
        )
    size = html_kb["en"]
    return [
        *figures,
        Figure("A sheet's HTML, uncompressed (en)", f"{size:.1f} KB", f"{MAX_HTML_KB} KB", size <= MAX_HTML_KB),
    ]


async def _first_load(browser: Browser, site: Site, language: str) -> Load:
    urls: list[str] = []
    sizes: list[int] = []
    async with _phone(browser, site, site.tables[1][1], language) as (screen, network):
        network.on("Network.requestWillBeSent", lambda event: urls.append(event["request"]["url"]))
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        html = await screen.load()
        if await screen.page.locator("html").get_attribute("lang") != language:
            raise RuntimeError(f"The sheet is not in the language asked for, {language}.")
        ms = await screen.page.evaluate("loaded")
        usable_ms = await screen.page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
    sent = [url for url in urls if not url.startswith("data:")]
    outside = sum(not url.startswith(f"{site.server.url}/") for url in sent)
    return Load(ms, usable_ms, len(sent), outside, sum(sizes) / 1000, len(html) / 1000)


def _count(taps: list[Tap]) -> int:
    return median_high(len(tap.answers) for tap in taps)


def _requests(count: int) -> str:
    return f"{count} request{'' if count == 1 else 's'}"
