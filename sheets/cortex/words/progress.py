"""Words for milestones, session records and the price list (P21)."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from dice.services import cortex
from sheets.cortex.words.lines import with_consequences
from tables.models import Entry
from tables.wording import without_stop


def session_title(number: int, title: str) -> str:
    text = _("Session %(number)s: %(title)s") if title else _("Session %(number)s")
    return text % {"number": number, "title": title}


def of_session(text: StrOrPromise) -> Callable[[Entry], str]:
    def words(entry: Entry) -> str:
        title = session_title(entry.outcome["number"], without_stop(entry.outcome["title"]))
        session = _("“%(statement)s”") % {"statement": title}
        return with_consequences(str(text) % {"name": entry.name, "session": session}, entry)

    return words


def ticked(entry: Entry) -> str:
    trigger = without_stop(entry.outcome["trigger"])
    text = _("%(name)s follows %(thing)s: “%(trigger)s”.") if trigger else _("%(name)s follows %(thing)s.")
    return with_consequences(text % {"name": entry.name, "thing": entry.outcome["name"], "trigger": trigger}, entry)


def price_title(price: cortex.Price, ruleset: cortex.Ruleset) -> str:
    facts = {"title": ruleset.by_key[price.set].title if price.set else ""}
    match price.buys:
        case "step_up":
            return _("%(title)s: step a trait up") % facts
        case "add_trait":
            return _("%(title)s: a new trait") % facts
        case "add_sub_trait":
            return _("%(title)s: a new sub-trait") % facts
        case "sfx":
            return _("A new SFX, or unlock one")
    return price.name


def cost_title(count: int, ruleset: cortex.Ruleset) -> str:
    if ruleset.advancement == "milestones":
        return _("%(count)s XP") % {"count": count}
    return ngettext("%(count)s session", "%(count)s sessions", count) % {"count": count}
