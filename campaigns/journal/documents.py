"""Sessions as the API shows them and as a file keeps them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, DateTimeField, DictField, IntegerField

from accounts.models import User
from campaigns.journal.models import MAX_NOTES, MAX_SESSIONS, Note, Session
from campaigns.journal.selectors import running_session, sessions_of, with_notes
from campaigns.journal.summary import MAX_LINES, worded
from core import limits
from core.inputs import Input, Items, Name, Text
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class SummarySection(serializers.Serializer):
    key = CharField(help_text="Stable, such as `came` or `cortex/harm`.")
    title = CharField()
    lines = serializers.ListField(child=CharField(), help_text="In the caller's language.")


class JournalNote(serializers.Serializer):
    id = CharField()
    author = CharField(help_text="Their name at the time.")
    author_id = CharField(allow_null=True)
    created = DateTimeField()
    text = CharField()


class RunningSession(serializers.Serializer):
    number = IntegerField()
    started = DateTimeField()


class JournalSession(RunningSession):
    ended = DateTimeField(allow_null=True)
    first_sequence = IntegerField(help_text="Of the entry that starts it.")
    last_sequence = IntegerField(allow_null=True)
    title = CharField(allow_blank=True)
    recap = CharField(allow_blank=True)
    summary = SummarySection(many=True, help_text="Empty until it ends.")
    notes = JournalNote(many=True)


class JournalDetail(serializers.Serializer):
    session = RunningSession(allow_null=True)


def describe(table: Table) -> Data:
    session = running_session(table)
    return {"session": session and {"number": session.number, "started": session.started.isoformat()}}


def _texts(session: Session) -> Data:
    times = {"started": session.started.isoformat(), "ended": session.ended and session.ended.isoformat()}
    return {"number": session.number, **times, "title": session.title, "recap": session.recap}


def _written(note: Note) -> Data:
    return {"author": note.author_name, "created": note.created.isoformat(), "text": note.text}


def session_document(session: Session) -> Data:
    return _texts(session) | {
        "first_sequence": session.first,
        "last_sequence": session.last,
        "summary": worded(session.summary),
        "notes": [{"id": note.id, "author_id": note.author_id, **_written(note)} for note in session.notes.all()],
    }


class FiledNote(Input):
    author = CharField(max_length=limits.NAME)
    by_exporter = BooleanField(default=False)
    created = DateTimeField()
    text = Text(max_length=limits.MESSAGE)


class FiledSession(Input):
    number = IntegerField(min_value=1, max_value=MAX_SESSIONS)
    started = DateTimeField()
    ended = DateTimeField(allow_null=True, default=None)
    title = Name(allow_blank=True, default="")
    recap = Text(max_length=limits.MESSAGE, default="")
    summary = DictField(child=Items(child=DictField(), max_length=MAX_LINES), default=dict)
    notes = Items(child=FiledNote(), max_length=MAX_NOTES, default=list)

    def validate_summary(self, summary: Data) -> Data:
        try:
            for language, _name in settings.LANGUAGES:
                with translation.override(language):
                    worded(summary)
        except Exception:  # Facts of the wrong shape can fail in any way.
            raise serializers.ValidationError(_("This summary cannot be read.")) from None
        return summary


class FiledJournal(Input):
    sessions = Items(child=FiledSession(), max_length=MAX_SESSIONS, default=list)

    def validate_sessions(self, sessions: list[Data]) -> list[Data]:
        if any(one["number"] >= later["number"] or not one["ended"] for one, later in pairwise(sessions)):
            raise serializers.ValidationError(_("They must be in order, and only the last can be running."))
        return sessions


def export(table: Table, user: User) -> Data:
    """A campaign with no session gets no key."""
    sessions = [
        _texts(session)
        | {"summary": session.summary}
        | {"notes": [_written(note) | {"by_exporter": note.author_id == user.id} for note in session.notes.all()]}
        for session in with_notes(sessions_of(table))
    ]
    return {"sessions": sessions} if sessions else {}


def create(change: Change, table: Table, data: Data, times: Sequence[float]) -> None:
    """From validated `FiledJournal`. The imported log is numbered anew, so its entries' `times` place each session."""
    for filed in data["sessions"]:
        first, last = (filed[name] and bisect_left(times, filed[name].timestamp()) + 1 for name in ("started", "ended"))
        fields = {name: value for name, value in filed.items() if name != "notes"}
        session = change.save(Session(table=table, first=first, last=last, **fields))
        for note in filed["notes"]:
            author = {"author_id": change.user.id if note["by_exporter"] else None, "author_name": note["author"]}
            change.save(Note(table=table, session=session, text=note["text"], created=note["created"], **author))
