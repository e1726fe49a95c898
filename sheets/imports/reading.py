"""From a file's bytes to JSON that is safe to store, or a message that names what is wrong."""

import json
import math
import re
from itertools import accumulate
from typing import Any, NoReturn

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 50
# Parsed, 20 MB of empty objects would take half a gigabyte. Real files have far fewer values for their size.
MAX_VALUES = 2_500_000
MAX_NUMBER = 2**63 - 1

_OTHER_KINDS = {
    rb"\s{0,8}%PDF-": gettext_noop("This is a PDF. Export the character as a JSON file and import that."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(avif|hei[cx]|mif1)|II\*\x00|MM\x00\*|BM....\x00{4}": (
        gettext_noop("This is an image. Export the character as a JSON file and import that.")
    ),
    rb"PK[\x03\x05\x07][\x04\x06\x08]": gettext_noop(
        "This is a zip archive or an office document. If it holds a JSON file, unpack it and import that."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!|BZh[1-9]|\xfd7zXZ|\x28\xb5\x2f\xfd": gettext_noop(
        "This is a compressed archive. If it holds a JSON file, unpack it and import that."
    ),
    rb"\xd0\xcf\x11\xe0|\{\\rtf": gettext_noop(
        "This is a word processor's or spreadsheet's document. Import the JSON file as it was exported."
    ),
    rb"SQLite format 3": gettext_noop("This is a database. Export the character as a JSON file and import that."),
}
# The closing quote is optional so that a broken file is still scanned only once.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_UNSTORABLE_ESCAPE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")
_PADDING = "\ufeff\x00\x1a \t\r\n"


class Unreadable(Exception):
    """A file cannot be imported. `message` says why, in the reader's language."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


def read_json(content: bytes) -> Any:
    """The object or array in a file, whatever its Unicode encoding and line ends."""
    if len(content) > MAX_BYTES:
        raise Unreadable(_("This file is larger than %(limit)s MB.") % {"limit": MAX_MEGABYTES})
    for signature, message in _OTHER_KINDS.items():
        if re.match(signature, content, re.DOTALL):
            raise Unreadable(_(message))
    text = _decode(content)
    _check_start(text.lstrip(_PADDING))
    _check_shape(text)
    data = _parse(text)
    return _cleaned(data) if _UNSTORABLE.search(text) or _UNSTORABLE_ESCAPE.search(text) else data


def _decode(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content), "surrogatepass")
    except UnicodeDecodeError as error:
        if not content.lstrip().startswith((b"{", b"[")):
            raise Unreadable(_("This is not a JSON file. Export the character as JSON and import that.")) from error
        # An older code page cannot be told from its bytes, and a wrong guess would garble every name.
        message = _("Line %(line)s of this file is not Unicode text. Save the file as UTF-8 and try again.")
        raise Unreadable(message % {"line": content.count(b"\n", 0, error.start) + 1}) from error
    return text.lstrip("\ufeff").rstrip(_PADDING).replace("\r\n", "\n").replace("\r", "\n")


def _check_start(text: str) -> None:
    if not text:
        raise Unreadable(_("This file is empty."))
    if text[0] == "<":
        raise Unreadable(_("This is a web page or an XML file. Export the character as a JSON file and import that."))
    if text[0] not in "{[":
        raise Unreadable(_("This is not a JSON file. Export the character as JSON and import that."))


def _check_shape(text: str) -> None:
    """Measure the nesting before the parser spends time and stack on it."""
    skeleton = _STRING.sub("", text).encode("ascii", "ignore")
    brackets = skeleton.translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets[:MAX_VALUES])
    if any(depth > MAX_DEPTH for depth in depths):
        raise Unreadable(_("This file is nested more than %(limit)s levels deep.") % {"limit": MAX_DEPTH})
    if len(brackets) + skeleton.count(b",") > MAX_VALUES:
        raise Unreadable(_("This file holds too many values. Export fewer characters at a time."))


def _parse(text: str) -> Any:
    try:
        return json.loads(
            text,
            strict=False,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_fraction,
            parse_constant=_bad_number,
        )
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            message = _("This file stops short at line %(line)s, column %(column)s. Export or download it again.")
        else:
            message = _("This file's JSON is broken at line %(line)s, column %(column)s.")
        raise Unreadable(message % {"line": error.lineno, "column": error.colno}) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        for key, value in pairs:
            if result[key] != value:
                message = _("This file gives “%(key)s” twice, with different values. Remove one and try again.")
                raise Unreadable(message % {"key": _cleaned(key[:60])})
    return result


def _integer(digits: str) -> int:
    if len(digits) > 20 or abs(number := int(digits)) > MAX_NUMBER:
        _bad_number(digits)
    return number


def _fraction(digits: str) -> float:
    if not math.isfinite(number := float(digits)) or abs(number) > MAX_NUMBER:
        _bad_number(digits)
    # JSON has one kind of number, and some tools write every one with a point.
    return int(number) if number.is_integer() else number


def _bad_number(digits: str) -> NoReturn:
    shown = digits if len(digits) <= 30 else f"{digits[:30]}…"
    raise Unreadable(_("This file holds a number that cannot be stored: %(number)s.") % {"number": shown})


def _cleaned(value: Any) -> Any:
    """PostgreSQL stores no NUL, and UTF-8 no half of a surrogate pair."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value.replace("\x00", ""))
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    return value
