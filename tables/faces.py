"""The dice of an entry, for what shows them as text."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from tables.models import Entry
from tables.registry import action_of

OPPOSED = ("opposition", "answer")


def faces_text(entry: Entry, face: Callable[[int, int], str], *, between: str = ", ") -> str:
    """The actor's dice and then the opposition's, each worded by `face(die, face)`."""
    opposes = action_of(entry).opposes
    own, opposed = (
        between.join(
            _marked(face(each["die"], each["face"]), each)
            for each in _thrown(
                [value for name, value in entry.outcome.items() if (opposes or name in OPPOSED) == side]
            )
        )
        for side in (False, True)
    )
    return "; ".join(filter(None, [own, opposed and _("opposition: %(dice)s") % {"dice": opposed}]))


def _marked(text: str, thrown: dict[str, int]) -> str:
    return _("%(face)s (dropped)") % {"face": text} if thrown.get("dropped") else text


def _thrown(value: Any) -> Iterator[dict[str, int]]:
    """Every game logs a thrown die as its `die` and its `face`."""
    if isinstance(value, dict) and all(isinstance(value.get(name), int) for name in ("die", "face")):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _thrown(item)
