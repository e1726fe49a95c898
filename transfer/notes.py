"""Bringing one's private notes from an export to a campaign that has moved."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from core import limits
from core.files.processes import Tell, in_child
from core.inputs import validated
from core.refusals import invalid
from dice.services import fold
from sheets.actions import write_private_note
from sheets.imports.text import line as one_line
from sheets.models import Character, PrivateNote
from sheets.selectors import private_note, seen_at, visible_characters
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.rows import prefetch_rows
from tables.wording import line
from tables.write import perform
from transfer.importing import destination, outcome_of
from transfer.planning import own_file
from transfer.rehearsal import ROUTE, Planned, Upload


@dataclass(frozen=True)
class FiledNote:
    name: str
    # An import keeps a character's date, so this finds one that has been renamed since.
    created: datetime | None
    text: str


@dataclass(frozen=True)
class Matched:
    user: User
    into: Table
    # Each character with the file's note on it.
    notes: list[tuple[Character, str]]
    warnings: list[str]


def matched(upload: Upload) -> Matched:
    user, into = upload.user, destination(upload.user, upload.into_id)
    if into is None:
        raise invalid(_("Choose the campaign that your notes are for."))
    filed = in_child(_filed_notes, upload.content)
    if not filed:
        raise invalid(_("This file holds no private notes. Only your own export holds yours."))
    characters = list(visible_characters(user).filter(table=into.id, archived=False))
    mine = dict(PrivateNote.objects.filter(character__table=into.id, author=user.id).values_list("character", "text"))
    by_date = {character.created: character for character in characters}
    by_name = {fold(character.name): character for character in characters}
    namesakes = Counter(fold(character.name) for character in characters) + Counter(fold(note.name) for note in filed)
    found, warnings = {}, []
    for note in filed:
        character = by_date.get(note.created) if note.created else None
        if character is None and namesakes[fold(note.name)] == 2:
            character = by_name.get(fold(note.name))
        if character is None or character.id in found:
            message = _("No single character in this campaign matches “%(name)s”, so that note is left out.")
            warnings.append(message % {"name": note.name})
        elif len(_joined(mine.get(character.id, ""), note.text)) > limits.NOTES:
            warnings.append(_("Your notes on “%(name)s” have no room for the file's.") % {"name": character.name})
        else:
            found[character.id] = character, note.text
    return Matched(user, into, list(found.values()), warnings)


def store_notes(found: Matched, *, key: str | None) -> None:
    done = perform(import_notes, user=found.user, subject_id=found.into.id, data={"notes": found.notes}, key=key)
    outcome_of(done.entry, import_notes.name)


@action(
    TABLES,
    "import-notes",
    permission=Permission.MEMBER,
    input=Planned,
    words=line(gettext_lazy("%(actor)s imports private notes from a file.")),
    undoable=False,
    reached_by=ROUTE,
)
def import_notes(change: Change, table: Table, data: Data) -> None:
    """Adds a file's private notes to the caller's own. Each is an entry that only they see, and can undo."""
    texts = {character.id: text for character, text in data["notes"]}
    characters = [each for each in seen_at(table, change.user.id) if each.id in texts]
    prefetch_rows(characters, PrivateNote)
    for character in characters:
        note = private_note(character, change.user.id)
        text = _joined(note.text if note else "", texts[character.id])
        change.first(write_private_note, character, validated(write_private_note.input, {"text": text}))
    change.keep_private()


def _joined(mine: str, filed: str) -> str:
    return mine if filed in mine else f"{mine}\n\n{filed}".strip()


def _filed_notes(tell: Tell, content: bytes) -> list[FiledNote]:
    file = own_file(content)
    return [
        FiledNote(one_line(each["sheet"].get("name"))[: limits.NAME], each.get("created"), each["private_note"])
        for part in (file, *file["campaigns"])
        for each in part["characters"]
        if each["private_note"]
    ]
