"""A roll as it stands now, from its first throw to its keeping, and its place among its roller's others."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from tables import log
from tables.models import Audience, Entry
from tables.registry import ACTIONS, action_of
from tables.rights import Permission
from tables.rolls import Told, earlier_id, told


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
        return told(self.latest)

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

    def others(self) -> dict[str, int]:
        """How many rolls came `before` it and `since`, undone or not.

        A secret one is left out: a count would give it away, and it can never be the one that is shown.
        """
        rolls = self._rollers_entries().filter(thrown=True, audience=Audience.TABLE)
        return rolls.exclude(outcome__has_any_keys=["continues", "amends"]).aggregate(
            before=Count("id", filter=Q(created__lt=self.first.created)),
            since=Count("id", filter=Q(created__gt=self.first.created)),
        )

    def _rollers_entries(self) -> QuerySet[Entry]:
        first, opposes = self.first, action_of(self.first).opposes
        entries = Entry.objects.filter(
            action__in={a.name for a in ACTIONS.values() if a.shows and a.opposes == opposes}
        )
        if opposes:
            return entries.filter(table=first.table_id)
        if first.character_id:
            # At any table, or leaving a campaign would start the count afresh.
            return entries.filter(character_id=first.character_id)
        return entries.filter(table=first.table_id, character_id="", actor=first.actor_id)
