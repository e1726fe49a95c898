"""Frequencies' lines in the log."""

from django.utils.translation import gettext as _

from sheets.frequencies.words.terms import TITLES, TOLD_RESULTS
from tables.models import Entry
from tables.registry import Data
from tables.wording import doing, sentence, without_stop


def _fill(entry: Entry, text: str) -> str:
    return text % {**entry.outcome, "name": entry.name, "frequency": TITLES.get(entry.outcome.get("frequency"))}


def _quoting(text: str, facts: Data) -> str:
    """A helper's line ends with the sentence that quotes it."""
    return text % (facts | {"how": without_stop(facts["how"])})


def _modifiers(outcome: Data) -> list[str]:
    if outcome.get("advantage") and outcome.get("disadvantage"):
        return [_("with advantage and disadvantage")]
    if outcome.get("advantage"):
        return [_("with advantage")]
    return [_("with disadvantage")] if outcome.get("disadvantage") else []


def _approach(outcome: Data) -> str:
    title = str(TITLES[outcome["frequency"]])
    played = _("%(frequency)s (scrambled)") % {"frequency": title} if outcome.get("scrambled") else title
    # Helpers who are named say as much.
    helped = [_("in synchronisation")] if outcome.get("synchronised") and not outcome["helpers"] else []
    return ", ".join([played, *_modifiers(outcome), *helped])


def roll(entry: Entry) -> str:
    outcome = entry.outcome
    approach, result = _approach(outcome), str(TOLD_RESULTS[outcome["result"]])
    if about := outcome.get("about"):
        facts = {"doing": doing(entry.name, about), "approach": approach, "result": sentence([result])}
        told = _("%(doing)s: %(approach)s. %(result)s") % facts
    else:
        told = _("%(name)s, %(approach)s: %(result)s.") % {"name": entry.name, "approach": approach, "result": result}
    helpers = [
        _quoting(_("%(name)s helps: “%(how)s”.") if helper["how"] else _("%(name)s helps."), helper)
        for helper in outcome["helpers"]
    ]
    return " ".join([told, *helpers])


def call(entry: Entry) -> str:
    outcome = entry.outcome
    asked = ", ".join([_("The Navigator calls for a roll"), *_modifiers(outcome)])
    about = without_stop(outcome.get("about", ""))
    facts = {"asked": asked, "names": ", ".join(outcome["characters"]), "about": about}
    return (_("%(asked)s: %(names)s, “%(about)s”.") if about else _("%(asked)s: %(names)s.")) % facts


def complication(entry: Entry) -> str:
    if about := entry.outcome.get("about"):
        facts = {"doing": doing(entry.name, about), "text": entry.outcome["text"]}
        return _("%(doing)s. A complication follows: %(text)s") % facts
    return _fill(entry, _("%(name)s meets a complication: %(text)s"))


def offer(entry: Entry) -> str:
    return _quoting(_("%(name)s offers to help %(to_name)s: “%(how)s”."), entry.outcome | {"name": entry.name})


def crew_page(entry: Entry) -> str:
    if entry.outcome["edited"] == ["ship"] and entry.outcome["ship"]:
        return _("The crew's ship is named “%(ship)s”.") % entry.outcome
    return _("The page of the crew and its ship is edited.")


def grant(entry: Entry) -> str:
    if entry.outcome["advantage"] and entry.outcome["disadvantage"]:
        return _fill(entry, _("%(name)s: the next roll has both advantage and disadvantage."))
    if entry.outcome["advantage"]:
        return _fill(entry, _("%(name)s: the next roll has advantage."))
    if entry.outcome["disadvantage"]:
        return _fill(entry, _("%(name)s: the next roll has disadvantage."))
    return _fill(entry, _("%(name)s: the next roll has neither advantage nor disadvantage."))


def scramble(entry: Entry) -> str:
    if entry.outcome["off_signal"]:
        return _fill(entry, _("%(name)s goes Off Signal: the last Frequency, %(frequency)s, is scrambled."))
    if entry.outcome["random"]:
        return _fill(entry, _("%(name)s: the Frequency %(frequency)s is scrambled at random."))
    return _fill(entry, _("%(name)s: the Frequency %(frequency)s is scrambled."))


def recover(entry: Entry) -> str:
    if entry.outcome["back_on_signal"]:
        return _fill(entry, _("%(name)s finds the signal again: the Frequency %(frequency)s is clear."))
    return _fill(entry, _("%(name)s: the Frequency %(frequency)s is clear again."))


def level(entry: Entry) -> str:
    return _fill(entry, _("%(name)s: the Frequency %(frequency)s is tuned from %(before)s to %(after)s."))


def coming_back(entry: Entry) -> str:
    if entry.outcome["status"] == "returning":
        return _fill(entry, _("%(name)s asks to return, and waits for the Navigator."))
    if entry.outcome["npc"]:
        return _fill(entry, _("%(name)s returns as a non-player character, with something new: %(detail)s"))
    return _fill(entry, _("%(name)s returns, with something new: %(detail)s"))
