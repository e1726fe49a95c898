"""Plain text out of whatever another tool stored."""

import html
import re
import unicodedata
from typing import Any

from django.utils.translation import gettext as _

# Far past what a sheet holds, so that text cut here is still seen to be too long.
_MAX_LENGTH = 50_000
# Each step below copies the text, in many small pieces.
_MAX_MARKUP = 20 * _MAX_LENGTH
_MAX_IMAGES = _MAX_LENGTH // 10
_BLOCKS = "p|div|h[1-6]|ul|ol|dl|dt|dd|tr|table|blockquote|pre|section|article|details|summary|figure|hr"
_INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|small|code|mark|del|ins|strike|ref|li|td|th|tbody|thead|html|body"
_ATTRIBUTES = r"(?:\s[^<>=]*+=[^<>]*+)?\s*+/?>"


def _tag(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.DOTALL)


# Only real tags go: "a < b" and "<redacted>" are somebody's words.
_MARKUP = (
    (_tag(r"<(script|style)\b[^<>]*+>.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)"), ""),
    (_tag(r"""<a\s[^<>]{0,500}?href=["'](https?:[^"'<>]*+)["'][^<>]*+>([^<>]*+)</a>"""), r"\2 (\1)"),
    (_tag(rf"<li{_ATTRIBUTES}(?:\s*+<p{_ATTRIBUTES})?"), "\v- "),
    (_tag(rf"<br{_ATTRIBUTES}"), "\n"),
    (_tag(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}"), "\v"),
    (_tag(r"</t[dh]>"), " "),
    (_tag(rf"</?(?:{_INLINE}){_ATTRIBUTES}"), ""),
)
_IMAGE = _tag(rf"<img{_ATTRIBUTES}")
_ENTITY = re.compile(r"&#?\w{1,12};")
_CONTROL = re.compile(r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")


def plain(value: Any) -> str:
    """A value as tidy lines with no markup. Lists and objects give the text that they hold."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "\n".join(filter(None, map(plain, value)))
    if value is None or isinstance(value, bool):
        return ""
    # Pictures go first: one that is embedded may be longer than all the words.
    text = _IMAGE.sub(lambda match: _("[image left out]"), str(value), count=_MAX_IMAGES)[:_MAX_MARKUP]
    if "<" in text:
        for pattern, replacement in _MARKUP:
            text = pattern.sub(replacement, text)
        # \v marks a block's edge: any run of them is one line break.
        text = re.sub(r"\v\s*", "\n", text)
    text = _CONTROL.sub("", _ENTITY.sub(lambda match: html.unescape(match[0]), text))
    lines = (" ".join(each.split()) for each in unicodedata.normalize("NFC", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()[:_MAX_LENGTH].rstrip()


def line(value: Any) -> str:
    """The same on one line, for names."""
    return " ".join(plain(value).split())


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label and text else label or text
