"""What the messages of every chat have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tables import log
from tables.faces import faces_text
from tables.models import Entry


@dataclass(frozen=True)
class Markup:
    """How a chat writes things. All but `plain` are formats with one place."""

    # Makes one line that is shown as it is written.
    plain: Callable[[str], str]
    bold: str
    die: str
    quote: str

    def lines_of(self, entry: Entry) -> str:
        """An entry's words, with its character in bold and its dice beneath."""
        text, name = self.plain(log.words(entry)), self.plain(entry.name)
        if text.startswith(name):
            text = self.bold.format(name) + text.removeprefix(name)
        notes = [faces_text(entry, self._face, between=" · ")] if entry.outcome.get("dice") else []
        if entry.physical:
            notes.append(self.plain(_("Physical dice")))
        return f"{text}\n{self.quote.format(' · '.join(notes))}" if notes else text

    def _face(self, size: int, face: int) -> str:
        die = pgettext("die size", "d%(size)s") % {"size": size}
        return f"{self.die.format(die)} {self.bold.format(face)}"


def packed(texts: Iterable[str], fits: Callable[[str], bool]) -> tuple[str, int]:
    """As many of the texts as fit in a message, but at least the first, and their number."""
    taken: list[str] = []
    for text in texts:
        if taken and not fits("\n".join([*taken, text])):
            break
        taken.append(text)
    return "\n".join(taken), len(taken)


def length_of(text: str) -> int:
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def shortened(text: str, length: int) -> str:
    if length_of(text) <= length:
        return text
    return text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"
