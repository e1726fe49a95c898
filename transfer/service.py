"""What a running server does about files, besides answering requests."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from django.db import Error, connection

from core.files.processes import stop_jobs
from core.files.queueing import Stopping, queue
from transfer.staging import MAX_SILENCE, clear_abandoned

logger = logging.getLogger(__name__)
# Not at once: after a start, every open page is catching up.
FIRST_CLEARING_SECONDS = 5


def stop_files() -> None:
    """The server waits for its threads before it exits, and a file may take minutes."""
    queue.close()
    stop_jobs()


@asynccontextmanager
async def clearing_imports() -> AsyncIterator[None]:
    task = asyncio.create_task(_keep_clearing())
    yield
    task.cancel()


async def _keep_clearing() -> None:
    await asyncio.sleep(FIRST_CLEARING_SECONDS)
    while True:
        await asyncio.to_thread(_clear)
        await asyncio.sleep(MAX_SILENCE.total_seconds())


def _clear() -> None:
    try:
        with suppress(Stopping):
            clear_abandoned()
    except Error as error:
        logger.warning("Unfinished imports could not be cleared away: %s", error)
    finally:
        connection.close()
