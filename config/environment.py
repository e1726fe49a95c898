"""Turns the operator's variables into settings. A value that cannot work is refused with its remedy."""

import ipaddress
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
POSTGRESQL = ("postgres://", "postgresql://")


def text(name: str, default: str = "") -> str:
    """An empty variable is an absent one: Compose passes those."""
    return env.ENVIRON.get(name, "").strip() or default


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off.")
    return SWITCH.get(value, default)


def address() -> str:
    """The public address as a browser writes it in an Origin header, or ""."""
    if not (given := text("STEPDICE_ADDRESS")):
        return ""
    try:
        parts = urlsplit(given)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        extra = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        sound = parts.scheme in ("http", "https") and host and " " not in host and not extra
    except ValueError:
        sound = False
    if not sound:
        raise ImproperlyConfigured("STEPDICE_ADDRESS must be an address with no path, such as https://dice.example.org")
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual else f':{port}'}"


def telegram_api() -> str:
    """Where the Bot API is, with no trailing slash."""
    given = text("STEPDICE_TELEGRAM_API", "https://api.telegram.org").rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", given):
        raise ImproperlyConfigured("STEPDICE_TELEGRAM_API must be an address such as https://api.telegram.org")
    return given


def allowed_hosts(address: str) -> list[str]:
    hosts = items("STEPDICE_HOSTS")
    if host := urlsplit(address).hostname:
        hosts.append(f"[{host}]" if ":" in host else host)
    # A home network reaches a machine by any number of names.
    return [*hosts, *LOCAL_HOSTS] if hosts else ["*"]


def proxies(address: str) -> list[str]:
    """Those whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    given = items("STEPDICE_PROXIES")
    try:
        networks = [str(ipaddress.ip_network(item, strict=False)) for item in given]
    except ValueError as error:
        raise ImproperlyConfigured("STEPDICE_PROXIES must list IP addresses or networks, such as 10.0.0.0/8") from error
    return networks or (["127.0.0.1", "::1"] if address.startswith("https:") else [])


def email() -> dict[str, Any]:
    if not (url := text("STEPDICE_EMAIL_URL")):
        return {}
    try:
        return env.email_url_config(url)
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured("STEPDICE_EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587") from None


def database(folder: Path, *, threads: int) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "stepdice.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    try:
        config = env.db_url_config(url) if url.startswith(POSTGRESQL) else {}
    except ValueError:
        config = {}
    if not config.get("NAME"):
        # The value is not repeated: it holds a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME, with signs in the password "
            "percent-encoded. Leave it unset to use SQLite."
        )
    options = {
        "connect_timeout": 5,
        # A database that vanishes without a word must not hold a thread for a quarter of an hour.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": 20_000,
        **config.get("OPTIONS", {}),
        # The pool's retries grow ever further apart. Giving up early lets the next request try afresh.
        "pool": {"min_size": 2, "max_size": threads + 6, "timeout": 5, "reconnect_timeout": 2},
    }
    return config | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
