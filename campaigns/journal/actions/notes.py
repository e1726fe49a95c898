"""Members' notes in the journal."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.journal.actions.sessions import OneSession, SessionOutcome
from campaigns.journal.models import Note
from campaigns.journal.selectors import session_numbered
from campaigns.selectors import require_shared
from core import limits
from core.inputs import BasedOn, Input, Reference, Text, check_based_on
from core.refusals import forbidden, invalid
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class NoteText(Input):
    text = Text(max_length=limits.MESSAGE, allow_blank=False, label=gettext_lazy("Note"), help_text="Markdown.")


class NewNoteInput(OneSession, NoteText):
    pass


class JournalNoteOutcome(SessionOutcome):
    note = serializers.CharField(help_text="Its id.")


NOTE = {"permission": Permission.MEMBER, "outcome": JournalNoteOutcome}


@action(
    TABLES,
    "add-journal-note",
    input=NewNoteInput,
    words=line(gettext_lazy("%(actor)s adds to the journal of session %(number)s.")),
    **NOTE,
)
def add_note(change: Change, table: Table, data: Data) -> Data:
    """Adds to a session's page of the journal, for every member to read."""
    session, user = session_numbered(table, data.get("session")), change.user
    note = change.save(Note(table=table, session=session, author_id=user.id, author_name=user.name, text=data["text"]))
    return {"number": session.number, "note": note.id}


class OneNote(Input):
    note = Reference(help_text="Its id.")


def _note(table: Table, data: Data) -> Note:
    require_shared(table)
    if note := Note.objects.filter(table=table.id, id=data["note"]).select_related("session").first():
        return note
    raise invalid(_("There is no such note in this journal."))


class NoteEditInput(OneNote, NoteText):
    based_on = BasedOn()


@action(
    TABLES,
    "edit-journal-note",
    input=NoteEditInput,
    words=line(gettext_lazy("%(actor)s changes a note on session %(number)s.")),
    refusals=("edit_conflict",),
    **NOTE,
)
def edit_note(change: Change, table: Table, data: Data) -> Data:
    """Changes one of the caller's own notes."""
    note = _note(table, data)
    if note.author_id != change.user.id:
        raise forbidden(_("Only whoever wrote a note can change it."))
    check_based_on(data, text=note.text)
    change.save(note, text=data["text"])
    return {"number": note.session.number, "note": note.id}


@action(
    TABLES,
    "remove-journal-note",
    input=OneNote,
    words=line(gettext_lazy("%(actor)s removes a note on session %(number)s.")),
    **NOTE,
)
def remove_note(change: Change, table: Table, data: Data) -> Data:
    """Removes one of the caller's own notes. A GM may remove anyone's."""
    note = _note(table, data)
    if note.author_id != change.user.id:
        change.require_gm()
    change.delete(note)
    return {"number": note.session.number, "note": note.id}
