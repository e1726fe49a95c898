from django.db.models import Q

from campaigns.seat_links.models import SeatLink
from tables.invariants import Write, invariant
from tables.models import Role, Seat, Table


@invariant(Seat, "role", "user_id")
def a_link_ends_when_its_seat_changes_or_its_maker_steps_down(table: Table, writes: list[Write]) -> None:
    changed = Q(seat__in=[write.row.id for write in writes])
    SeatLink.objects.filter(changed | Q(maker__role=Role.PLAYER), seat__table=table.id).delete()
