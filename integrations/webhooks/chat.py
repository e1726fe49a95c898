"""What the messages of every chat have in common."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from integrations.webhooks.messages import TEST, words_of_test
from integrations.webhooks.models import Webhook
from tables import log
from tables.faces import faces_text
from tables.models import Entry


@dataclass(frozen=True)
class Mention:
    """A member whose turn it is. Its texts are not escaped yet."""

    handle: str
    name: str
    lines: list[str]
    link: str


@dataclass(frozen=True)
class Markup:
    """How a chat writes things. All but `plain` are formats with one place."""

    # Makes one line that is shown as it is written.
    plain: Callable[[str], str]
    bold: str
    die: str
    quote: str

    def texts_of(self, webhook: Webhook, entries: list[Entry]) -> Iterator[str]:
        for entry in entries:
            yield self.plain(words_of_test(webhook)) if entry.action == TEST else self.lines_of(entry)

    def words_of(self, webhook: Webhook, mention: Mention) -> str:
        """What stands between the member's handle and the link."""
        campaign = self.bold.format(self.plain(webhook.table.name))
        heading = _("Your turn in %(campaign)s") % {"campaign": campaign}
        return "\n".join([heading, *map(self.plain, mention.lines)])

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
