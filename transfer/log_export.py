"""A table's log as a file keeps it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import User
from core import limits
from core.files.queueing import throttled
from tables import log
from tables.models import Entry, Table
from tables.registry import Data
from transfer import serializers as file_serializers
from transfer.log_import import quoted_line
from transfer.packing import compact, pack

MAX_PLAIN_ENTRIES = 5_000
CHUNK = 200
PART_BYTES = limits.MEGABYTE


@dataclass
class Room:
    """What a file can still take of packed logs."""

    size: int
    entries: int = file_serializers.MAX_ENTRIES
    unpacked: int = file_serializers.MAX_UNPACKED_BYTES

    def take(self, *, size: int, entries: int, unpacked: int) -> bool:
        self.size, self.entries, self.unpacked = self.size - size, self.entries - entries, self.unpacked - unpacked
        return min(self.size, self.entries, self.unpacked) >= 0


def entries_for(user: User, table: Table) -> QuerySet[Entry]:
    """Up to the sequence at which the table was read, oldest first."""
    return log.for_reading(log.visible(user, table).filter(sequence__lte=table.sequence)).order_by("sequence")


@dataclass(frozen=True)
class Log:
    user: User
    table: Table
    # The ids of the characters that the file holds.
    characters: Collection[str]

    def __len__(self) -> int:
        return entries_for(self.user, self.table).count()

    def plain(self) -> Data:
        return {"log": [self._filed(entry) for entry in throttled(entries_for(self.user, self.table).iterator(CHUNK))]}

    def packed(self, room: Room) -> Data:
        """As much as there is room for, counting back from the newest entry."""
        parts: list[str] = []
        left_out = len(self)
        for lines in self._parts():
            content = b"[%s]" % b",".join(reversed(lines))
            part = pack(content)
            if not room.take(size=len(part) + 16, entries=len(lines), unpacked=len(content)):
                break
            parts.insert(0, part)
            left_out -= len(lines)
        return {"packed_log": parts, **({"log_left_out": left_out} if left_out > 0 else {})}

    def _parts(self) -> Iterator[list[bytes]]:
        lines: list[bytes] = []
        size = 0
        for entry in throttled(entries_for(self.user, self.table).reverse().iterator(CHUNK)):
            lines.append(compact(self._filed(entry)))
            size += len(lines[-1])
            if size >= PART_BYTES:
                yield lines
                lines, size = [], 0
        if lines:
            yield lines

    def _filed(self, entry: Entry) -> Data:
        filed = {
            "id": entry.id,
            "created": entry.created.isoformat(),
            "kind": entry.kind,
            "action": entry.action,
            "actor": entry.actor_name,
            "by_exporter": entry.actor_id == self.user.id,
            "character": entry.character_id if entry.character_id in self.characters else "",
            "character_name": entry.character_name,
            "concerns": [scope for scope in entry.touched.split() if scope in self.characters],
            "outcome": entry.outcome,
            "text": log.words(entry),
            "thrown": entry.thrown,
            "physical": entry.physical,
            "audience": entry.audience,
            "undone": entry.undone,
        }
        # A line that could only be quoted here leaves as it came, for an installation that knows its action.
        return filed | entry.outcome["quoted"] if entry.action == quoted_line.name else filed
