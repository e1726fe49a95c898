"""Renders a game's rules from its template, and reads the table of contents off them so that the two cannot differ."""

import re
from collections.abc import Iterable

from django.utils.safestring import SafeString

from core.rendering import render_html
from sheets.games import Game
from tables.models import Table
from tables.registry import Data

# As the `rule` macro in reference/macros.html writes it.
HEADING = re.compile(r'href="#(\w+)">\1</a> <span>(.*?)</span>')


def _chapter(game: Game, context: Data) -> Data:
    text = render_html(f"{game.key}/reference.html", context)
    rules = [{"id": id, "title": SafeString(title)} for id, title in HEADING.findall(text)]
    return {"key": game.key, "title": context.get("title") or game.title, "text": text, "rules": rules}


def chapters(games: Iterable[Game], table: Table | None = None, preset: str = "") -> list[Data]:
    return [_chapter(game, game.reference_at(table, preset)) for game in games]
