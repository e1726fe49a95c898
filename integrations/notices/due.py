"""Which turns someone is to be told of. The log is the outbox here too: each receiver keeps its place in it."""

from dataclasses import dataclass, field

from django.utils import timezone

from campaigns.waiting import find_beginnings, is_for, waits_at
from integrations.notices.models import Attention
from sheets.waiting import Wait
from tables.models import Seat, Table

# A burst is over when no turn has begun for this long. An open page has said by then that its reader saw it.
SETTLE_SECONDS = 10.0
# Turns that keep coming hold the first back for no longer.
MAX_DELAY_SECONDS = 60.0


@dataclass(frozen=True)
class Due:
    # The sequence that it accounts for.
    through: int
    # If above 0, a burst is going on: ask again in this many seconds.
    wait: float = 0
    # By user id, oldest first.
    turns: dict[str, list[Wait]] = field(default_factory=dict)


def due_at(table: Table, after: int, *, chat: bool = False, user_id: str | None = None) -> Due:
    """The turns that began after that sequence and still wait. For a `chat`, none that is secret."""
    seats = Seat.objects.filter(table=table.id, table__campaign__archived=False)
    seats = seats.filter(user__handles__isnull=False) if chat else seats.filter(user=user_id)
    roles = dict(seats.values_list("user", "role"))
    waits = [wait for wait in waits_at([table]) if not (chat and wait.secret)] if roles else []
    waits = [wait for wait in waits if any(is_for(wait, *member) for member in roles.items())]
    find_beginnings(table, waits, after=after)
    begun = sorted(((wait.began, wait) for wait in waits if wait.began), key=lambda pair: pair[0].sequence)
    if not begun:
        return Due(table.sequence)

    attention = {each.user_id: each for each in Attention.objects.filter(table=table.id)}
    turns: dict[str, list[Wait]] = {}
    ages = []
    for entry, wait in begun:
        for id, role in roles.items():
            own = attention.get(id, Attention())
            seen = max(own.seen.get(table.id, 0), own.seen.get(wait.subject.id, 0))
            if is_for(wait, id, role) and not own.muted and entry.actor_id != id and entry.sequence > seen:
                ages.append((timezone.now() - entry.created).total_seconds())
                # One that began since the table was read belongs to the next notice.
                if entry.sequence <= table.sequence:
                    turns.setdefault(id, []).append(wait)
    if ages and (pause := min(SETTLE_SECONDS - ages[-1], MAX_DELAY_SECONDS - ages[0])) > 0:
        return Due(after, pause)
    return Due(table.sequence, turns=turns)
