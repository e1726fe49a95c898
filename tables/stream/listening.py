"""On PostgreSQL, one connection for each process hears what all the processes commit."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from django.db import connection

from tables.stream.notify import CHANNEL, announce

logger = logging.getLogger(__name__)
RETRY_SECONDS = 0.5
# A connection cut in silence is found by asking it something.
PROBE_SECONDS = 10
# How the connection shows in pg_stat_activity.
LISTENER = "stepdice-listener"


@asynccontextmanager
async def listening() -> AsyncIterator[None]:
    task = asyncio.create_task(_listen()) if connection.vendor == "postgresql" else None
    yield
    if task:
        task.cancel()
        await asyncio.wait([task])


async def _listen() -> None:
    # Loading the driver would slow every start on SQLite.
    psycopg = import_module("psycopg")
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"], parameters["context"]
    parameters["application_name"] = LISTENER
    lost = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**parameters, autocommit=True) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                if lost:
                    # The pool's connections probably died too, and it pauses after each dead one that it finds.
                    await asyncio.to_thread(connection.pool.drain)  # type: ignore[attr-defined]
                    logger.warning("The database is back.")
                    lost = False
                announce(None)
                while True:
                    async for notice in line.notifies(timeout=PROBE_SECONDS):
                        announce(*notice.payload.split())
                    await asyncio.wait_for(line.execute("SELECT 1"), PROBE_SECONDS)
        except (psycopg.Error, TimeoutError) as error:
            if not lost:
                logger.warning("Lost the LISTEN connection, and will keep trying: %s", error)
            lost = True
            await asyncio.sleep(RETRY_SECONDS)
