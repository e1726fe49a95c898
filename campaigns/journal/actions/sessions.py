"""Starting, ending and writing up a session."""

from collections.abc import Collection

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.journal.models import MAX_SESSIONS, Session
from campaigns.journal.selectors import running_session, session_numbered, sessions_of
from campaigns.journal.summary import summarise
from core import limits
from core.inputs import BasedOn, Input, Name, Text, check_based_on
from core.refusals import Refused, invalid
from sheets.games import GAMES
from sheets.scenes.store import running_scene
from sheets.selectors import party
from sheets.sessions import SESSION_STARTS, SESSION_TITLES, EndedSession
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line, without_stop


def _running_since(table: Table) -> int | None:
    session = running_session(table) if table.shared else None
    return session.first if session else None


SESSION_STARTS.append(_running_since)
SESSION_TITLES.append(lambda table: dict(sessions_of(table).values_list("id", "title")) if table.shared else {})


class SessionOutcome(serializers.Serializer):
    number = serializers.IntegerField()


class SessionStarted(SessionOutcome):
    scene_name = serializers.CharField(allow_blank=True, help_text="Of the scene that is already running, if any.")
    games = serializers.DictField(required=False, help_text="By game: what followed, such as PP being topped up.")


def _followed(entry: Entry) -> list[str]:
    return [line for key, found in entry.outcome.get("games", {}).items() for line in GAMES[key].tell(found)]


def _begins(entry: Entry) -> str:
    return _("Session %(number)s begins") % entry.outcome


@action(
    TABLES,
    "start-session",
    permission=Permission.GM,
    outcome=SessionStarted,
    words=lambda entry: " ".join([f"{_begins(entry)}.", *told]) if (told := _followed(entry)) else _begins(entry),
    item_words=_begins,
    heading=True,
    details=lambda entry: " ".join(_followed(entry)),
    refusals=("session_running",),
)
def start_session(change: Change, table: Table, data: Data) -> Data:
    """Starts the next session."""
    latest = sessions_of(table).last()
    if latest and not latest.ended:
        raise Refused("session_running", _("A session is running already."))
    if (number := latest.number + 1 if latest else 1) > MAX_SESSIONS:
        raise invalid(_("A campaign holds at most %(limit)s sessions.") % {"limit": MAX_SESSIONS})
    change.save(Session(table=table, number=number, first=table.sequence + 1))
    scene = running_scene(table)
    followed = {key: found for key, game in GAMES.items() if (found := game.start_session(change, table))}
    return {"number": number, "scene_name": scene.name if scene else ""} | ({"games": followed} if followed else {})


class SessionTexts(Input):
    title = Name(required=False, allow_blank=True, label=gettext_lazy("Title"))
    recap = Text(max_length=limits.MESSAGE, required=False, label=gettext_lazy("Recap"), help_text="Markdown.")


class AdvancementDue(serializers.Serializer):
    character = serializers.CharField()
    name = serializers.CharField()
    actions = serializers.ListField(child=serializers.CharField(), help_text="Such as `cortex/advance`.")


class SessionEnded(SessionOutcome):
    title = serializers.CharField(allow_blank=True)
    advancement = AdvancementDue(many=True)
    games = serializers.DictField(required=False, help_text="By game: what followed, such as resources returning.")


def _ended(entry: Entry) -> str:
    text = _("Session %(number)s ends: %(title)s") if entry.outcome["title"] else _("Session %(number)s ends")
    return text % entry.outcome


def only_settles(actions: Collection[str]) -> bool:
    """Whether nothing that is due would advance the character."""
    return bool(actions) and set(actions) <= {name for game in GAMES.values() for name in game.settlements}


def _advancement(entry: Entry) -> str:
    told = _followed(entry)
    for settles, text in ((False, _("Ready to advance: %(names)s.")), (True, _("Something to settle: %(names)s."))):
        due = (each for each in entry.outcome["advancement"] if only_settles(each.get("actions", ())) == settles)
        if names := ", ".join(each["name"] for each in due):
            told.append(text % {"names": names})
    return " ".join(told)


@action(
    TABLES,
    "end-session",
    permission=Permission.GM,
    input=SessionTexts,
    outcome=SessionEnded,
    words=lambda entry: f"{without_stop(_ended(entry))}. {_advancement(entry)}".strip(),
    item_words=_ended,
    heading=True,
    details=_advancement,
    refusals=("no_session",),
    goes_to=lambda entry: Session(table_id=entry.table_id, number=entry.outcome["number"]).get_absolute_url(),
)
def end_session(change: Change, table: Table, data: Data) -> Data:
    """Ends the session, and makes its summary from what everyone saw of its log."""
    if not (session := running_session(table)):
        raise Refused("no_session", _("No session is running."))
    change.save(session, ended=timezone.now(), last=table.sequence + 1, summary=summarise(session), **data)
    ended = EndedSession(session.id, session.number, session.title)
    followed = {key: found for key, game in GAMES.items() if (found := game.end_session(change, table, ended))}
    due = [(each, GAMES[each.system].advancement_due(each)) for each in party(table)]
    advancement = [{"character": each.id, "name": each.name, "actions": actions} for each, actions in due if actions]
    outcome = {"number": session.number, "title": session.title, "advancement": advancement}
    return outcome | {"games": followed} if followed else outcome


class OneSession(Input):
    session = serializers.IntegerField(
        min_value=1, max_value=MAX_SESSIONS, required=False, help_text="Its number. By default, the latest."
    )


class SessionEditInput(OneSession, SessionTexts):
    based_on = BasedOn()


@action(
    TABLES,
    "edit-session",
    permission=Permission.GM,
    input=SessionEditInput,
    outcome=SessionOutcome,
    words=line(gettext_lazy("%(actor)s writes up session %(number)s.")),
    refusals=("edit_conflict",),
)
def edit_session(change: Change, table: Table, data: Data) -> Data:
    """Changes a session's title or its recap."""
    session = session_numbered(table, data.get("session"))
    check_based_on(data, title=session.title, recap=session.recap)
    change.save(session, **{name: data[name] for name in ("title", "recap") if name in data})
    return {"number": session.number}
