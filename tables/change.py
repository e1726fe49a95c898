"""What an action is handed: the means to save rows, throw dice and shape its entry."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import forbidden, invalid
from dice.services import PhysicalRoller, RandomRoller, Rolled, Roller
from tables import indexing, invariants
from tables.models import Audience, Entry, Role, Table
from tables.registry import Action, Data
from tables.rows import Row, list_name
from tables.switches import PHYSICAL_DICE

R = TypeVar("R", bound=Row)


class Change:
    """One entry in the making. The table is locked for as long as it lives."""

    def __init__(self, action: Action, table: Table, user: User, within: "Change | None" = None) -> None:
        self.action, self.table, self.user = action, table, user
        self.entry = Entry(table=table, actor_id=user.id, actor_name=user.name, kind=action.kind.name)
        self.entry.action = action.name
        self.touched: set[str] = set()
        # Every entry of this transaction, oldest first.
        self.entries: list[Entry] = within.entries if within else []
        # Its writes that the invariants have yet to check, by table id.
        self.unchecked: dict[str, list[invariants.Write]] = within.unchecked if within else {}
        self._rollers: list[_NotingRoller] = []

    @property
    def by_gm(self) -> bool:
        return self.table.role == Role.GM

    def require_gm(self) -> None:
        if not self.by_gm:
            raise forbidden(_("Only the GM can do this."))

    def save(self, row: R, **values: Any) -> R:
        """Sets the values, and stores whatever is new about the row."""
        for name, value in values.items():
            setattr(row, name, value)
        now, stored = row.values(), row.stored
        if stored is None:
            row.save(force_insert=True)
            self._note(row, None, now)
            _siblings(row).append(row)
        elif after := {name: value for name, value in now.items() if stored[name] != value}:
            row.save(update_fields=after)
            self._note(row, {name: stored[name] for name in after}, after)
        row.stored = now
        return row

    def delete(self, row: Row) -> None:
        assert row.stored is not None
        self._note(row, {name: row.stored[name] for name in row.logged_fields()}, None)
        siblings = _siblings(row)
        siblings[:] = [other for other in siblings if other.id != row.id]
        type(row)._default_manager.filter(pk=row.pk).delete()

    def touch(self, scope: str) -> None:
        """Says that the entry rests on something which it did not change, so that is not undone from under it."""
        self.touched.add(scope)

    def about(self, character_id: str, name: str) -> None:
        self.entry.character_id, self.entry.character_name = character_id, name

    def keep_secret(self, confidant_id: str | None = None) -> None:
        """Shows the entry only to the GMs and one more user: by default, the actor."""
        self.entry.audience = Audience.SECRET
        self.entry.confidant_id = self.user.id if confidant_id is None else confidant_id

    def keep_for_gms(self) -> None:
        """With no confidant, so that an author who stops being a GM loses sight of it too."""
        self.keep_secret("")

    def keep_private(self) -> None:
        """Shows the entry only to its actor. Unseen by others, it must not block their undos."""
        self.entry.audience, self.entry.confidant_id = Audience.PRIVATE, self.user.id
        self.touched.clear()

    def reason_to_keep(self, data: Data) -> str:
        """The `about` that a call may leave on a sheet. A secret one's would show when its character is revealed."""
        return "" if self.entry.secret else data.get("about", "")

    def roller(self, faces: Sequence[int] | None = None) -> Roller:
        """The server's dice, or the faces of physical ones."""
        if faces and not (self.by_gm or PHYSICAL_DICE.on(self.table)):
            raise forbidden(_("At this table the server rolls: physical dice are switched off."))
        self._rollers.append(_NotingRoller(self.entry, faces))
        return self._rollers[-1]

    @contextmanager
    def aside(self, action: Action, table: Table | None = None) -> Iterator["Change"]:
        """Another entry in the same transaction, logged before this one. Another table must be locked first."""
        other = Change(action, table or self.table, self.user, within=self)
        yield other
        other.finish()

    def first(self, action: Action, subject: Any, data: Data) -> Entry:
        """Does another action at this table, as an entry of its own. Rights and input are the caller's to check."""
        with self.aside(action) as other:
            other.do(subject, data)
        return other.entry

    def do(self, subject: Any, data: Data) -> None:
        self.action.kind.begin(self, subject)
        outcome = self.action.run(self, subject, data) or {}
        self.entry.outcome = outcome | {"about": data["about"]} if data.get("about") else outcome

    def finish(self) -> None:
        if any(roller.faces and not roller.used for roller in self._rollers):
            raise invalid(_("Faces were entered, but this throws no such dice."))
        self.table.sequence += 1
        self.entry.sequence = self.table.sequence
        self.entry.touched = " ".join(sorted(self.touched))
        self.entry.undoable = self.entry.undoable and self.action.undoable
        self.entry.created = timezone.now()
        indexing.set_words(self.entry)
        self.entry.save(force_insert=True)
        indexing.close_block(self.entry)
        self.entries.append(self.entry)

    def check_invariants(self, table: Table) -> None:
        """Checks what the transaction has written at a locked table since the last call."""
        invariants.enforce(table, self.unchecked.pop(table.id, []))

    def _note(self, row: Row, before: Data | None, after: Data | None) -> None:
        self.touch(row.scope)
        write = invariants.Write(self.action.name, self.user.id, row, before, after)
        if invariants.watched(write):
            self.unchecked.setdefault(self.table.id, []).append(write)
        before, after = before and _exact(before), after and _exact(after)
        self.entry.changes.append(
            {"model": row._meta.label_lower, "id": row.id, "holder": row.holder_id, "before": before, "after": after}
        )


def _exact(values: Data) -> Data:
    """Django's JSON encoder would cut a time to milliseconds, and undo could then reorder rows."""
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in values.items()}


def _siblings(row: Row) -> list[Row]:
    """The holder's loaded rows of this kind, which are kept current so that answering needs no second read."""
    return getattr(getattr(row, row.held_by), list_name(type(row)), [])


@dataclass
class _NotingRoller:
    entry: Entry
    faces: Sequence[int] | None
    used: bool = False

    def throw(self, dice: Sequence[int]) -> tuple[Rolled, ...]:
        thrown = (RandomRoller() if self.faces is None else PhysicalRoller(self.faces)).throw(dice)
        if thrown:
            self.used = self.entry.thrown = True
            self.entry.physical |= self.faces is not None
        return thrown
