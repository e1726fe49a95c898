"""This process's open streams.

Nothing is queued: a reader keeps only its place in the log, so one that stalls costs no memory and misses nothing.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from django.db import Error

from tables.stream.batch import Batch, Subscription, read_batch
from tables.stream.notify import listeners

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 0.5


class Channel:
    """The readers of one table."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.readers: dict[asyncio.Event, Subscription] = {}
        self.news = 0
        self.reads: dict[int, asyncio.Future[Batch]] = {}

    def wake(self) -> None:
        for alarm in self.readers:
            alarm.set()

    def hear(self) -> None:
        self.news += 1
        # A read under way may have begun before the news.
        self.reads = {}
        self.wake()

    async def read(self, after: int, executor: ThreadPoolExecutor) -> Batch:
        reads = self.reads
        if after not in reads:
            loop = asyncio.get_running_loop()
            reads[after] = loop.run_in_executor(executor, read_batch, self.table_id, after, [*self.readers.values()])
            reads[after].add_done_callback(lambda _: reads.pop(after))
        return await asyncio.shield(reads[after])


class Hub:
    def __init__(self) -> None:
        self.channels: dict[str, Channel] = {}
        self.executor = ThreadPoolExecutor(2, thread_name_prefix="stream")
        self.closed = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = self.loop = asyncio.get_running_loop()
        self.closed = False

        def hear(table_id: str | None) -> None:
            loop.call_soon_threadsafe(self._hear, table_id)

        listeners.append(hear)
        heartbeat = asyncio.create_task(self._keep_beating())
        yield
        heartbeat.cancel()
        listeners.remove(hear)

    async def follow(self, reader: Subscription) -> AsyncGenerator[bytes]:
        """The reader's events, until they lose the right to them or the server stops."""
        channel = self.channels.setdefault(reader.table_id, Channel(reader.table_id))
        alarm = asyncio.Event()
        channel.readers[alarm] = reader
        # A read under way does not know this reader.
        channel.reads = {}
        after, heard = reader.after, None
        try:
            while not self.closed:
                alarm.clear()
                if heard == channel.news:
                    await alarm.wait()
                    if heard == channel.news:
                        # A page's script cannot see a comment.
                        yield b"event: heartbeat\ndata:\n\n" if reader.page else b":\n\n"
                    continue
                news = channel.news
                try:
                    batch = await channel.read(after, self.executor)
                except Error as error:
                    logger.warning("A stream could not read the log: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                if reader not in batch.texts:
                    return
                after = batch.last
                if not batch.more:
                    heard = news
                if text := batch.texts[reader]:
                    yield text
        finally:
            del channel.readers[alarm]
            if not channel.readers:
                del self.channels[reader.table_id]

    def close(self) -> None:
        """Ends every stream. Safe from any thread, and from a signal handler."""
        self.closed = True
        self.loop.call_soon_threadsafe(self.beat)

    def _hear(self, table_id: str | None) -> None:
        if table_id is None:
            for channel in self.channels.values():
                channel.hear()
        elif table_id in self.channels:
            self.channels[table_id].hear()

    def beat(self) -> None:
        """Wakes every reader, who sends a heartbeat unless the hub has closed."""
        for channel in self.channels.values():
            channel.wake()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.beat()


hub = Hub()
