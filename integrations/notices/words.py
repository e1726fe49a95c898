"""A notice's words, as plain text in the active language."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sheets.waiting import Wait

MAX_LINES = 4
MAX_LINE_LENGTH = 160


def lines(turns: Sequence[Wait]) -> list[str]:
    told = list(dict.fromkeys(map(_line, turns)))
    if (more := len(told) - MAX_LINES) > 0:
        return [*told[:MAX_LINES], ngettext("And %(count)s more.", "And %(count)s more.", more) % {"count": more}]
    return told


def path_of(turns: Sequence[Wait]) -> str:
    """The one page on which they can all be answered."""
    subjects = {turn.subject for turn in turns}
    return (subjects.pop() if len(subjects) == 1 else turns[0].table).get_absolute_url()


def _line(turn: Wait) -> str:
    # A phone shows its notices to whoever is near.
    if turn.secret:
        return _("Something waits on you.")
    words = f"{turn.words} ({turn.about})" if turn.about else turn.words
    line = f"{turn.character.name} · {words}" if turn.character else words
    # Django's Truncator does not count combining marks, and a push has room for only so many bytes.
    return line if len(line) <= MAX_LINE_LENGTH else f"{line[: MAX_LINE_LENGTH - 1]}…"
