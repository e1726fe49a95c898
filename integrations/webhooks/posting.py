"""One attempt to deliver one message. Imported at the first, since httpx is slow to load."""

import asyncio
import math
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx
from django.utils import timezone

from integrations.webhooks.addresses import PrivateAddress, allowed_addresses
from integrations.webhooks.attempts import ANSWER_SECONDS, Answer, Message
from integrations.webhooks.models import Result

CONNECT_SECONDS = 4
BODY_SECONDS = 3
# A chat answers with the message that it posted.
MAX_BODY_BYTES = 64 * 1024
TLS = httpx.create_ssl_context()


async def post(message: Message) -> Answer:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            url = httpx.URL(message.url)
            for address in await allowed_addresses(url.raw_host.decode()):
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return await _post_to(address, url, message)
    except PrivateAddress:
        return Answer(Result.PRIVATE)
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError):
        # Not logged: its text may hold the URL.
        pass
    return Answer(Result.UNREACHABLE)


async def _post_to(address: str, url: httpx.URL, message: Message) -> Answer:
    headers = {"Host": url.netloc.decode(), "Content-Type": "application/json", "User-Agent": "Stepdice"}
    request = httpx.Request(
        "POST",
        url.copy_with(host=address),
        headers=headers | message.headers,
        content=message.body,
        extensions={"sni_hostname": url.raw_host.decode(), "timeout": {"connect": CONNECT_SECONDS}},
    )
    # A bare transport follows no redirect, uses no proxy and logs no URL.
    async with httpx.AsyncHTTPTransport(verify=TLS) as transport:
        response = await transport.handle_async_request(request)
        body = await _body_of(response) if message.reads_body else b""
        await response.aclose()
    wait = seconds_in(response.headers.get("Retry-After", ""))
    if response.headers.get("X-RateLimit-Remaining") == "0":
        wait = max(wait, seconds_in(response.headers.get("X-RateLimit-Reset-After", "")))
    return Answer(Result.DELIVERED if response.is_success else Result.REJECTED, response.status_code, wait, body)


async def _body_of(response: httpx.Response) -> bytes:
    """As much as comes soon. The status has told what became of the message, whatever happens to the rest."""
    body = b""
    with suppress(httpx.HTTPError, TimeoutError):
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    break
    return body


def seconds_in(header: str) -> float:
    """A header's wait, given in seconds or as a date; 0 if it cannot be read."""
    with suppress(ValueError):
        seconds = float(header)
        return max(seconds, 0) if math.isfinite(seconds) else 0
    with suppress(ValueError, TypeError, OverflowError):
        return max((parsedate_to_datetime(header) - timezone.now()).total_seconds(), 0)
    return 0
