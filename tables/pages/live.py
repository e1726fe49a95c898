"""The kinds of page that follow their table, and what each is told when it must be brought up to date."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest, QueryDict

from accounts.models import User
from accounts.sessions import user_of
from core.links import public_address
from tables.models import Entry
from tables.registry import Kind
from tables.undo import ENTRIES


@dataclass(frozen=True)
class News:
    """What a page has missed. `entries` may be secret from its viewer: use them only to choose what to render."""

    entries: list[Entry]
    everything: bool = False

    def about(self, *holder_ids: str) -> set[str]:
        """What changed in these holders, as `app.model` and `app.model.field`, and the actions done to them."""
        news = set()
        for entry in self.entries:
            for changed in entry.changes:
                if changed["holder"] in holder_ids:
                    fields = changed["after"] or changed["before"] or ()
                    news |= {changed["model"], *(f"{changed['model']}.{field}" for field in fields)}
            if entry.character_id in holder_ids:
                news.add(entry.outcome["undid"]["action"] if entry.kind == ENTRIES.name else entry.action)
        return news

    @property
    def ids(self) -> set[str]:
        """Of all the characters and tables that it is about, and more besides."""
        holders = {changed["holder"] for entry in self.entries for changed in entry.changes}
        rows = {changed["id"] for entry in self.entries for changed in entry.changes}
        return holders | rows | {entry.character_id for entry in self.entries if entry.character_id}

    def changed(self, row_id: str) -> bool:
        return any(changed["id"] == row_id for entry in self.entries for changed in entry.changes)


ALL_NEW = News([], everything=True)
# The news, as `News.about` names it, after which a page counts again what waits on its reader. Each game adds its own.
WAITED_ON = {
    f"sheets.character.{field}" for field in ("status", "owner_id", "archived", "table_id", "npc", "hidden", "offered")
}


@dataclass(frozen=True)
class Reader:
    """Whom a page is rendered for. The stream renders too, so this holds all that is needed of a request."""

    user: User
    # The base of links meant for other people.
    address: str
    # The fields of the page's tray, if they came with a click.
    tray: QueryDict | None = None
    # The id of the lazy dialog that is being opened, if any.
    dialog: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        tray = request.headers.get("Stepdice-Tray")
        return cls(user_of(request), public_address(request), None if tray is None else QueryDict(tray))


# Renders the parts of a subject's page that the news changed. Each is one element with an id.
Parts = Callable[[Reader, Any, News], Iterable[str]]


@dataclass(frozen=True)
class Page:
    name: str
    kind: Kind
    parts: Parts
    has_log: bool


PAGES: dict[str, Page] = {}


def live_page(name: str, kind: Kind, *, has_log: bool = True) -> Callable[[Parts], Parts]:
    def register(parts: Parts) -> Parts:
        PAGES[name] = Page(name, kind, parts, has_log)
        return parts

    return register
