"""What holds for a campaign after every write."""

from integrations.webhooks.makers import stop_orphaned
from tables.invariants import Write, invariant
from tables.models import Seat, Table


@invariant(Seat, "role", "user_id")
def a_webhook_stops_with_its_maker(table: Table, writes: list[Write]) -> None:
    stop_orphaned(table.id)
