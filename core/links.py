"""Addresses that are handed to other people."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def public_link(request: HttpRequest, path: str) -> str:
    return settings.STEPDICE_ADDRESS + path if settings.STEPDICE_ADDRESS else request.build_absolute_uri(path)


def works_only_here(link: str) -> bool:
    return urlsplit(link).hostname in LOOPBACK
