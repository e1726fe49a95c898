"""Making a roll's page, withdrawing it, and finding the roll that an address opens."""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.publishing.models import RollPage
from campaigns.publishing.rolls import Roll, first_throw
from core.refusals import Refused, forbidden, not_found
from sheets.models import Character
from tables.models import Entry, Role
from tables.rolls import is_on_record, is_roll, told
from tables.switches import PUBLIC_ROLLS
from tables.transactions import atomic_with_retry
from tables.undo import ENTRIES
from tables.write import find_locked

Precondition = Callable[[Entry], None] | None
REFUSALS = ("secret", "not_a_roll", "not_on_record", "archived", "public_rolls_off")


@atomic_with_retry
def publish(*, user: User, entry_id: str, precondition: Precondition = None) -> tuple[RollPage, Roll]:
    entry, first = _own_roll(user, entry_id, precondition)
    if refusal := _secret() if entry.secret else _why_closed(first):
        raise refusal
    page = RollPage.objects.filter(entry=first).first()
    # Anyone can write a file of perfect rolls.
    if is_roll(first) and not (page or is_on_record(first)):
        raise Refused("not_on_record", _("This roll was imported, or its record is erased, so it has no page."))
    if not (is_roll(first) and _has_dice(first)):
        raise Refused("not_a_roll", _("Only a roll of the dice can be shown to outsiders."))
    return page or RollPage.objects.create(entry=first), Roll(first)


@atomic_with_retry
def withdraw(*, user: User, entry_id: str, precondition: Precondition = None) -> None:
    _entry, first = _own_roll(user, entry_id, precondition)
    RollPage.objects.filter(entry=first).delete()


def find_published(code: str) -> Roll:
    page = RollPage.objects.filter(id=code).select_related("entry__table").first()
    if page is None or _why_closed(page.entry):
        raise not_found()
    return Roll(page.entry)


def link_to(page: RollPage, address: str) -> str:
    return address + reverse("roll-page", args=[page.id])


def _own_roll(user: User, entry_id: str, precondition: Precondition) -> tuple[Entry, Entry]:
    """The entry, and the first throw of its roll."""
    entry = find_locked(ENTRIES, user, entry_id)
    first = first_throw(entry)
    played = Character.objects.filter(id=first.character_id, owner=user.id)
    if not (entry.table.role == Role.GM or first.actor_id == user.id or played.exists()):
        raise forbidden(_("Only the roll's player or the GM can do this."))
    if precondition:
        precondition(entry)
    return entry, first


def _has_dice(entry: Entry) -> bool:
    """A group's static difficulty throws only dice that are each character's own, and those are not told."""
    return told(entry).outcome.get("dice") != []


def _secret() -> Refused:
    return Refused("secret", _("A secret roll, or a hidden character's, cannot be shown to outsiders."))


def _names_someone_hidden(first: Entry) -> bool:
    """One character's roll names nobody else. The party's may name anyone whose id it holds."""
    hidden = Character.objects.filter(hidden=True)
    if first.character_id:
        return hidden.filter(id=first.character_id).exists()
    return any(id in str(first.outcome) for id in hidden.filter(table=first.table_id).values_list("id", flat=True))


def _why_closed(first: Entry) -> Refused | None:
    """Asked at every reading, so that no route by which a character is hidden or deleted has to know of pages."""
    if first.secret or _names_someone_hidden(first):
        return _secret()
    if first.character_id and not Character.objects.filter(id=first.character_id, archived=False).exists():
        return Refused("archived", _("This roll's character is archived or deleted."))
    if not PUBLIC_ROLLS.on(first.table):
        return Refused("public_rolls_off", _("At this table, showing rolls to outsiders is switched off."))
    return None
