"""A page's requests, on one kept-alive connection. A full HTTP client would add its own time to every figure."""

import asyncio
import gzip
import random
import secrets
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

CSRF = "b" * 32
PATIENCE = 30


@dataclass(frozen=True)
class Answer:
    ms: float
    headers: dict[str, str]
    body: bytes

    @property
    def sequence(self) -> int:
        return int(self.headers["stepdice-sequence"])

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if "content-encoding" in self.headers else self.body).decode()


class Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def ask(self, request: bytes) -> dict[str, str]:
        self.writer.write(request)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        # A page whose subject is gone is sent home.
        if " 200 " not in status or headers.get("hx-redirect") == "/" or "hx-refresh" in headers:
            raise ConnectionError(f"{status} for {request.splitlines()[0]!r}")
        return headers

    async def chunks(self) -> AsyncIterator[bytes]:
        while size := int(await self.reader.readline(), 16):
            yield (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readline()


@dataclass
class Member:
    """Someone signed in, with their own sheet open, or else the table page."""

    port: int
    session: str
    table: str
    character: str
    seen: int
    traits: list[dict[str, Any]]
    at_table_page: bool = False
    tab: str = field(default_factory=lambda: secrets.token_hex(16))
    picks: dict[str, str] = field(default_factory=dict)
    line: Line | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def sheet(self) -> str:
        return f"/characters/{self.character}/"

    @property
    def table_page(self) -> str:
        return f"/campaigns/{self.table}/"

    @property
    def page(self) -> tuple[str, str]:
        """The open page's name, and its subject."""
        return ("table", self.table) if self.at_table_page else ("sheet", self.character)

    @property
    def stream(self) -> str:
        name, subject = self.page
        return f"/live/{self.table}/?page={name}&subject={subject}&tab={self.tab}&after={self.seen}"

    async def connect(self) -> Line:
        return Line(*await asyncio.open_connection("127.0.0.1", self.port))

    def close(self) -> None:
        if self.line:
            self.line.writer.close()
            self.line = None

    def request(self, path: str, form: dict[str, Any] | None = None) -> bytes:
        body = urlencode(form or {})
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Accept-Encoding: gzip",
            "Accept-Language: en-GB,en;q=0.9",
            f"Cookie: sessionid={self.session}; csrftoken={CSRF}",
        ]
        if form is not None or path == "/live/":
            lines += ["HX-Request: true", f"Stepdice-Page: {' '.join(self.page)} {self.table} {self.seen}"]
            lines += [f"Stepdice-Tab: {self.tab}"]
        if form is not None:
            lines += [
                f"Origin: http://127.0.0.1:{self.port}",
                f"X-CSRFToken: {CSRF}",
                f"Idempotency-Key: {secrets.token_hex(16)}",
                f"Stepdice-Tray: {urlencode(sorted(self.picks.items()))}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()

    async def fetch(self, path: str, form: dict[str, Any] | None = None) -> Answer:
        """Timed from the first byte sent to the last received."""
        async with self.turn, asyncio.timeout(PATIENCE):
            # A connection that fails is not used again.
            line, self.line = self.line or await self.connect(), None
            request, start = self.request(path, form), time.perf_counter()
            headers = await line.ask(request)
            if "content-length" in headers:
                body = await line.reader.readexactly(int(headers["content-length"]))
            else:
                body = b"".join([chunk async for chunk in line.chunks()])
            self.line, self.seen = line, max(self.seen, int(headers.get("stepdice-sequence", 0)))
            return Answer((time.perf_counter() - start) * 1000, headers, body)

    async def do(self, action: str, **form: Any) -> Answer:
        return await self.fetch(f"/do{self.sheet}cortex/{action}/", form)

    async def step(self, chance: random.Random) -> Answer:
        """Any trait, either way, so that the sheet is seldom as it has been before."""
        self.picks = self.picks or self._pick(chance)
        trait = chance.choice(self.traits)
        by = 1 if trait["die"] <= 6 else -1 if trait["die"] >= 10 else chance.choice((1, -1))
        trait["die"] += 2 * by
        return await self.do("step", set=trait["set"], name=trait["id"], by=by)

    async def roll(self, chance: random.Random) -> Answer:
        self.picks = self._pick(chance)
        return await self.do("roll", **self.picks)

    def _pick(self, chance: random.Random) -> dict[str, str]:
        sets = {"distinction": "distinctions", "ability": "abilities", "motive": "motives", "specialty": "specialties"}
        picks = {name: chance.choice([t["id"] for t in self.traits if t["set"] == set]) for name, set in sets.items()}
        return picks | {"difficulty": "2d8", "auto_if_clear": "true"}
