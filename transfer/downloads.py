"""Files on their way out."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header

from sheets.imports.reading import MAX_BYTES

MEDIA_TYPES = {
    "json": "application/json",
    "md": "text/markdown; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "zip": "application/zip",
}
MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Download:
    title: str
    extension: str
    # An archive may be too large for memory.
    content: bytes | IO[bytes]

    @property
    def name(self) -> str:
        """Letters and digits of any alphabet, and nothing that a header or a file system gives a meaning to."""
        words = re.findall(r"\w+", unicodedata.normalize("NFC", self.title))
        return f"{'-'.join(words)[:MAX_NAME_LENGTH] or 'stepdice'}.{self.extension}"

    def response(self) -> HttpResponseBase:
        headers = {"Content-Disposition": content_disposition_header(True, self.name), "Cache-Control": "no-store"}
        kind = HttpResponse if isinstance(self.content, bytes) else FileResponse
        return kind(self.content, content_type=MEDIA_TYPES[self.extension], headers=headers)


def archive_of(title: str, files: Iterable[tuple[str, bytes]]) -> Download:
    """A zip archive of titled JSON files, numbered in the order in which to import them."""
    content = SpooledTemporaryFile(MAX_BYTES)  # noqa: SIM115 (the response closes it)
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (name, text) in enumerate(files, 1):
            archive.writestr(f"{number:03}-{Download(name, 'json', text).name}", text)
    content.seek(0)
    return Download(title, "zip", content)
