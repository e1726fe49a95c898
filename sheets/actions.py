"""What can be done to a character of any game."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core import limits
from core.inputs import BasedOn, Input, Name, Text, check_based_on, validated
from core.refusals import Refused
from sheets.creation import add_character, check_room, create_character
from sheets.documents import export_document, serializer_for
from sheets.games import games_for
from sheets.models import Character, PrivateNote
from sheets.selectors import private_note
from sheets.subjects import CHARACTERS, concern
from tables.change import Change
from tables.models import Entry
from tables.registry import Data, action
from tables.rights import Permission, find_table, open_table
from tables.wording import line


class EditInput(Input):
    name = Name(required=False)
    notes = Text(max_length=limits.NOTES, required=False, label=gettext_lazy("Notes"))
    based_on = BasedOn()


class EditOutcome(serializers.Serializer):
    renamed = serializers.CharField(required=False, help_text="The new name.")


def _edit_words(entry: Entry) -> str:
    if "renamed" in entry.outcome:
        return _("%(name)s is now called %(renamed)s.") % {"name": entry.name, **entry.outcome}
    return _("%(name)s: the notes are edited.") % {"name": entry.name}


@action(
    CHARACTERS,
    "edit",
    permission=Permission.PLAYERS,
    input=EditInput,
    outcome=EditOutcome,
    words=_edit_words,
    refusals=("edit_conflict",),
)
def edit(change: Change, character: Character, data: Data) -> Data:
    """Changes the name or the notes."""
    check_based_on(data, name=character.name, notes=character.notes)
    renamed = data.get("name", character.name) != character.name
    change.save(character, **{field: data[field] for field in ("name", "notes") if field in data})
    return {"renamed": character.name} if renamed else {}


class NoteInput(Input):
    text = Text(max_length=limits.NOTES, label=gettext_lazy("Private notes"))
    based_on = BasedOn()


@action(
    CHARACTERS,
    "private-note",
    permission=Permission.MEMBER,
    input=NoteInput,
    words=line(gettext_lazy("%(name)s: your private notes are saved.")),
    refusals=("edit_conflict",),
)
def write_private_note(change: Change, character: Character, data: Data) -> None:
    """Sets the caller's own notes on a character. Nobody else sees them, or the entry."""
    note = private_note(character, change.user.id) or PrivateNote(character=character, author_id=change.user.id)
    check_based_on(data, text=note.text)
    change.keep_private()
    change.save(note, text=data["text"])


@action(CHARACTERS, "archive", words=line(gettext_lazy("%(name)s is archived.")))
def archive(change: Change, character: Character, data: Data) -> None:
    """Puts a character away. It can be read and restored, but not played."""
    for game in games_for(character.system):
        game.leave_play(change, character)
    change.save(character, archived=True)


@action(
    CHARACTERS,
    "restore",
    words=line(gettext_lazy("%(name)s is back from the archive.")),
    refusals=("not_archived",),
    when_archived=True,
)
def restore(change: Change, character: Character, data: Data) -> None:
    """Brings a character back from the archive."""
    if not character.archived:
        raise Refused("not_archived", _("This character is not archived."))
    check_room(character.table)
    change.save(character, archived=False)


class DuplicateOutcome(serializers.Serializer):
    copy = serializers.CharField(help_text="The new character's id.")


@action(
    CHARACTERS,
    "duplicate",
    outcome=DuplicateOutcome,
    words=line(gettext_lazy("%(name)s is copied.")),
    undoable=False,
    when_archived=True,
    goes_to=lambda entry: Character(id=entry.outcome["copy"]).get_absolute_url(),
)
def duplicate(change: Change, character: Character, data: Data) -> Data:
    """Makes the caller a copy: in the same campaign, or outside any like the original."""
    mark = _("(copy)")
    document = export_document(character) | {"name": f"{character.name[: limits.NAME - len(mark) - 1]} {mark}"}
    table = change.table if change.table.shared else find_table(change.user, open_table(change.user).id)
    # The original is as it was, so what was done to it can still be undone.
    change.touched.clear()
    with change.aside(add_character, table) as adding:
        copy = create_character(
            adding,
            validated(serializer_for(character.system, "export"), document),
            hidden=character.hidden,
            portrait_id=character.portrait_id,
        )
        for game in games_for(character.system):
            game.copy(adding, character, copy)
        concern(adding, copy)
    return {"copy": copy.id}
