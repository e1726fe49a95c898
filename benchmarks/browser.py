"""Real pages in Chromium. All that is used here must be true of the release's pages too."""

import asyncio
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, Page, Request, async_playwright

from benchmarks.client import PATIENCE, Member
from benchmarks.sites import Site

# Long enough for one answer to lead to the next request.
QUIET_SECONDS = 0.1
SET_DIFFICULTY = """(field) => {
    field.value = "2d8";
    field.dispatchEvent(new Event("input", { bubbles: true }));
}"""


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=shutil.which("chromium"))


class Screen:
    """A member's page, in a browser profile of its own."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.unanswered: set[Request] = set()
        self.requests = 0
        self.following = asyncio.Event()
        page.on("pageerror", lambda error: print(f"{url}: {error}", file=sys.stderr))
        page.on("request", self._note)
        page.on("requestfinished", lambda request: self.unanswered.discard(request))
        page.on("requestfailed", lambda request: self.unanswered.discard(request))
        page.on("response", lambda response: self.following.set() if _is_stream(response.request) else None)

    def _note(self, request: Request) -> None:
        self.requests += 1
        if not _is_stream(request):
            self.unanswered.add(request)

    async def load(self) -> bytes:
        """Returns the page's HTML, once its stream is open."""
        response = await self.page.goto(self.url)
        if not response or not response.ok or response.url != self.url:
            raise ConnectionError(f"{self.url} did not load.")
        await asyncio.wait_for(self.following.wait(), PATIENCE)
        await settle(self)
        return await response.body()

    async def seen(self) -> int:
        """The last entry of the log that it shows."""
        return int(await self.page.evaluate("document.body.dataset.seen"))

    async def fill_tray(self) -> None:
        for name in ("distinction", "ability", "motive"):
            await self.page.locator(f"[form=tray][name={name}]").first.evaluate(
                "(pick) => pick.checked || pick.click()"
            )
            await settle(self)
        async with self.page.expect_response(lambda response: "difficulty=2d8" in response.url):
            await self.page.locator("#difficulty").evaluate(SET_DIFFICULTY)
        await settle(self)

    async def press(self, selector: str, *, watched_by: list["Screen"] | None = None) -> None:
        """Returns when it and those watching show the action, and have all that it made them fetch."""
        before = await self.seen()
        await self.page.locator(selector).evaluate("(button) => button.click()")
        async with asyncio.timeout(PATIENCE):
            for screen in (self, *(watched_by or [])):
                while await screen.seen() <= before:
                    await asyncio.sleep(0.02)
        await settle(self, *(watched_by or []))

    async def has_open_roll(self) -> bool:
        return await self.page.locator("#keep").count() > 0


async def new_screen(browser: Browser, site: Site, member: Member, language: str = "en", **options: Any) -> Screen:
    context = await browser.new_context(locale=language, **options)
    await context.add_cookies([{"name": "sessionid", "value": member.session, "url": site.server.url}])
    path = member.table_page if member.at_table_page else member.sheet
    return Screen(await context.new_page(), site.server.url + path)


async def settle(*screens: Screen) -> None:
    """Waits until none of them has asked or waited for anything for a while."""
    async with asyncio.timeout(PATIENCE):
        while True:
            idle, asked = not any(each.unanswered for each in screens), sum(each.requests for each in screens)
            await asyncio.sleep(QUIET_SECONDS)
            if idle and asked == sum(each.requests for each in screens):
                return


def _is_stream(request: Request) -> bool:
    return request.resource_type == "eventsource"
