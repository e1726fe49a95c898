"""One table clicks while guests at others send the heaviest files, to a server under a cap on memory."""

import asyncio
import random
import re
import resource
import sys
import time
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx

from benchmarks import heavy_files
from benchmarks.client import CSRF, Member
from benchmarks.figures import Figure, p95
from benchmarks.processes import family
from benchmarks.sites import Site

TABLES = 2
# On each process's data, which counts its threads' untouched stacks too.
CAP_MB = 768
MAX_MB = 400
MAX_SLOWDOWN = 5
PAUSE_SECONDS = 0.02
QUIET_SECONDS = 3
PORTRAITS = 5


class Guest:
    """Someone on the import page, or in their sheet's editor."""

    def __init__(self, member: Member) -> None:
        self.member = member
        self.browser = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{member.port}",
            cookies={"sessionid": member.session, "csrftoken": CSRF},
            headers={"HX-Request": "true", "X-CSRFToken": CSRF},
            timeout=1200,
            trust_env=False,
        )

    async def previews(self, content: bytes) -> dict[str, str]:
        page = (await self.browser.post("/import/", files={"file": content})).raise_for_status().text
        if not (form := dict(re.findall(r'name="(previewed|confirm)" value="([^"]*)"', page))):
            raise RuntimeError(f"The preview was refused: {page.strip()}")
        return form

    async def imports(self, content: bytes, form: dict[str, str]) -> None:
        answer = await self.browser.post("/import/", files={"file": content}, data=form)
        if "HX-Redirect" not in answer.headers:
            raise RuntimeError(f"The import was refused: {answer.text.strip()}")

    async def exports(self, path: str) -> bytes:
        return (await self.browser.get(f"{path}export/")).raise_for_status().content

    async def paints(self, content: bytes) -> None:
        for _ in range(PORTRAITS):
            (await self.browser.post(f"{self.member.sheet}portrait/", files={"picture": content})).raise_for_status()


class Neighbour:
    """A player at another table, who never stops clicking."""

    def __init__(self, site: Site) -> None:
        self.player, self.server_id, self.chance = site.tables[0][1], site.server.process.pid, random.Random(3)
        self.figures: list[Figure] = []
        self.worker_mb = self.child_mb = 0.0

    async def sits_through(self, name: str, work: Awaitable[Any]) -> Any:
        usual = p95(await self._clicks_until(asyncio.create_task(asyncio.sleep(QUIET_SECONDS))))
        began = time.monotonic()
        clicks = await self._clicks_until(task := asyncio.ensure_future(work))
        found = f"p95 {p95(clicks):.0f} against {usual:.0f} ms, {p95(clicks) / usual:.1f}×"
        found += f"; longest {max(clicks):.0f} ms; took {time.monotonic() - began:.0f} s"
        met = p95(clicks) <= MAX_SLOWDOWN * usual
        self.figures.append(Figure(f"A click during {name}", found, f"{MAX_SLOWDOWN}× its usual p95", met))
        print(f"  {name}: {found}; so far {self.worker_mb:.0f} and {self.child_mb:.0f} MB", file=sys.stderr)
        return task.result()

    async def _clicks_until(self, task: asyncio.Future[Any]) -> list[float]:
        clicks = []
        while not task.done():
            clicks.append((await self.player.step(self.chance)).ms)
            self._note_memory()
            await asyncio.sleep(PAUSE_SECONDS)
        return clicks

    def _note_memory(self) -> None:
        for id in family(self.server_id):
            # It may have just ended.
            with suppress(OSError):
                peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{id}/status").read_text())
                size = int(peak[1]) / 1024 if peak else 0
                if b"core.files.child" in Path(f"/proc/{id}/cmdline").read_bytes():
                    self.child_mb = max(self.child_mb, size)
                else:
                    self.worker_mb = max(self.worker_mb, size)


async def neighbours(site: Site) -> list[Figure]:
    for id in family(site.server.process.pid):
        resource.prlimit(id, resource.RLIMIT_DATA, (CAP_MB * 2**20,) * 2)
    neighbour, guests = Neighbour(site), [Guest(member) for member in (site.long_log[0], *site.tables[1][:3])]
    guest = guests[0]

    async def preview_and_import(name: str, content: bytes) -> None:
        form = await neighbour.sits_through(f"a preview of {name}", guest.previews(content))
        await neighbour.sits_through(f"an import of {name}", guest.imports(content, form))

    async def all_preview(content: bytes) -> None:
        await asyncio.gather(*(each.previews(content) for each in guests))

    await preview_and_import("500 characters of 200 traits", heavy_files.full_sheets())
    await preview_and_import("200 characters with 200 custom items each", heavy_files.custom_items())
    exported = await neighbour.sits_through("an export of 100,000 entries", guest.exports(guest.member.table_page))
    await preview_and_import("100,000 entries", exported)
    await neighbour.sits_through("an export of the account that holds all those", guest.exports("/account/"))
    await neighbour.sits_through("four previews of 200 blank portraits", all_preview(heavy_files.blank_portraits()))
    await neighbour.sits_through("a preview of 19 MB of HTML", guest.previews(heavy_files.html_notes()))
    await neighbour.sits_through("portraits of 25 megapixels, PNG", guest.paints(heavy_files.picture("PNG", 5000)))
    webp = heavy_files.picture("WEBP", 3600, lossless=True)
    await neighbour.sits_through("portraits of 13 megapixels, WebP", guest.paints(webp))
    for each in guests:
        await each.browser.aclose()
    site.hang_up()
    peaks = {"A worker's peak through all that": neighbour.worker_mb, "Its child process's peak": neighbour.child_mb}
    return neighbour.figures + [Figure(name, f"{mb:.0f} MB", f"{MAX_MB} MB", mb < MAX_MB) for name, mb in peaks.items()]
