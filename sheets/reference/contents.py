"""Renders a game's rules from its template, and reads the table of contents off them so that the two cannot differ."""

import re

from django.utils.safestring import SafeString

from core.rendering import render_html
from sheets.games import GAMES
from tables.registry import Data

# As the `rule` macro in reference/macros.html writes it.
HEADING = re.compile(r'href="#(\w+)">\1</a> <span>(.*?)</span>')


def _chapter(key: str) -> Data:
    text = render_html(f"{key}/reference.html")
    rules = [{"id": id, "title": SafeString(title)} for id, title in HEADING.findall(text)]
    return {"key": key, "title": GAMES[key].title, "text": text, "rules": rules}


def chapters() -> list[Data]:
    return [_chapter(key) for key in GAMES]
