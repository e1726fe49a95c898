"""Log lines for rulesets and their sets."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets.cortex.words.terms import stress_title
from tables.models import Entry
from tables.registry import Data

OPTIONS = {
    "complications": gettext_lazy("Complications"),
    "stress_on": gettext_lazy("Stress on traits"),
    "opposition": gettext_lazy("Doom pool"),
    "order": gettext_lazy("Action and reaction"),
    "effect": gettext_lazy("Effect die"),
    "hero_dice": gettext_lazy("Hero dice"),
    "advancement": gettext_lazy("Advancement"),
    "prices": gettext_lazy("Price list"),
}


def _arrows(pairs: Iterable[Data]) -> str:
    return ", ".join(f"{pair['from']} → {pair['to']}" for pair in pairs)


def ruleset_changed(entry: Entry) -> str:
    outcome = entry.outcome
    tracks = [{end: stress_title(name) for end, name in pair.items()} for pair in outcome.get("renamed_stress", ())]
    parts = [_("The ruleset is now %(name)s.") % outcome if outcome["name"] else _("The ruleset is changed.")]
    for text, titles in (
        (_("New sets: %(titles)s."), ", ".join(outcome["added"])),
        (_("Renamed: %(titles)s."), _arrows([*outcome["renamed"], *tracks])),
        (_("Changed: %(titles)s."), ", ".join(str(OPTIONS[name]) for name in outcome.get("options", ()))),
        (_("Dropped: %(titles)s."), ", ".join(outcome["dropped"])),
        (
            _("A sheet that already has the new name keeps the old one too: %(titles)s."),
            ", ".join(map(stress_title, outcome.get("stress_stayed", ()))),
        ),
    ):
        parts += [text % {"titles": titles}] if titles else []
    return " ".join(parts)


def sets_moved(entry: Entry) -> str:
    facts = {"name": entry.name, "sets": _arrows(entry.outcome["moved"]), "names": ", ".join(entry.outcome["stayed"])}
    line = _("%(name)s: traits move to other sets: %(sets)s.") if facts["sets"] else _("%(name)s: nothing changes.")
    if facts["names"]:
        line += " " + _("These stay, since their names are taken there: %(names)s.")
    return line % facts
