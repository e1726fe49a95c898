"""Where everything that does not fit ends up: a warning, and its text in the notes."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core import limits
from dice.services import cortex, fold
from sheets.imports.text import shortened

MAX_WARNINGS = 100
_QUOTED = 120

# The folded names of one list, each with the last number that a repeat of it was given.
Names = dict[str, int]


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

    def set_aside(self, part: str, *, of: str) -> None:
        message = _("“%(part)s” of “%(name)s” has no place on the sheet, so it is in the notes.")
        self.warn(message, keep=f"{of} — {part}", part=part.partition(":")[0], name=of)

    def free_name(self, wanted: str, taken: Names) -> str:
        """A name that fits and is not yet taken, which it then is."""
        free = name = self.fitted(wanted, cortex.MAX_NAME, name=wanted)
        key = fold(name)
        while fold(free) in taken:
            taken[key] += 1
            free = f"{shortened(name, cortex.MAX_NAME - 6)} ({taken[key]})"
        taken[fold(free)] = 1
        if free != name:
            self.warn(_("“%(name)s” is there twice, so one is now “%(renamed)s”."), name=name, renamed=free)
        return free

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


class RulesetRemarks(Remarks):
    """A ruleset has no notes, so a warning quotes what would have gone there."""

    def warn(self, message: str, *, keep: str = "", **values: object) -> None:
        if keep:
            message, values = _("A ruleset cannot hold this as it is: %(text)s"), {"text": keep}
        super().warn(message, keep="", **values)
