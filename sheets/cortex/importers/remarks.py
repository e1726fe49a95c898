"""Where everything that does not fit ends up: a warning, and its text in the notes."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core import limits
from sheets.imports.text import shortened

MAX_WARNINGS = 100
_QUOTED = 120


@dataclass(slots=True)
class Remarks:
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    kept: dict[str, None] = field(default_factory=dict)
    kept_length: int = 0

    def keep(self, text: str) -> None:
        """Add a line to the notes, once. Past their limit nothing more can show, so nothing more is gathered."""
        if text and self.kept_length <= limits.NOTES + 1 and text not in self.kept:
            self.kept[text] = None
            self.kept_length += len(text) + 1

    def warn(self, message: str, *, keep: str = "", **values: object) -> None:
        """Warn with `message` filled in from `values`, and add `keep` to the notes."""
        self.warnings.append(message % {name: shortened(str(value), _QUOTED) for name, value in values.items()})
        self.keep(keep)

    def fitted(self, text: str, limit: int, *, name: str) -> str:
        """The text, cut to the limit if need be. `name` is what it belongs to."""
        if len(text) > limit:
            message = _("A text of “%(name)s” was cut to %(limit)s characters. All of it is in the notes.")
            self.warn(message, keep=text, name=shortened(name, 40), limit=limit)
        return shortened(text, limit)

    def finish(self) -> tuple[str, list[str]]:
        """The notes and the warnings, each within its limit."""
        notes = "\n\n".join(filter(None, [*self.notes, "\n".join(self.kept)]))
        distinct = list(dict.fromkeys(self.warnings))
        warnings = distinct[:MAX_WARNINGS]
        if more := len(distinct) - len(warnings):
            message = ngettext("There is %(count)s more warning.", "There are %(count)s more warnings.", more)
            warnings.append(message % {"count": more})
        if len(notes) > limits.NOTES:
            message = _("The notes were cut to %(limit)s characters. Keep the file: the rest is only there.")
            warnings.append(message % {"limit": limits.NOTES})
        return shortened(notes, limits.NOTES), warnings
