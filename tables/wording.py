"""Building blocks for a game's words."""

from collections.abc import Callable, Iterable, Mapping

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from core.refusals import explain
from tables.models import Entry


def line(text: StrOrPromise) -> Callable[[Entry], str]:
    """A line whose placeholders are `name` (whom it is about), `actor`, and the outcome's fields."""
    return lambda entry: str(text) % {**entry.outcome, "name": entry.name, "actor": entry.actor_name}


def doing(name: str, about: str, *, quoted: bool = False) -> str:
    """Who rolls and why. A reason that begins in lower case goes on from the name: "Mira climbs the rope"."""
    about = about.rstrip(".:")
    if about[:1].islower() and not quoted:
        return f"{name} {about}"
    return _("%(name)s, “%(about)s”") % {"name": name, "about": about}


def without_stop(text: str) -> str:
    """Someone's sentence, for a line that puts its own full stop after it."""
    return text.rstrip(". ") or text


def with_about(line: str, entry: Entry) -> str:
    """For a line that has no place of its own for the reason."""
    return after_about(entry.outcome.get("about"), line)


def after_about(about: str | None, line: str) -> str:
    return _("“%(about)s” — %(line)s") % {"about": about, "line": line} if about else line


def sentence(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def keys_by_title(titles: Mapping[str, StrOrPromise], fold: Callable[[str], str]) -> dict[str, str]:
    """Each key under itself and under its folded title in every one of our languages."""
    keys = {key: key for key in titles}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            keys |= {fold(str(title)): key for key, title in titles.items()}
    return keys


# Physical dice are entered alike in every game.
explain(
    {
        "face_count": gettext_lazy("Enter one face for each die: %(wanted)s wanted, %(given)s given."),
        "face_off_die": gettext_lazy("A d%(die)s cannot show %(face)s."),
    }
)
