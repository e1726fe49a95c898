"""What goes with a seat: its characters, and the secrets that the GMs know already.

Private notes and their lines stay with the old guest, since a GM could open the link in another browser. So does what
the guest wrote and did: the newcomer can neither edit nor undo it.
"""

from django.apps import apps
from django.db.models import TextField
from django.db.models.functions import Cast

from campaigns.selectors import Member
from sheets.models import Character, SheetRow
from sheets.selectors import everyone_at
from tables.change import Change
from tables.models import Audience, Entry

CONFIDANT = "confidant_id"


def hand_over_seat(change: Change, member: Member) -> None:
    table, old, new = change.table, member.user.id, change.user.id
    for character in everyone_at(table):
        if character.owner_id == old:
            change.save(character, owner_id=new)
    for field in ("player", "importer"):
        Character.objects.filter(table=table.id, **{field: old}).update(**{field: new})
    _confide(table.id, old, new)
    # The link goes with it.
    change.delete(member.seat)


def _confide(table_id: str, old: str, new: str) -> None:
    """A secret roll can be read, and an open one settled, by whoever now plays the character."""
    entries = Entry.objects.filter(table=table_id)
    entries.filter(audience=Audience.SECRET, confidant_id=old).update(confidant_id=new)
    for model in apps.get_models():
        if issubclass(model, SheetRow) and any(field.name == CONFIDANT for field in model._meta.concrete_fields):
            model._default_manager.filter(**{"character__table": table_id, CONFIDANT: old}).update(**{CONFIDANT: new})
    # A GM's undo puts stored values back.
    for entry in entries.alias(text=Cast("changes", TextField())).filter(undoable=True, text__contains=old):
        for values in (changed[side] for changed in entry.changes for side in ("before", "after")):
            if values and values.get(CONFIDANT) == old:
                values[CONFIDANT] = new
        entry.save(update_fields=["changes"])
