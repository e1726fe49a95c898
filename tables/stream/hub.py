"""This process's open streams.

Nothing is queued: a reader keeps only its place in the log, so one that stalls holds one batch and misses nothing.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import chain

from django.db import Error

from tables.stream.batch import Batch, read_batch
from tables.stream.notify import listeners
from tables.stream.subscriptions import Subscription

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 0.5
ANYONE = ""


@dataclass(eq=False)
class Follower:
    """An open stream, and its place in the log."""

    subscription: Subscription
    after: int
    alarm: asyncio.Event = field(default_factory=asyncio.Event)
    # The tabs that made the news since its last read began. Empty if there is none.
    news: set[str] = field(default_factory=lambda: {ANYONE})
    read: asyncio.Future[Batch] | None = None

    @property
    def is_answered(self) -> bool:
        page = self.subscription.page
        return bool(page and page.tab and self.news == {page.tab})

    def hear(self, tab: str) -> None:
        page = self.subscription.page
        self.news.add(tab if page and tab == page.tab else ANYONE)
        self.alarm.set()


class Hub:
    def __init__(self) -> None:
        self.followers: dict[str, list[Follower]] = {}
        self.executor = ThreadPoolExecutor(2, thread_name_prefix="stream")
        self.closed = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = self.loop = asyncio.get_running_loop()
        self.closed = False

        def hear(table_id: str | None, tab: str) -> None:
            loop.call_soon_threadsafe(self._hear, table_id, tab)

        listeners.append(hear)
        heartbeat = asyncio.create_task(self._keep_beating())
        yield
        heartbeat.cancel()
        listeners.remove(hear)

    async def follow(self, reader: Subscription) -> AsyncGenerator[bytes]:
        """The reader's events, until they lose the right to them or the server stops."""
        follower = Follower(reader, reader.after)
        followers = self.followers.setdefault(reader.table_id, [])
        followers.append(follower)
        try:
            while not self.closed:
                if not (follower.news or follower.read):
                    follower.alarm.clear()
                    await follower.alarm.wait()
                    if not (follower.news or follower.read):
                        # A page's script cannot see a comment.
                        yield b"event: heartbeat\ndata:\n\n" if reader.page else b":\n\n"
                    continue
                try:
                    batch = await asyncio.shield(follower.read or self._read(follower, followers))
                except Error as error:
                    logger.warning("A stream could not read the log: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
                    follower.hear(ANYONE)
                    continue
                finally:
                    follower.read = None
                if reader not in batch.texts:
                    return
                follower.after = batch.last
                if batch.more:
                    follower.hear(ANYONE)
                if text := batch.texts[reader]:
                    yield text
        finally:
            followers.remove(follower)
            if not followers:
                del self.followers[reader.table_id]

    def _read(self, first: Follower, followers: list[Follower]) -> asyncio.Future[Batch]:
        """Begins one read for all of a table's followers who wait at the same place."""
        waiting = [each for each in followers if each.after == first.after and each.news and not each.read]
        readers = [each.subscription for each in waiting]
        answered = [each.subscription for each in waiting if each.is_answered]
        table_id = first.subscription.table_id
        read = self.loop.run_in_executor(self.executor, read_batch, table_id, first.after, readers, answered)
        for each in waiting:
            each.read, each.news = read, set()
        return read

    def close(self) -> None:
        """Ends every stream. Safe from any thread, and from a signal handler."""
        self.closed = True
        self.loop.call_soon_threadsafe(self.beat)

    def _hear(self, table_id: str | None, tab: str) -> None:
        for follower in chain(*self.followers.values()) if table_id is None else self.followers.get(table_id, ()):
            follower.hear(tab)

    def beat(self) -> None:
        """Wakes every reader, who sends a heartbeat unless the hub has closed."""
        for follower in chain(*self.followers.values()):
            follower.alarm.set()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.beat()


hub = Hub()
