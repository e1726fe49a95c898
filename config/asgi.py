"""The ASGI entry: sync Django in a small thread pool, with streams served beside it."""

import gc
import os
import signal
import threading
from contextlib import AsyncExitStack
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
wsgi: Any = get_wsgi_application()

# These need Django's apps to be loaded.
from config.threads import in_threads  # noqa: E402
from integrations.sender import sending  # noqa: E402
from tables.stream.asgi import Receive, Scope, Send, with_streams  # noqa: E402
from tables.stream.hub import hub  # noqa: E402
from tables.stream.listening import listening  # noqa: E402
from transfer.service import clearing_imports, stop_files  # noqa: E402

# Loaded now, so that a server that says it is ready is.
get_resolver().url_patterns  # noqa: B018
pages_and_streams = with_streams(in_threads(wsgi, threads=settings.THREADS))
# All that is loaded by now lives for good. Left to the collector, it would lengthen every pause.
gc.freeze()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan(receive, send)
    elif scope["type"] == "http":
        await pages_and_streams(scope, receive, send)


async def lifespan(receive: Receive, send: Send) -> None:
    await receive()
    async with AsyncExitStack() as services:
        for service in (hub.running, listening, sending, clearing_imports):
            await services.enter_async_context(service())
        _end_long_requests_on_signals()
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _end_long_requests_on_signals() -> None:
    """The server waits for open responses before it stops, so streams and files must end as soon as it is told to."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        stop_server = signal.getsignal(number)

        def stop(*arguments: Any, stop_server: Any = stop_server) -> None:
            hub.close()
            stop_files()
            stop_server(*arguments)

        if callable(stop_server):
            signal.signal(number, stop)
