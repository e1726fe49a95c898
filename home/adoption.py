"""A guest who signs in to an account brings everything along."""

import json

from django.apps import apps
from django.db.models import Q, TextField, Value
from django.db.models.functions import Cast, Replace
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.devices import sign_out_everywhere
from accounts.models import Device, Token, User
from core import limits
from core.inputs import Input, Reference
from core.refusals import invalid
from integrations.notices.models import Attention, Handles
from integrations.webhooks.models import Webhook
from sheets.invariants import ADOPTION
from sheets.models import Character, PrivateNote
from sheets.selectors import visible_characters
from tables.change import Change
from tables.models import Entry, Role, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.transactions import atomic_with_retry, lock_user
from tables.write import perform


class Heir(Input):
    user = Reference()


class Adopted(serializers.Serializer):
    account = serializers.CharField(help_text="The account's name.")


def _words(entry: Entry) -> str:
    return _("%(actor)s signs in as %(account)s.") % {"actor": entry.actor_name, **entry.outcome}


@action(
    TABLES,
    ADOPTION,
    permission=Permission.MEMBER,
    input=Heir,
    outcome=Adopted,
    words=_words,
    undoable=False,
    reached_by="Signing in as a guest",
)
def hand_over(change: Change, table: Table, data: Data) -> Data:
    """Gives a guest's seat and characters to the account that they signed in to."""
    guest, user = change.user, get_object_or_404(User, id=data["user"])
    seats = {seat.user_id: seat for seat in table.seats.all()}
    if user.id in seats:
        if change.by_gm:
            change.save(seats[user.id], role=Role.GM)
        change.delete(seats[guest.id])
        # What rested on the guest's seat rests on the account's.
        resting = Entry.objects.filter(table=table.id, touched__contains=seats[guest.id].id)
        resting.update(touched=Replace("touched", Value(seats[guest.id].id), Value(seats[user.id].id)))
    else:
        change.save(seats[guest.id], user_id=user.id)
    for character in Character.objects.filter(table=table.id, owner=guest.id):
        change.save(character, owner_id=user.id)
    Character.objects.filter(table=table.id, sharer=guest.id).update(sharer=user.id)
    Character.objects.filter(table=table.id, player=guest.id).update(player=user.id)
    Webhook.objects.filter(table=table.id, maker=guest.id).update(maker=user.id)
    # The same person holds the same things, so what they did before can still be undone.
    change.touched.clear()
    return {"account": user.name}


@atomic_with_retry
def adopt(*, guest: User, user: User, device: Device | None = None) -> None:
    """Of the guest's devices, only the one that is signing in becomes the account's."""
    table_ids = lock_user(guest.id)
    _join_notes(guest, user)
    for table_id in table_ids:
        perform(hand_over, user=guest, subject_id=table_id, data={"user": user.id})
    _rewrite_log(guest, user, table_ids)
    # Whoever had this browser before must not gain a key to the account.
    Token.objects.filter(user=guest.id).delete()
    sign_out_everywhere(guest, but=device)
    _drop_doubled_settings(guest, user)
    _repoint(guest, user)
    User.objects.filter(id=guest.id).delete()


def _join_notes(guest: User, user: User) -> None:
    """A person has one private note on a character, so two become one."""
    notes = {note.character_id: note for note in PrivateNote.objects.filter(author=guest.id)}
    for kept in PrivateNote.objects.filter(author=user.id, character__in=notes):
        text = f"{kept.text}\n\n{notes[kept.character_id].text}".strip()
        # Only a note that the guest can still read is worth stopping for.
        if len(text) > limits.NOTES and (seen := visible_characters(guest).filter(id=kept.character_id).first()):
            message = _(
                "%(name)s: your private notes as a guest and those in your account are too long to be joined."
                " Shorten them, then sign in."
            )
            raise invalid(message % {"name": seen.name})
        kept.text = text[: limits.NOTES]
        kept.save(update_fields=["text"])
        # Undoing an earlier edit would wipe the other half.
        Entry.objects.filter(actor=user.id, touched=kept.id).update(undoable=False)
        notes[kept.character_id].delete()


def _rewrite_log(guest: User, user: User, table_ids: list[str]) -> None:
    acted = Entry.objects.filter(actor=guest.id)
    logs = Entry.objects.filter(Q(table__in=table_ids) | Q(table__in=acted.values("table")))
    # Undo puts stored values back, and must not put back a user who is gone.
    for entry in logs.alias(text=Cast("changes", TextField())).filter(text__contains=guest.id):
        entry.changes = json.loads(json.dumps(entry.changes).replace(guest.id, user.id))
        entry.save(update_fields=["changes"])
    logs.filter(confidant_id=guest.id).update(confidant_id=user.id)
    # An actor's idempotency keys are unique, and the account may have used the same ones.
    acted.update(actor=user.id, key=None)


def _drop_doubled_settings(guest: User, user: User) -> None:
    """A person has one of each, and the account's stands."""
    if Handles.objects.filter(user=user.id).exists():
        Handles.objects.filter(user=guest.id).delete()
    Attention.objects.filter(user=guest.id, table__in=Attention.objects.filter(user=user.id).values("table")).delete()


def _repoint(guest: User, user: User) -> None:
    """Whatever else names the guest, in any app: by a foreign key, or as the confidant of a secret."""
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if field.related_model is User or (field.name == "confidant_id" and model is not Entry):
                model._default_manager.filter(**{field.attname: guest.id}).update(**{field.attname: user.id})
