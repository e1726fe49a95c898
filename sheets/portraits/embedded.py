"""Portraits that a file carries inside itself. An address is never fetched."""

import base64
import binascii
import re
from dataclasses import dataclass
from importlib import import_module
from urllib.parse import unquote

MEDIA_TYPE = "image/webp"
# The 500 portraits of a full export come to 74.
MAX_FILE_MEGAPIXELS = 200
_DATA_URI = re.compile(r"data:(?!image/svg)[^,]{0,200};base64,", re.IGNORECASE)


class OverBudget(Exception):
    pass


@dataclass
class PixelBudget:
    """What one file's pictures may still unpack to. A blank picture of any size packs into a few bytes."""

    left: int = MAX_FILE_MEGAPIXELS * 1_000_000

    def spend(self, pixels: int) -> None:
        if pixels > self.left:
            raise OverBudget
        self.left -= pixels


def is_embedded(uri: str) -> bool:
    return uri[:5].lower() == "data:"


def embedded_bytes(uri: str) -> bytes | None:
    """The bytes of a data URI, or None if it is broken or holds a drawing rather than pixels."""
    if not (header := _DATA_URI.match(uri)):
        return None
    encoded = "".join(unquote(uri[header.end() :]).split()).rstrip("=")
    try:
        return base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True) or None
    except (binascii.Error, ValueError):
        return None


def data_uri(portrait: bytes) -> str:
    return f"data:{MEDIA_TYPE};base64,{base64.b64encode(portrait).decode()}"


def prepared(content: bytes, *, ours: bool = False, budget: PixelBudget | None = None) -> bytes:
    """A picture as it is stored. Pillow is loaded by the first one, and not at start-up."""
    return import_module("sheets.portraits.pictures").prepared(content, ours=ours, budget=budget)
