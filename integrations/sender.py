"""Empties an outbox from the event loop. Each receiver has a task of its own, so a slow one delays no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from django.db import Error, close_old_connections, connections

from integrations.notices import outbox as pushes
from integrations.webhooks import outbox as webhooks
from tables.stream.notify import listeners

logger = logging.getLogger(__name__)
T = TypeVar("T")

# Finds what no news announced.
POLL_SECONDS = 30
# At shutdown, how long a message under way may take before it is left for the next start.
GRACE_SECONDS = 0.4


class Sender:
    def __init__(self, outbox: ModuleType, name: str, executor: ThreadPoolExecutor) -> None:
        """An `outbox` has the functions `waiting`, `take`, `release` and `record`, and `GATHER_SECONDS`."""
        self.outbox, self.name, self.executor = outbox, name, executor
        self.loop = asyncio.get_running_loop()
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
            await asyncio.sleep(self.outbox.GATHER_SECONDS)
            self.alarm.clear()
            heard, self.heard = self.heard, set()
            try:
                waiting = await self._in_thread(self.outbox.waiting, None if None in heard else heard)
            except Error as error:
                logger.warning("The %s could not be read: %s", self.name, type(error).__name__)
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

    def _ring(self, id: str, table_id: str) -> None:
        del self.timers[id]
        self.hear(table_id)

    async def _empty(self, id: str, table_id: str) -> None:
        try:
            posting = await self._in_thread(import_module, "integrations.webhooks.posting")
            while not self.stopping and (lease := await self._in_thread(self.outbox.take, id)):
                try:
                    answer = await posting.post(lease.message)
                except asyncio.CancelledError:
                    await self._in_thread(self.outbox.release, lease)
                    raise
                await asyncio.shield(self._in_thread(self.outbox.record, lease, answer))
            # It may be waiting for a retry, or news may have come since the last look.
            self.hear(table_id)
        except Exception as error:
            # Only its kind: its text may hold the URL. The next poll tries again.
            logger.error("One of the %s, %s, failed: %s", self.name, id, type(error).__name__)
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
    # One thread, and so one connection to the database.
    loop, executor = asyncio.get_running_loop(), ThreadPoolExecutor(1, thread_name_prefix="outbox")
    senders = (Sender(webhooks, "webhooks", executor), Sender(pushes, "pushes", executor))

    def hear(table_id: str | None, tab: str) -> None:
        for sender in senders:
            loop.call_soon_threadsafe(sender.hear, table_id)

    listeners.append(hear)
    loops = [asyncio.create_task(run()) for sender in senders for run in (sender.watch, sender.poll)]
    try:
        yield
    finally:
        listeners.remove(hear)
        for task in loops:
            task.cancel()
        await asyncio.gather(*(sender.stop() for sender in senders))
        await asyncio.wait([loop.run_in_executor(executor, connections.close_all)], timeout=0.1)
        executor.shutdown(wait=False)
