"""What a game may ask about a table's sessions, which an app above this one keeps."""

from collections.abc import Callable

from tables.models import Table

# Each gives the sequence at which the table's running session began, if one is running.
SESSION_STARTS: list[Callable[[Table], int | None]] = []


def is_in_running_session(table: Table, sequence: int) -> bool:
    """Whether the entry of that number belongs to a session that has not ended."""
    return any((first := start_of(table)) is not None and first <= sequence for start_of in SESSION_STARTS)
