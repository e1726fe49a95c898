"""Each action is declared once. Its page route, its REST route, its schema and its log line come from here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar

from django.db.models import QuerySet
from rest_framework.serializers import Serializer

from accounts.models import User
from core.inputs import Input
from core.refusals import Refused
from tables.models import Entry, Table
from tables.rights import Permission, find_table, refusal_for

if TYPE_CHECKING:
    from tables.change import Change

Data = dict[str, Any]
Run = Callable[["Change", Any, Data], Data | None]


class Kind:
    """A kind of subject. `name` is its part of a route."""

    name: ClassVar[str]

    def table_id(self, id: str) -> QuerySet:
        """A query for the id of the subject's table, to lock it before anything is read."""
        raise NotImplementedError

    def find(self, user: User, id: str) -> Any:
        """The subject, or a `not_found` refusal if the user may not see it."""
        raise NotImplementedError

    def owns(self, user: User, subject: Any) -> bool:
        return False

    def is_open_to_all(self, subject: Any) -> bool:
        """Whether any member may play it."""
        return False

    def is_out_of_play(self, values: dict[str, Any]) -> bool:
        """Whether a subject with these stored values can make no move."""
        return False

    def begin(self, change: "Change", subject: Any) -> None:
        """Refuses an action that does not apply to the subject, and says what the entry is about."""


class Tables(Kind):
    name = "campaigns"

    def table_id(self, id: str) -> QuerySet:
        return Table.objects.filter(id=id).values("id")

    def find(self, user: User, id: str) -> Table:
        return find_table(user, id)


TABLES = Tables()


@dataclass(frozen=True, kw_only=True)
class Action:
    kind: Kind
    name: str
    run: Run
    # Its line in the log, as plain text in the active language.
    words: Callable[[Entry], str]
    permission: Permission = Permission.OWNER_OR_GM
    input: type[Serializer] = Input
    # For the schema: the outcome's shape, and the 409 codes that it can answer.
    outcome: type[Serializer] | None = None
    refusals: tuple[str, ...] = ()
    # A template for what its log line shows beside the words, such as dice. It is given `entry` and `outcome`.
    shows: str = ""
    # Its dice are the opposition's. Any other action's are those under `opposition` and `answer` in its outcome.
    opposes: bool = False
    # The outcome's field that a page shows beneath the words, as Markdown.
    prose: str = ""
    # Its words there, if they differ: without that prose, or with what the entry that it `continues` did.
    item_words: Callable[[Entry], str] | None = None
    # Its line is a heading of the log.
    heading: bool = False
    # What follows its heading and its prose.
    details: Callable[[Entry], str] | None = None
    undoable: bool = True
    # Only the character's player may undo it, not the GM.
    owner_undoes: bool = False
    # Allowed on an archived character.
    when_archived: bool = False
    # Where a page goes after it.
    goes_to: Callable[[Entry], str] | None = None
    # For an action that makes its own subject or is a part of another: the REST route that leads to it.
    # Any other gets `POST /KIND/{id}/NAME/` and a page route.
    reached_by: str = ""

    def refusal_for(self, user: User, subject: Any) -> Refused | None:
        """Why the user, for whom the subject was loaded, has no right to do it."""
        if self.permission is Permission.PLAYERS and self.kind.is_open_to_all(subject):
            return None
        return refusal_for(self.permission, role=subject.table.role, owns=self.kind.owns(user, subject))

    def on(self, kind: Kind, **changes: Any) -> "Action":
        """Registers the same action for another kind of subject."""
        return register(replace(self, kind=kind, **changes))


ACTIONS: dict[tuple[str, str], Action] = {}
KINDS: dict[str, Kind] = {}


def register(action: Action) -> Action:
    if (action.kind.name, action.name) in ACTIONS:
        raise ValueError(f"{action.name} is declared twice")
    ACTIONS[action.kind.name, action.name] = action
    KINDS[action.kind.name] = action.kind
    return action


def action(kind: Kind, name: str, **options: Any) -> Callable[[Run], Action]:
    """Declares `run(change, subject, data) -> outcome` as an action. Its docstring is the API's description."""
    # Whoever plays a character makes its game's moves. Any other action must say so to be open to them.
    if "/" in name:
        options.setdefault("permission", Permission.PLAYERS)
    return lambda run: register(Action(kind=kind, name=name, run=run, **options))


def action_of(entry: Entry) -> Action:
    return ACTIONS[entry.kind, entry.action]


def routed(kind: Kind) -> list[Action]:
    return [action for action in ACTIONS.values() if action.kind is kind and not action.reached_by]
