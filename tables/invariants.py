"""What must hold after every write, by whatever route: an action, an undo, an import, a sign-in or a departure.

Each app declares its own in an `invariants` module. One runs only when a row that it watches was written, so an
ordinary click pays nothing. It refuses the write, ends an access whose reason is gone, or notes whose a row is.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from core.refusals import Refused
from tables.models import Role, Seat, Table
from tables.registry import Data
from tables.rows import Row


@dataclass(frozen=True)
class Write:
    action: str
    actor_id: str
    row: Any
    # The fields that changed. None for a row that did not exist, or does not any more.
    before: Data | None
    after: Data | None

    def affects(self, fields: Collection[str]) -> bool:
        return self.before is None or self.after is None or not self.after.keys().isdisjoint(fields)

    def sets(self, field: str, value: object) -> bool:
        return self.after is not None and field in self.after and self.after[field] == value


Check = Callable[[Table, list[Write]], None]
INVARIANTS: list[tuple[type[Row], tuple[str, ...], Check]] = []


def invariant(model: type[Row], *fields: str) -> Callable[[Check], Check]:
    """Declares `check(table, writes)`, for the writes that make or delete such a row or change one of the fields.

    They run in the order of their declaration. What the table has loaded may be stale, so a check reads afresh.
    """

    def register(check: Check) -> Check:
        INVARIANTS.append((model, fields, check))
        return check

    return register


def watched(write: Write) -> bool:
    return any(isinstance(write.row, model) and write.affects(fields) for model, fields, _check in INVARIANTS)


def enforce(table: Table, unchecked: list[Write]) -> None:
    for model, fields, check in INVARIANTS:
        if writes := [write for write in unchecked if isinstance(write.row, model) and write.affects(fields)]:
            check(table, writes)


def needs_a_gm() -> Refused:
    return Refused("last_gm", _("A campaign needs a GM. Make someone else a GM first."))


@invariant(Seat, "role")
def a_table_has_a_gm(table: Table, writes: list[Write]) -> None:
    if not Seat.objects.filter(table=table.id, role=Role.GM).exists():
        raise needs_a_gm()
