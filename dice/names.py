"""When two names are the same name."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

# Unicode's default-ignorable characters, which come along with pasted text, and the control characters.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What one keyboard types where another types something else. Accents count, and so й is not и.
_SPELLINGS = {"'": "’‘ʼ`′ʹ", '"': "“”„«»", "-": "‐‒–—−", "е": "ё", "oe": "œ", "ae": "æ"}
_PLAIN = str.maketrans({other: plain for plain, others in _SPELLINGS.items() for other in others})


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def caseless(name: str) -> str:
    """Only letter case and composition folded. Unique keys hold this form, so it must never change."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name.strip()).casefold())


def fold(name: str) -> str:
    """The form in which names are compared. It is empty for a name with nothing to see."""
    if name.isascii() and name.isprintable():
        return " ".join(name.lower().replace("`", "'").split())
    # NFKC would make a space and an accent of ´, which people type for an apostrophe.
    cased = caseless(unicodedata.normalize("NFKC", caseless(visible(name)).replace("´", "'")))
    return " ".join(unicodedata.normalize("NFC", cased.translate(_PLAIN)).split())


def all_by_name(things: Iterable[T], name: str, key: Callable[[T], str] = str) -> list[T]:
    """The things of that name. Stored names may fold alike, so only the closest spelling counts."""
    named = [(key(thing), thing) for thing in things]
    for form in (str, caseless, fold):
        wanted = form(name)
        if wanted and (found := [thing for own, thing in named if form(own) == wanted]):
            return found
    return []


def by_name(things: Iterable[T], name: str, key: Callable[[T], str] = str) -> T | None:
    return next(iter(all_by_name(things, name, key)), None)
