"""A roll as it stands now, from its first throw to its keeping."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q
from django.utils.translation import gettext as _

from tables import log
from tables.models import Entry
from tables.registry import action_of
from tables.rights import Permission
from tables.rolls import Told, earlier_id, told

# One of these in a name or a reason would turn the rest of the line round, and a 12 into a 21.
DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def first_throw(entry: Entry) -> Entry:
    """Only an earlier entry counts, since an imported one may name any."""
    while id := earlier_id(entry):
        if not (earlier := Entry.objects.filter(id=id, table=entry.table_id, sequence__lt=entry.sequence).first()):
            break
        earlier.table, entry = entry.table, earlier
    return entry


@dataclass
class Roll:
    first: Entry

    @cached_property
    def entries(self) -> list[Entry]:
        """Oldest first. Those that were undone are among them."""
        found = [self.first]
        if self.first.character_id:
            later = log.public(self.first.table).filter(character_id=self.first.character_id)
            for entry in found:
                follows = Q(outcome__amends=entry.id) | Q(outcome__continues__entry=entry.id)
                found += log.for_reading(later.filter(follows, sequence__gt=entry.sequence))
        return sorted(found, key=lambda entry: entry.sequence)

    @cached_property
    def latest(self) -> Entry:
        return next((entry for entry in reversed(self.entries) if not entry.undone), self.entries[-1])

    @cached_property
    def told(self) -> Told:
        found = told(self.latest)
        return replace(found, words=DIRECTIONS.sub("", found.words))

    @property
    def undone(self) -> bool:
        return self.first.undone

    @property
    def physical(self) -> bool:
        return any(entry.physical for entry in self.entries)

    @cached_property
    def set_aside(self) -> list[Entry]:
        """Its throws that no longer count: those that were thrown again, and those undone while the roll stood."""
        dice = self.latest.outcome.get("dice")
        throws = [entry for entry in self.entries if entry.thrown and entry is not self.latest]
        replaced = {repr(entry.outcome["dice"]): entry for entry in throws if entry.outcome["dice"] != dice}
        return [entry for entry in throws if entry in replaced.values() or (entry.undone and not self.undone)]

    @property
    def roller(self) -> str:
        action = action_of(self.first)
        if action.opposes:
            return _("Opposition")
        return self.first.character_name or (_("GM") if action.permission is Permission.GM else self.first.actor_name)
