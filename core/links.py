"""Addresses that are handed to other people."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def public_address(request: HttpRequest) -> str:
    """With no trailing slash."""
    return settings.STEPDICE_ADDRESS or f"{request.scheme}://{request.get_host()}"


def works_only_here(link: str) -> bool:
    return urlsplit(link).hostname in LOOPBACK
