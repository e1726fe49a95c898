"""Keeps webhooks from reaching into the network that the server stands in."""

import asyncio
import socket
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings

Resolver = Callable[[str], Awaitable[list[str]]]

NAT64 = IPv6Network("64:ff9b::/96")
GLOBAL_UNICAST = IPv6Network("2000::/3")


class PrivateAddress(Exception):
    pass


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        # These forms are delivered to the IPv4 address inside them.
        inner = IPv4Address(address.packed[-4:]) if address in NAT64 else address.ipv4_mapped or address.sixtofour
        if inner:
            return is_public(str(inner))
        return address in GLOBAL_UNICAST and address.is_global and not address.teredo
    # Older Pythons call most of 192.0.0.0/24 global.
    return address.is_global and not address.is_multicast and address.packed[:3] != bytes([192, 0, 0])


def plainly_private(host: str) -> bool:
    """Whether a host can be refused as it is typed, with no look-up."""
    if settings.PRIVATE_WEBHOOKS:
        return False
    try:
        return not is_public(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


async def look_up(host: str) -> list[str]:
    """In a thread of its own, so that a slow name server holds up neither other webhooks nor a shutdown."""
    found: Future[list[str]] = Future()

    def ask() -> None:
        if found.set_running_or_notify_cancel():
            try:
                found.set_result([str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)])
            except (OSError, UnicodeError) as error:
                found.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return await asyncio.wrap_future(found)


async def allowed_addresses(host: str, resolve: Resolver = look_up) -> list[str]:
    """Where the host is now. Connect to these and not to its name, which may resolve otherwise a moment later."""
    addresses = list(dict.fromkeys(await resolve(host)))
    if not settings.PRIVATE_WEBHOOKS and not all(map(is_public, addresses)):
        raise PrivateAddress
    return addresses
