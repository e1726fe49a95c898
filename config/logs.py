"""Keeps out of the log whatever opens a door: tokens, invitation and share codes, reset links, webhook addresses."""

import logging
import re

HIDDEN = "[hidden]"
SHORTEST_SECRET = 12
SECRETS = re.compile(
    r"""
      \b(?:sd|whsec)_[\w+/=-]{16,}      # an API token or a webhook's secret
    | [0-9]{5,}:[\w-]{30,}              # a Telegram bot's token
    | \bs[a-z2-7]{20}\b                 # an id, which is also the form of a code
    | \b(?:\w{1,13}-)?[a-z0-9]{32,}\b   # a session's key, a digest or a reset token
    """,
    re.VERBOSE,
)
# Of an address, only the host is kept.
ADDRESS = re.compile(r"""\b([a-z+]+://)(?:[^\s/]*@)?([^\s/'"]+)(/[^\s'"]+)?""")


class Discreet(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        route = getattr(getattr(record, "request", None), "resolver_match", None)
        # Whatever form a code takes, a route captures it.
        for name, value in route.captured_kwargs.items() if route else ():
            if len(str(value)) >= SHORTEST_SECRET and f"<path:{name}>" not in str(route and route.route):
                text = text.replace(str(value), HIDDEN)
        text = ADDRESS.sub(lambda found: found[1] + found[2] + (f"/{HIDDEN}" if found[3] else ""), text)
        return SECRETS.sub(HIDDEN, text)
