"""Taking in a log that anyone may have written.

An entry keeps its action only if it can be worded in every language and shown. Any other becomes a quoted line, which
shows the file's own words for it.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework.serializers import ValidationError

from accounts.models import User
from core import limits
from core.ids import new_id
from core.inputs import refusal_of
from sheets.imports.reading import Unreadable, read_json
from sheets.imports.text import shortened
from tables import indexing, log
from tables.change import Change
from tables.models import Audience, Entry, LogBlock, Table
from tables.registry import ACTIONS, TABLES, Data, action, action_of
from tables.rights import Permission
from tables.undo import ENTRIES
from transfer import serializers as file_serializers
from transfer.packing import compact, damaged, unpack
from transfer.progress import Progress

BATCH = 500
MAX_OUTCOME_DEPTH = 20
MAX_OUTCOME_LENGTH = limits.MEGABYTE // 2
MAX_LINE_LENGTH = 100_000


def _quoted_words(entry: Entry) -> str:
    return entry.outcome["quoted"]["text"] or _("An imported line that cannot be read.")


@action(
    TABLES, "imported-line", permission=Permission.GM, words=_quoted_words, undoable=False, reached_by="POST /imports/"
)
def quoted_line(change: Change, table: Table, data: Data) -> None:
    """A line of an imported log whose action this installation cannot word. `quoted` holds it as it came."""


@dataclass
class Allowance:
    """What is left of one file's limits."""

    entries: int = file_serializers.MAX_ENTRIES
    unpacked: int = file_serializers.MAX_UNPACKED_BYTES


@dataclass
class CheckedLog:
    # Compressed, since a long log would take a gigabyte as objects.
    batches: list[bytes] = field(default_factory=list)
    count: int = 0
    quoted: int = 0
    # When each entry was made, as a timestamp.
    times: list[float] = field(default_factory=list)
    # The new id for each of the file's characters and entries.
    ids: dict[str, str] = field(default_factory=dict)

    def with_new_ids(self, value: Any) -> Any:
        """For any other part of the file that quotes the log."""
        return _renamed(value, self.ids, limits.NESTING)


def checked_log(filed: Data, ids: Mapping[str, str], allowance: Allowance, progress: Progress) -> CheckedLog:
    """`ids` gives the new id for each of the file's characters."""
    checked, shape = CheckedLog(ids=dict(ids)), file_serializers.FiledEntry()
    for batch in _batches(filed, allowance):
        rows = []
        for item in batch:
            checked.count += 1
            try:
                rows.append(_row(shape.run_validation(item), ids, checked.ids))
            except ValidationError as error:
                facts = {"number": checked.count, "reason": refusal_of(error.detail, shape).message}
                raise Unreadable(_("Entry %(number)s of the log cannot be read. %(reason)s") % facts) from None
        for row in _unsound(rows):
            quoted = {name: row[name] for name in ("kind", "action", "outcome", "text")}
            row.update(kind=TABLES.name, action=quoted_line.name, outcome={"quoted": quoted})
            checked.quoted += 1
        checked.times += [datetime.fromisoformat(row["created"]).timestamp() for row in rows]
        checked.batches.append(zlib.compress(compact(rows), 1))
        progress.advance(len(rows))
    return checked


def rows_of(checked: CheckedLog, *, table_id: str, user: User) -> Iterator[Entry | LogBlock]:
    """The entries that open a new table's log, and their index. They hold no changes, and so cannot be undone."""
    run = []
    rows = (row for batch in checked.batches for row in json.loads(zlib.decompress(batch)))
    for sequence, row in enumerate(rows, start=1):
        entry = _entry(row, user.id)
        entry.table_id, entry.sequence = table_id, sequence
        indexing.set_words(entry)
        yield entry
        run.append(entry)
        if len(run) == indexing.BLOCK:
            yield from indexing.blocks_of(run)
            run = []


def _batches(filed: Data, allowance: Allowance) -> Iterator[list[Any]]:
    for items in _lists(filed, allowance):
        allowance.entries -= len(items)
        if min(allowance.entries, allowance.unpacked) < 0:
            raise Unreadable(_("The log in this file is longer than an export can be."))
        for start in range(0, len(items), BATCH):
            yield items[start : start + BATCH]


def _lists(filed: Data, allowance: Allowance) -> Iterator[list[Any]]:
    for part in filed["packed_log"]:
        content = unpack(part)
        allowance.unpacked -= len(content)
        if not isinstance(items := read_json(content), list):
            raise damaged()
        yield items
    yield filed["log"]


def _row(filed: Data, characters: Mapping[str, str], renamed: dict[str, str]) -> Data:
    """With ids of our own: one from the file could put a line into the history of somebody else's character."""
    row: Data = filed | {
        "id": new_id(),
        "created": filed["created"].isoformat(),
        "character": characters.get(filed["character"], ""),
        "concerns": sorted({characters[id] for id in filed["concerns"] if id in characters}),
        "text": shortened(filed["text"], MAX_LINE_LENGTH),
    }
    try:
        fits = len(compact(filed["outcome"])) <= MAX_OUTCOME_LENGTH
        row["outcome"] = _renamed(filed["outcome"], renamed, MAX_OUTCOME_DEPTH) if fits else None
    except RecursionError:
        row["outcome"] = None
    if row["outcome"] is None:
        row.update(action="", outcome={})
    if filed["id"]:
        renamed.setdefault(filed["id"], row["id"])
    return row


def _renamed(value: Any, ids: Mapping[str, str], levels: int) -> Any:
    if levels < 0:
        raise RecursionError
    if isinstance(value, dict):
        return {name: _renamed(item, ids, levels - 1) for name, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, ids, levels - 1) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value


def _entry(row: Data, user_id: str = "") -> Entry:
    mine = row["audience"] == Audience.PRIVATE or (row["audience"] == Audience.SECRET and row["by_exporter"])
    return Entry(
        **{name: row[name] for name in ("id", "kind", "action", "character_name", "outcome", "audience")},
        **{name: row[name] for name in ("thrown", "physical", "undone")},
        created=datetime.fromisoformat(row["created"]),
        actor_id=user_id if row["by_exporter"] else None,
        actor_name=row["actor"],
        character_id=row["character"],
        touched=" ".join(row["concerns"]),
        confidant_id=user_id if mine else "",
        undoable=False,
    )


def _unsound(rows: list[Data]) -> list[Data]:
    entries = [entry for entry in map(_entry, rows) if _renders(entry)]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            entries = [entry for entry in entries if _reads(entry)]
    sound = {entry.id for entry in entries}
    return [row for row in rows if row["id"] not in sound]


def _renders(entry: Entry) -> bool:
    known = ACTIONS.get((entry.kind, entry.action))
    if known is None or known is quoted_line:
        return False
    # Live pages follow an undo to the entry that it cancels.
    if entry.kind == ENTRIES.name and not isinstance(entry.outcome.get("entry"), str):
        return False
    try:
        context = {"entry": entry, "outcome": entry.outcome, "opposes": known.opposes}
        return not known.shows or len(render_to_string(known.shows, context)) <= MAX_OUTCOME_LENGTH
    except Exception:  # An outcome of the wrong shape can fail in any way.
        return False


def _reads(entry: Entry) -> bool:
    try:
        words = (log.words, log.item_words) if action_of(entry).item_words else (log.words,)
        return all(len(each(entry)) <= MAX_LINE_LENGTH for each in words)
    except Exception:
        return False
