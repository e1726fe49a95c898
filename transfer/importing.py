"""Previewing a file, and importing it whole or not at all."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.library import invariants as library
from campaigns.library.items import filed_item, library_of
from campaigns.library.models import LibraryItem
from campaigns.selectors import find_campaign
from core.files.processes import in_child
from core.files.queueing import Sender
from core.ids import could_be_id
from core.refusals import Refused, invalid, not_found
from sheets.creation import add_character, check_room
from sheets.models import Character, Portrait
from sheets.subjects import concern
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, open_table, tables_of
from tables.wording import line
from tables.write import entry_with_key, perform
from transfer.rehearsal import ROUTE, Describe, Made, Planned, Rehearsed, Upload, rehearse
from transfer.rows import Stored, insert_rows, setting_for
from transfer.staging import Staging


@dataclass(frozen=True)
class Imported:
    made: Made
    answer: Any
    # The key had been used: `made` is the first import's, and `answer` describes nothing that was stored.
    repeated: bool


class ImportOutcome(serializers.Serializer):
    characters = serializers.ListField(child=serializers.CharField(), help_text="The new characters' ids.")
    campaigns = serializers.ListField(child=serializers.CharField(), help_text="The new campaigns' ids.")


def destination(user: User, campaign_id: str | None) -> Table | None:
    """The campaign that imported characters are to join, if any."""
    if not campaign_id:
        return None
    if not could_be_id(campaign_id):
        raise not_found()
    return find_campaign(user, campaign_id)


def preview(upload: Upload, describe: Describe, sender: Sender) -> Any:
    """The answer that importing would get, or its refusal. It only reads the database. Call it in a turn."""
    into = destination(upload.user, upload.into_id)
    setting = setting_for(upload.user, into)
    rehearsed = in_child(rehearse, upload, setting, describe, False, hear=lambda _percent: sender.check())
    if into:
        check_room(into, rehearsed.in_play)
    if new := _new_to_library(upload.user, rehearsed.library):
        library.check_room(library_of(upload.user).count() + len(new))
    return rehearsed.answer


def store(upload: Upload, describe: Describe, *, key: str | None, progress_key: str = "") -> Imported:
    """Call it in a turn of the queue."""
    into = destination(upload.user, upload.into_id)
    setting = setting_for(upload.user, into)
    if first := entry_with_key(upload.user, key):
        return Imported(_made_by(first), in_child(rehearse, upload, setting, describe, False).answer, repeated=True)
    staging = Staging(upload.user, progress_key)
    try:
        rehearsed = in_child(rehearse, upload, setting, describe, True, hear=staging.hear)

        def take_seats() -> str:
            insert_rows(rehearsed.last_rows)
            if rehearsed.made.campaign_ids:
                return rehearsed.made.campaign_ids[0]
            if not rehearsed.made.character_ids:
                # A library belongs to no table, but its import needs a log.
                spare = tables_of(upload.user).filter(shared=False, characters=None).first()
                return (spare or open_table(upload.user)).id
            return Character.objects.get(id=rehearsed.made.character_ids[0]).table_id

        data = {"rehearsed": rehearsed, "staging": staging, "setting": setting, "joins": into is not None}
        done = perform(import_file, user=upload.user, subject_id=into.id if into else take_seats, data=data, key=key)
    finally:
        staging.discard()
    return Imported(_made_by(done.entry), rehearsed.answer, repeated=not done.entries)


def _made_by(entry: Entry) -> Made:
    ids = outcome_of(entry, import_file.name)
    return Made(ids["characters"], ids["campaigns"])


def outcome_of(entry: Entry, action_name: str) -> Data:
    if entry.action != action_name:
        raise invalid(_("This idempotency key was used for another request."))
    return entry.outcome


@action(
    TABLES,
    "import",
    permission=Permission.MEMBER,
    input=Planned,
    outcome=ImportOutcome,
    words=line(gettext_lazy("%(actor)s imports a file.")),
    undoable=False,
    reached_by=ROUTE,
)
def import_file(change: Change, table: Table, data: Data) -> Data:
    """Closes an import, in the log of the first table that it reached. Only the importer sees the entry."""
    rehearsed: Rehearsed = data["rehearsed"]
    data["staging"].finish()
    if data["joins"] and rehearsed.made.character_ids:
        check_room(table, rehearsed.in_play)
        _add_rows(table, rehearsed.last_rows, data["setting"])
        _bring_characters(change, rehearsed.made.character_ids)
    for fields in _new_to_library(change.user, rehearsed.library):
        change.save(LibraryItem(owner=change.user, **fields))
    change.keep_private()
    return {"characters": rehearsed.made.character_ids, "campaigns": rehearsed.made.campaign_ids}


def _new_to_library(user: User, items: list[Data]) -> list[Data]:
    """An item that differs from one of its name is kept beside it."""
    known = [filed_item(item) for item in library_of(user)] if items else []
    return [item for item in items if item not in known]


def _add_rows(table: Table, rows: list[Stored], setting: list[Stored]) -> None:
    """What the characters bring, such as custom items. It was named and counted against the rows of the setting."""
    known = {values[0] for _model, values in setting}
    for model in {model for model, _values in rows}:
        if not known.issuperset(model._default_manager.filter(table=table.id).values_list("pk", flat=True)):
            raise Refused("unavailable", _("The campaign changed during the import. Please try again."))
    insert_rows(rows)


def _bring_characters(change: Change, ids: list[str]) -> None:
    characters = Character.objects.in_bulk(ids)
    waiting_id = characters[ids[0]].table_id
    for character in map(characters.__getitem__, ids):
        if character.hidden or character.offered or character.hireling or character.commandeered:
            change.require_gm()
        with change.aside(add_character) as adding:
            concern(adding, adding.save(character, table=change.table))
    Portrait.objects.filter(table=waiting_id).update(table=change.table)
    Table.objects.filter(id=waiting_id).delete()
