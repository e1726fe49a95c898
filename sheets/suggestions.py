"""What the creation form is filled with at a campaign, so that its players do not all start as the same hero."""

from collections.abc import Sequence
from typing import TypeVar

from sheets.documents import starting_template
from sheets.games import Game
from sheets.models import StartingSheet
from sheets.selectors import seen_at
from tables.models import Role, Seat, Table
from tables.registry import Data

T = TypeVar("T")
# How many a game has. The first is its standard template.
SUGGESTIONS = 8


def redealt(values: Sequence[T], number: int) -> list[T]:
    """The same values in another order for each number, up to twice their count."""
    if not values:
        return []
    rounds, start = divmod(number, len(values))
    dealt = [*values[::-1]] if rounds % 2 else [*values]
    return dealt[-start:] + dealt[:-start]


def _preferred(table: Table, user_id: str) -> list[int]:
    """Each member has a number of their own, since forms are open at the same time. Next come those of nobody."""
    members = [seat.user_id for seat in sorted(table.rows(Seat), key=lambda seat: seat.role == Role.GM)]
    own = members.index(user_id)
    return [number % SUGGESTIONS for number in (own, *range(len(members), len(members) + SUGGESTIONS))]


def suggested_template(game: Game, table: Table, user_id: str) -> Data:
    """The GM's own starting sheet as it is, or else a form of the standard one that is like nobody at the table."""
    template = starting_template(game.key, table)
    if not table.shared or any(sheet.system == game.key for sheet in table.rows(StartingSheet)):
        return template
    present = [each for each in seen_at(table, user_id) if each.system == game.key]
    game.prefetch_documents(present)
    taken = {mark for each in present for mark in game.likeness(game.export(each))}
    numbers = _preferred(table, user_id)
    suggestions = (game.suggestion(template, number) for number in numbers)
    free = (each for each in suggestions if taken.isdisjoint(game.likeness(each)))
    return next(free, None) or game.suggestion(template, numbers[0])
