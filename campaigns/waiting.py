"""What waits on whom, across games and campaigns, and since when."""

from collections.abc import Sequence
from functools import reduce
from operator import attrgetter, or_

from django.db.models import Q, QuerySet

from accounts.models import User
from campaigns.selectors import running_campaigns_of
from sheets.games import GAMES
from sheets.models import Character
from sheets.selectors import with_sheets
from sheets.waiting import Wait
from tables.models import Entry, Role, Table

# The log is read backwards, this many entries at first and then four times as many each time.
FIRST_STRETCH = 64


def waits_at(tables: Sequence[Table]) -> list[Wait]:
    """For every member, the secret ones too."""
    by_id = {table.id: table for table in tables}
    for table in tables:
        table.character_list = []  # type: ignore[attr-defined]
    for character in with_sheets(Character.objects.filter(table__in=by_id, archived=False)).defer("notes"):
        character.table = by_id[character.table_id]
        character.table.character_list.append(character)  # type: ignore[attr-defined]
    return [wait for game in GAMES.values() for wait in game.waits(tables)]


def is_for(wait: Wait, user_id: str, role: str) -> bool:
    return role == Role.GM if wait.for_gms or wait.character is None else wait.character.owner_id == user_id


def waits_on(user: User, tables: Sequence[Table] | None = None) -> list[Wait]:
    """`tables` are the user's running campaigns, if they are in hand."""
    if tables is None:
        tables = list(running_campaigns_of(user))
    return [wait for wait in waits_at(tables) if is_for(wait, user.id, wait.table.role)]


def oldest_first(waits: list[Wait]) -> list[Wait]:
    for table in {wait.table for wait in waits}:
        find_beginnings(table, [wait for wait in waits if wait.table == table])
    return sorted(waits, key=attrgetter("since"))


def find_beginnings(table: Table, waits: list[Wait], *, after: int = 0) -> None:
    """Sets `began` on those that began after that sequence."""
    entries = table.entries.only("table", "sequence", "created", "actor", "changes").order_by("-sequence")
    _find_by_rows(entries, waits, top=table.sequence, after=after)
    for condition in {wait.or_by for wait in waits if wait.or_by}:
        found = [(wait, wait.began.sequence if wait.began else after) for wait in waits if wait.or_by == condition]
        entry = entries.filter(condition, sequence__gt=min(sequence for _wait, sequence in found)).first()
        for wait, sequence in found:
            if entry and entry.sequence > sequence:
                wait.began = entry


def _find_by_rows(entries: QuerySet[Entry], waits: list[Wait], *, top: int, after: int) -> None:
    bottom, stretch = top, FIRST_STRETCH
    while waits and bottom > after:
        # A sheet's rows touch their character.
        scopes = {scope for wait in waits for scope in (*wait.begins, (wait.character or wait.table).id)}
        touching = reduce(or_, (Q(touched__contains=scope) for scope in scopes))
        bottom, stretch = max(bottom - stretch, after), stretch * 4
        for entry in entries.filter(touching, sequence__gt=bottom):
            for wait in waits:
                if wait.began is None and wait.is_begun_by(entry):
                    wait.began = entry
        # The first stretch has no top, since the rows may be newer than the table that they were read for.
        entries, waits = entries.filter(sequence__lte=bottom), [wait for wait in waits if wait.began is None]
