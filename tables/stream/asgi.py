"""Takes over a response once a Django view has authorised a stream."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import aclosing
from typing import Any

from tables.stream.hub import hub
from tables.stream.subscriptions import Subscription

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

SUBSCRIPTION = "stepdice.subscription"


def with_streams(django: App) -> App:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unless_ending_a_stream(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] != 200:
                scope.pop(SUBSCRIPTION, None)
            if SUBSCRIPTION not in scope or message["type"] == "http.response.start":
                await send(message)

        await django(scope, receive, send_unless_ending_a_stream)
        if SUBSCRIPTION in scope:
            await _stream(scope[SUBSCRIPTION], receive, send)

    return app


async def _stream(reader: Subscription, receive: Receive, send: Send) -> None:
    async def write() -> None:
        await send({"type": "http.response.body", "body": b"retry: 1000\n\n", "more_body": True})
        async with aclosing(hub.follow(reader)) as events:
            async for text in events:
                await send({"type": "http.response.body", "body": text, "more_body": True})
        await send({"type": "http.response.body", "body": b""})

    async def wait_for_leaving() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    tasks = [asyncio.create_task(write()), asyncio.create_task(wait_for_leaving())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
