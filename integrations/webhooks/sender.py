"""Empties the outbox from the event loop. Each webhook has a task of its own, so a slow one delays no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any, TypeVar

from django.db import Error, close_old_connections, connections

from integrations.webhooks import outbox
from tables.stream.notify import listeners

logger = logging.getLogger(__name__)
T = TypeVar("T")

# News is gathered for this long, so that a busy server asks about webhooks only a few times a second.
GATHER_SECONDS = 0.2
# Finds what no news announced.
POLL_SECONDS = 30
# At shutdown, how long a message under way may take before it is left for the next start.
GRACE_SECONDS = 0.4


class Sender:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.executor = ThreadPoolExecutor(1, thread_name_prefix="webhooks")
        # The tables with news. None stands for all of them.
        self.heard: set[str | None] = set()
        self.alarm = asyncio.Event()
        self.tasks: dict[str, asyncio.Task[None]] = {}
        self.timers: dict[str, asyncio.TimerHandle] = {}
        self.stopping = False

    def hear(self, table_id: str | None) -> None:
        self.heard.add(table_id)
        self.alarm.set()

    async def poll(self) -> None:
        while True:
            self.hear(None)
            await asyncio.sleep(POLL_SECONDS)

    async def watch(self) -> None:
        while True:
            await self.alarm.wait()
            await asyncio.sleep(GATHER_SECONDS)
            self.alarm.clear()
            heard, self.heard = self.heard, set()
            try:
                waiting = await self._in_thread(outbox.waiting, None if None in heard else heard)
            except Error as error:
                logger.warning("The webhooks could not be read: %s", type(error).__name__)
                continue
            for id, table_id, seconds in waiting:
                if timer := self.timers.pop(id, None):
                    timer.cancel()
                if seconds > 0:
                    self.timers[id] = self.loop.call_later(seconds, self._ring, id, table_id)
                elif id not in self.tasks:
                    self.tasks[id] = asyncio.create_task(self._empty(id, table_id))

    async def stop(self) -> None:
        self.stopping = True
        if tasks := list(self.tasks.values()):
            _done, late = await asyncio.wait(tasks, timeout=GRACE_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.wait(tasks, timeout=GRACE_SECONDS)
        await asyncio.wait([self.loop.run_in_executor(self.executor, connections.close_all)], timeout=0.1)
        self.executor.shutdown(wait=False)

    def _ring(self, id: str, table_id: str) -> None:
        del self.timers[id]
        self.hear(table_id)

    async def _empty(self, id: str, table_id: str) -> None:
        try:
            posting = await self._in_thread(import_module, "integrations.webhooks.posting")
            while not self.stopping and (lease := await self._in_thread(outbox.take, id)):
                try:
                    answer = await posting.post(lease.message)
                except asyncio.CancelledError:
                    await self._in_thread(outbox.release, lease)
                    raise
                await asyncio.shield(self._in_thread(outbox.record, lease, answer))
            # It may be waiting for a retry, or news may have come since the last look.
            self.hear(table_id)
        except Exception as error:
            # Only its kind: its text may hold the URL. The next poll tries again.
            logger.error("Webhook %s failed: %s", id, type(error).__name__)
        finally:
            del self.tasks[id]

    def _in_thread(self, function: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        def call() -> T:
            try:
                return function(*arguments)
            finally:
                close_old_connections()

        return self.loop.run_in_executor(self.executor, call)


@asynccontextmanager
async def sending() -> AsyncIterator[None]:
    sender = Sender()

    def hear(table_id: str | None, tab: str) -> None:
        sender.loop.call_soon_threadsafe(sender.hear, table_id)

    listeners.append(hear)
    loops = [asyncio.create_task(sender.watch()), asyncio.create_task(sender.poll())]
    try:
        yield
    finally:
        listeners.remove(hear)
        for task in loops:
            task.cancel()
        await sender.stop()
