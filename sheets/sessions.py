"""What a game may ask about a table's sessions, which an app above this one keeps."""

from collections.abc import Callable
from typing import NamedTuple

from tables.models import Table

# Each gives the sequence at which the table's running session began, if one is running.
SESSION_STARTS: list[Callable[[Table], int | None]] = []
# Each gives the titles of the table's sessions, by id.
SESSION_TITLES: list[Callable[[Table], dict[str, str]]] = []


class EndedSession(NamedTuple):
    id: str
    number: int
    title: str


def session_titles(table: Table) -> dict[str, str]:
    """Read once for each copy of the table, since a whole party may ask."""
    if "session_titles" not in vars(table):
        vars(table)["session_titles"] = {id: title for read in SESSION_TITLES for id, title in read(table).items()}
    return vars(table)["session_titles"]


def is_in_running_session(table: Table, sequence: int) -> bool:
    """Whether the entry of that number belongs to a session that has not ended."""
    return any((first := start_of(table)) is not None and first <= sequence for start_of in SESSION_STARTS)
