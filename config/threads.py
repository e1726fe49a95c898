"""Runs sync Django in a thread pool, with one hop there and one back.

A request's body is read whole before a thread is spent on it, and the answer is sent after, so a slow phone holds
none. a2wsgi's own middleware crosses between thread and loop for every chunk.
"""

import asyncio
import contextvars
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ

from core.files.queueing import MAX_QUEUED, Sender, is_queued
from core.limits import FILE_REQUEST_BYTES, REQUEST_BYTES
from tables.stream.asgi import App, Message, Receive, Scope, Send

# Reading on past the limit lets the sender hear the refusal instead of a reset.
GIVE_UP_BYTES = 4 * FILE_REQUEST_BYTES
CHUNK_BYTES = 1024 * 1024


def in_threads(wsgi: Any, *, threads: int) -> App:
    for_clicks = ThreadPoolExecutor(threads, thread_name_prefix="django")
    # One for each place in the files' queue, and some to refuse those who find it full.
    for_files = ThreadPoolExecutor(MAX_QUEUED + 2, thread_name_prefix="files")

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # Only an answer larger than any one file needs the disk, which may be full.
        with SpooledTemporaryFile(FILE_REQUEST_BYTES) as answer:
            if start := await run(scope, receive, answer):
                await send(start)
                await _send_body(send, answer)

    async def run(scope: Scope, receive: Receive, answer: IO[bytes]) -> Message | None:
        # Files that wait for their turn must not fill the memory.
        with SpooledTemporaryFile(REQUEST_BYTES) as body:
            if (size := await _read_body(receive, body)) is None:
                return None
            body.seek(0)
            # The length is what arrived: Django would read a chunked body as empty.
            environ = {**build_environ(scope, body), "CONTENT_LENGTH": str(size)}  # type: ignore[arg-type]
            call = partial(contextvars.copy_context().run, _answer, wsgi, environ, answer)
            if not is_queued(scope["method"], scope["path"]):
                return await asyncio.get_running_loop().run_in_executor(for_clicks, call)
            sender = environ[Sender.KEY] = Sender()
            watching = asyncio.create_task(_watch(receive, sender))
            try:
                return await asyncio.get_running_loop().run_in_executor(for_files, call)
            finally:
                watching.cancel()

    return app


async def _read_body(receive: Receive, body: IO[bytes]) -> int | None:
    """Writes as much as may be kept. Returns the whole length, or None if the sender left."""
    size, more = 0, True
    while more and size <= GIVE_UP_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        size += len(message.get("body", b""))
        if size <= FILE_REQUEST_BYTES:
            body.write(message.get("body", b""))
        more = message.get("more_body", False)
    return size


async def _watch(receive: Receive, sender: Sender) -> None:
    if (await receive())["type"] == "http.disconnect":
        sender.hang_up()


async def _send_body(send: Send, body: IO[bytes]) -> None:
    size, more = body.tell(), True
    body.seek(0)
    while more:
        chunk = body.read(CHUNK_BYTES)
        more = body.tell() < size
        await send({"type": "http.response.body", "body": chunk, "more_body": more})


def _answer(wsgi: Any, environ: dict[str, Any], body: IO[bytes]) -> Message:
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [(name.lower().encode("latin1"), value.strip().encode("latin1")) for name, value in headers]

    response = wsgi(environ, start_response)
    try:
        for chunk in response:
            body.write(chunk)
        return start
    finally:
        response.close()
