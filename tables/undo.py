"""Undo puts stored values back. Inverse moves would not do: d12 stress becomes trauma, and a d4 supply vanishes."""

from typing import Any

from django.apps import apps
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User
from core.refusals import Refused, forbidden, not_found, word
from dice.services import Refusal
from tables import log
from tables.change import Change
from tables.models import Entry, Role
from tables.overlap import in_the_way
from tables.registry import KINDS, Data, Kind, action, action_of
from tables.rights import Permission, seated


class Entries(Kind):
    name = "entries"

    def table_id(self, id: str) -> QuerySet:
        return Entry.objects.filter(id=id).values("table_id")

    def find(self, user: User, id: str) -> Entry:
        entries = Entry.objects.filter(id=id, **seated(user, "table__")).select_related("table")
        entry = entries.annotate(role=F("table__seats__role")).first()
        if entry is None or not entry.visible_to(user.id, entry.role):
            raise not_found()
        entry.table.role = entry.role
        return entry


ENTRIES = Entries()


def offers_undo(entry: Entry, *, user: User, role: str) -> bool:
    """Whether a log line gets an Undo button."""
    if entry.undone or not entry.undoable:
        return False
    if action_of(entry).owner_undoes:
        return entry.actor_id == user.id and action_of(entry).permission is Permission.OWNER
    return role == Role.GM or (
        entry.actor_id == user.id and not entry.thrown and action_of(entry).permission is not Permission.GM
    )


class UndoOutcome(serializers.Serializer):
    entry = serializers.CharField(help_text="The id of the entry that was undone.")
    undid = serializers.DictField(help_text="Its action, names and outcome.")


def _words(entry: Entry) -> str:
    undone = log.quoted_words(entry.outcome["undid"])
    return _("%(actor)s undoes: %(line)s") % {"actor": entry.actor_name, "line": undone}


@action(
    ENTRIES,
    "undo",
    permission=Permission.MEMBER,
    words=_words,
    outcome=UndoOutcome,
    refusals=("later_changes", "already_undone", "cannot_undo"),
    undoable=False,
)
def undo(change: Change, entry: Entry, data: Data) -> Data:
    """Restores what an entry changed. For its actor or the GM; if dice were thrown, for the GM."""
    _authorise(change, entry)
    if entry.undone:
        raise Refused("already_undone", _("This has already been undone."))
    if not entry.undoable:
        raise Refused("cannot_undo", _("This cannot be undone."))
    if later := next(in_the_way(entry), None):
        raise _blocked_by(change, later)
    try:
        with transaction.atomic():
            for changed in reversed(entry.changes):
                _restore(change, changed)
    except IntegrityError:
        # Something newer has taken the name that the row had.
        raise _later_changes() from None
    try:
        change.check_invariants(change.table)
    except Refusal as broken:
        message = _("This cannot be undone as things stand. %(reason)s") % {"reason": word(broken)}
        raise Refused("later_changes", message) from None
    entry.undone = True
    entry.save(update_fields=["undone"])
    change.about(entry.character_id, entry.character_name)
    change.touched.update(entry.touched.split())
    change.entry.audience, change.entry.confidant_id = entry.audience, entry.confidant_id
    return {"entry": entry.id, "undid": log.quoted(entry)}


def _authorise(change: Change, entry: Entry) -> None:
    if action_of(entry).owner_undoes:
        if not _owns(change.user, entry):
            raise forbidden(_("Only the character's own player can undo this."))
    elif not change.by_gm:
        if entry.actor_id != change.user.id:
            raise forbidden(_("Only whoever did this, or the GM, can undo it."))
        if action_of(entry).permission is Permission.GM:
            change.require_gm()
        if action_of(entry).permission is not Permission.MEMBER and not (
            _may_repeat(change.user, entry) or _gave(change.user, entry)
        ):
            raise forbidden(_("Only the character's player or the GM can do this."))
        if entry.thrown:
            raise forbidden(_("Dice were thrown, so only the GM can undo this."))


def _owns(user: User, entry: Entry) -> bool:
    kind = KINDS[entry.kind]
    try:
        return kind.owns(user, kind.find(user, entry.character_id))
    except Refusal:
        return False


def _may_repeat(user: User, entry: Entry) -> bool:
    try:
        return not action_of(entry).refusal_for(user, KINDS[entry.kind].find(user, entry.character_id))
    except Refusal:
        return False


def _gave(user: User, entry: Entry) -> bool:
    return any((changed["before"] or {}).get("owner_id") == user.id for changed in entry.changes)


def _blocked_by(change: Change, later: Entry) -> Refused:
    if not later.visible_to(change.user.id, change.table.role):
        return Refused("later_changes", _("Something later, which only the GM can see, changed the same thing."))
    if later.undoable:
        message = _("A later entry changed the same thing. Undo it first: %(line)s")
    else:
        message = _("A later entry changed the same thing, and cannot be undone: %(line)s")
    return Refused("later_changes", message % {"line": log.words(later)}, blocked_by=later.id)


def _later_changes() -> Refused:
    return Refused("later_changes", _("Something later changed the same thing. Undo that first."))


def _restore(change: Change, changed: dict[str, Any]) -> None:
    model = apps.get_model(changed["model"])
    fields = {field.attname: field for field in model._meta.concrete_fields}
    # A field that a later version dropped has nothing to be restored into.
    before = {name: fields[name].to_python(v) for name, v in (changed["before"] or {}).items() if name in fields}
    if changed["after"] is None:
        change.save(model(id=changed["id"], **before))
        return
    row = model.objects.filter(id=changed["id"]).first()
    if row is None:
        raise _later_changes()
    if changed["before"] is None:
        change.delete(row)
    else:
        change.save(row, **before)
