"""The guard as a function: nothing here looks a name up or connects."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from integrations.webhooks.addresses import PrivateAddress, allowed_addresses, plainly_private

PUBLIC = ["93.184.215.14", "2606:4700::6810:1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e", "2002:5db8:d70e::1"]
PRIVATE = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "192.0.0.8"),
    *("224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1%eth0", "fd00::1", "fec0::1", "ff02::1"),
    *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:7f00:1::1", "2001:0:5db8:d70e::1"),
]


def allowed(*addresses):
    async def resolve(host):
        assert host == "bot.example"
        return list(addresses)

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, allowed_addresses("bot.example", resolve)).result()


def test_public_addresses_are_returned_once_each():
    assert allowed(*PUBLIC, PUBLIC[0]) == PUBLIC


@pytest.mark.parametrize("address", PRIVATE)
def test_one_private_address_among_public_ones_refuses_the_host(address):
    with pytest.raises(PrivateAddress):
        allowed(PUBLIC[0], address)
    assert plainly_private(address)


def test_only_localhost_is_private_by_name():
    names = ["localhost", "bot.localhost.", "localhost.example", "discord.com"]
    assert [plainly_private(name) for name in names] == [True, True, False, False]


def test_the_operator_can_allow_private_addresses(settings):
    settings.PRIVATE_WEBHOOKS = True
    assert allowed("192.168.1.1") == ["192.168.1.1"]
    assert not plainly_private("localhost")
