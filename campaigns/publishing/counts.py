"""A roll's place among its roller's others, so that nobody can show only the best."""

from collections.abc import Collection

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet

from campaigns.publishing.models import ErasedRolls
from sheets.models import Character
from tables.models import Audience, Entry
from tables.registry import ACTIONS, action_of


def _rolls(*, opposes: bool) -> QuerySet[Entry]:
    """First throws, undone or not. A count would give a secret one away, and it can never be the one that is shown."""
    names = {each.name for each in ACTIONS.values() if each.shows and each.opposes == opposes}
    throws = Entry.objects.filter(action__in=names, thrown=True, audience=Audience.TABLE)
    return throws.exclude(outcome__has_any_keys=["continues", "amends"])


def _around(first: Entry, rolls: QuerySet[Entry]) -> dict[str, int]:
    return rolls.aggregate(
        before=Count("id", filter=Q(created__lt=first.created)),
        since=Count("id", filter=Q(created__gt=first.created)),
    )


def other_rolls(first: Entry) -> dict[str, int]:
    """How many came `before` it and `since`."""
    if action_of(first).opposes:
        return _around(first, _rolls(opposes=True).filter(table=first.table_id))
    rolls = _rolls(opposes=False).filter(character_id=first.character_id)
    if not first.character_id:
        return _around(first, rolls.filter(table=first.table_id, actor=first.actor_id))
    # At any table, or leaving a campaign would start the count afresh.
    counts = _around(first, rolls)
    for erased in ErasedRolls.objects.filter(character=first.character_id):
        counts["before" if erased.last < first.created else "since"] += erased.count
    return counts


def keep_counts(table_ids: Collection[str]) -> None:
    """For tables about to be deleted. A character could otherwise roll in a campaign made for the purpose."""
    staying = Character.objects.filter(id=OuterRef("character_id")).exclude(table__in=table_ids)
    rolls = _rolls(opposes=False).filter(Exists(staying), table__in=table_ids)
    counts = rolls.values("character_id").annotate(count=Count("id"), last=Max("created"))
    ErasedRolls.objects.bulk_create(ErasedRolls(**each) for each in counts)
