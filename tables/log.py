"""Reading the log: what a viewer may see of it, and its words."""

from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q, QuerySet

from accounts.models import User
from tables.models import Audience, Entry, Role, Table
from tables.registry import action_of

WORD_COLUMNS = {language: f"words_{language}" for language, _name in settings.LANGUAGES}
# What no reader is shown.
UNREAD = ("changes", *WORD_COLUMNS.values())


class BriefEntry(NamedTuple):
    """What a summary reads of an entry. It reads hundreds, and building each as a model would take longest."""

    id: str
    kind: str
    action: str
    actor_name: str
    character_id: str
    character_name: str
    thrown: bool
    outcome: dict[str, Any]

    @property
    def name(self) -> str:
        return self.character_name or self.actor_name


def visible(user: User, table: Table) -> QuerySet[Entry]:
    """The entries that the user may see, of a table loaded for them."""
    audiences = [Audience.TABLE, Audience.SECRET] if table.role == Role.GM else [Audience.TABLE]
    return Entry.objects.filter(Q(audience__in=audiences) | Q(confidant_id=user.id), table=table.id)


def public(table: Table) -> QuerySet[Entry]:
    """The entries that every member may see, for a reader with no seat, such as a webhook."""
    return Entry.objects.filter(table=table.id, audience=Audience.TABLE)


def concerning(entries: QuerySet[Entry], character_id: str) -> QuerySet[Entry]:
    return entries.filter(Q(character_id=character_id) | Q(touched__contains=character_id))


def for_reading(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.defer(*UNREAD)


def words(entry: Entry) -> str:
    return str(action_of(entry).words(entry))


def item_words(entry: Entry) -> str:
    """Its words where it stands for the entry that it continues too, and has its prose beneath."""
    action = action_of(entry)
    return str((action.item_words or action.words)(entry))


def continued(entry: Entry) -> dict[str, Any]:
    """The earlier half of its item, as the `entry`'s id and whether it was `physical`. Empty if it has none."""
    earlier = entry.outcome.get("continues")
    return earlier if isinstance(earlier, dict) and isinstance(earlier.get("entry"), str) else {}


def prose(entry: Entry) -> str:
    """What someone wrote in it, as Markdown."""
    field = action_of(entry).prose
    return str(entry.outcome.get(field) or "") if field else ""


def quoted(entry: Entry | BriefEntry) -> dict[str, Any]:
    """What an undo or a summary keeps of an entry, to word it without another read."""
    return {name: getattr(entry, name) for name in ("kind", "action", "actor_name", "character_name", "outcome")}


def quoted_words(kept: dict[str, Any]) -> str:
    return words(Entry(**kept))


def entry_document(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "sequence": entry.sequence,
        "created": entry.created.isoformat(),
        "action": entry.action,
        "actor": entry.actor_name,
        "actor_id": entry.actor_id,
        "character": entry.character_id or None,
        "character_name": entry.character_name or None,
        "physical": entry.physical,
        "secret": entry.secret,
        "undone": entry.undone,
        "outcome": entry.outcome,
        "text": words(entry),
    }
