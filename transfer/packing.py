"""A long log travels as gzipped parts inside the JSON, which makes it about a tenth of the size."""

import base64
import gzip
import json
import zlib
from typing import Any

from django.utils.translation import gettext as _

from sheets.imports.reading import MAX_BYTES, Unreadable


def compact(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def pack(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


def unpack(part: str) -> bytes:
    inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        content = inflater.decompress(base64.b64decode(part, validate=True), MAX_BYTES)
    except (ValueError, zlib.error):
        raise damaged() from None
    if not inflater.eof:
        raise damaged()
    return content


def damaged() -> Unreadable:
    return Unreadable(_("The log in this file is damaged. Export or download it again."))
