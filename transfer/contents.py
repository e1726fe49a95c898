"""Writing our own files, each small enough to be imported, with only a file or two in memory at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import chain, islice

from django.utils import timezone

from core.files.queueing import throttled
from sheets.imports.reading import MAX_BYTES, MAX_VALUES
from tables.registry import Data
from transfer import serializers as file_serializers
from transfer.downloads import Download, archive_of
from transfer.log_export import MAX_PLAIN_ENTRIES, Log, Room
from transfer.versions import version_of

PARTS = ("characters", "campaigns")


@dataclass
class Contents:
    """A file's parts, and the logs that are still to be written into some of them."""

    title: str
    parts: Data
    logs: list[tuple[Data, Log]] = field(default_factory=list)
    # What the file before it had no room for.
    overflow: bool = False

    def written(self) -> bytes:
        self._clear_logs()
        if sum(len(log) for _place, log in self.logs) <= MAX_PLAIN_ENTRIES:
            for place, log in self.logs:
                place |= log.plain()
            if _fits(content := self._text()):
                return content
            self._clear_logs()
        room = Room(MAX_BYTES - len(self._text()) - 100 * len(self.logs))
        for place, log in self.logs:
            place |= log.packed(room)
        return self._text()

    def download(self) -> Download:
        return Download(self.title, "json", self.written())

    @property
    def whole(self) -> bool:
        return not any("log_left_out" in place for place, _log in self.logs)

    def _clear_logs(self) -> None:
        for place, _log in self.logs:
            for name in ("log", "packed_log", "log_left_out"):
                place.pop(name, None)

    def _text(self) -> bytes:
        head = {
            "format": file_serializers.FORMAT,
            "version": version_of(self.parts),
            "exported": timezone.now().isoformat(),
        }
        return as_json(head | self.parts)


def bundled(title: str, files: Iterator[Contents]) -> Download:
    """The one file, or a zip archive of several."""
    first = list(islice(files, 2))
    if len(first) == 1:
        return first[0].download()
    return archive_of(title, ((each.title, each.written()) for each in chain(_emptying(first), files)))


def joined_or_bundled(title: str, files: Iterator[Contents], head: Data) -> Download:
    """As one file if that could be imported whole. Each file begins with `head`."""
    taken: list[Contents] = []
    if _take_while_they_fit(files, taken) and (content := _joined(taken, head)):
        return Download(title, "json", content)
    return bundled(title, (replace(each, parts=head | each.parts) for each in chain(_emptying(taken), files)))


def _take_while_they_fit(files: Iterator[Contents], taken: list[Contents]) -> bool:
    """Whether all of them did."""
    size = characters = campaigns = 0
    for file in files:
        taken.append(file)
        size += len(as_json(file.parts))
        campaigns += len(own := file.parts.get("campaigns", ()))
        characters += sum(len(part.get("characters", ())) for part in (file.parts, *own))
        too_many = characters > file_serializers.MAX_CHARACTERS or campaigns > file_serializers.MAX_CAMPAIGNS
        if too_many or size > MAX_BYTES or file.overflow:
            return False
    return True


def _joined(files: list[Contents], head: Data) -> bytes | None:
    parts = {name: [part for each in files for part in each.parts.get(name, ())] for name in PARTS}
    if library := [item for each in files for item in each.parts.get("library", ())]:
        parts["library"] = library
    joined = Contents("", head | parts, [log for each in files for log in each.logs])
    return content if _fits(content := joined.written()) and joined.whole else None


def _emptying(files: list[Contents]) -> Iterator[Contents]:
    while files:
        yield files.pop(0)


def as_json(document: Data) -> bytes:
    content = BytesIO()
    for piece in throttled(json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(document)):
        content.write(piece.encode())
    return content.getvalue() + b"\n"


def count_values(content: bytes) -> int:
    """Never fewer than the reader counts."""
    return sum(content.count(mark) for mark in b"[]{},")


def _fits(content: bytes) -> bool:
    return len(content) <= MAX_BYTES and count_values(content) <= MAX_VALUES
