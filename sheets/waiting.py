"""What a table is waiting for someone to do. Each game reads it from its rows, so no click has to keep it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Q
from django_stubs_ext import StrOrPromise

from sheets.models import Character
from tables.models import Entry, Table
from tables.registry import Data

# Whether a change to one row began the wait, from its values before and after. A deleted row has none after.
Begins = Callable[[Data, Data], bool]


def sets(*fields: str) -> Begins:
    return lambda before, after: not after.keys().isdisjoint(fields)


@dataclass
class Wait:
    table: Table
    # With none, or `for_gms`, it waits on the GMs. Otherwise on the character's owner.
    character: Character | None
    kind: str
    # It may name `%(name)s`, and is worded for each reader.
    wording: StrOrPromise
    # By the id of each row that it turns on. The log finds a row of another's sheet only if that character is here too.
    begins: Mapping[str, Begins]
    name: str = ""
    # The entries that begin it by way of a row that is gone, and so has no id to give.
    or_by: Q | None = None
    about: str = ""
    for_gms: bool = False
    # Not every member may know of it.
    secret: bool = False
    # The entry that began it, once `find_beginnings` has looked. What came in from a file has none.
    began: Entry | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.for_gms |= self.character is None
        self.secret |= bool(self.character and self.character.hidden)

    @property
    def words(self) -> str:
        return str(self.wording) % {"name": self.name}

    @property
    def since(self) -> datetime:
        return self.began.created if self.began else (self.character or self.table).created

    @property
    def subject(self) -> Character | Table:
        """Whose page it is answered on."""
        return self.table if self.for_gms or self.character is None else self.character

    def is_begun_by(self, entry: Entry) -> bool:
        return any(self._begins(each["id"], each["before"] or {}, each["after"] or {}) for each in entry.changes)

    def _begins(self, id: str, before: Data, after: Data) -> bool:
        if self.character and id == self.character.id:
            # It is news to whoever the character has just come to.
            arrives = sets("table_id", "archived") if self.for_gms else sets("table_id", "archived", "owner_id")
            if arrives(before, after):
                return True
        return id in self.begins and self.begins[id](before, after)
