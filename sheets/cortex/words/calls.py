"""Words for a called test or contest, and for what opposes it."""

from itertools import groupby
from operator import itemgetter

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.words.terms import die_title, pool_title, stress_title
from tables.models import Entry
from tables.registry import Data
from tables.wording import after_about


def opposing_title(opposing: Data) -> str:
    match opposing["source"]:
        case "stress" | "trauma" | "complication":
            return stress_title(opposing["name"])
        case "trait_stress":
            return _("the stress on %(name)s") % {"name": stress_title(opposing["name"])}
        case "doom":
            return _("%(dice)s of doom") % {"dice": pool_title(opposing["dice"])}
        case "scale":
            return _("scale")
    return opposing["name"]


def opposition(test: Data, *others: str | None) -> list[str]:
    """A sentence on who or what stands behind a difficulty, if anything does."""
    found = [name for name in (_("the doom pool") if test.get("doom") else "", *others) if name]
    for foe, run in groupby(test.get("opposing", ()), key=itemgetter("foe")):
        traits = ", ".join(filter(None, map(opposing_title, run)))
        found.append(f"{foe} ({traits})" if foe and traits else foe or traits)
    return [_("Opposition: %(names)s.") % {"names": ", ".join(found)}] if found else []


def _reaction(test: Data) -> str:
    return pool_title([*test.get("pool", ()), *(die for each in test.get("opposing", ()) for die in each["dice"])])


def _stake(test: Data) -> list[str]:
    stake = test["stress"] or test.get("complication")
    return [_("At stake: %(stress)s.") % {"stress": stress_title(stake)}] if stake else []


def your_action(test: Data) -> str:
    """A called action, to its player. It rides on a phone's tray, so the other terms are left to the log."""
    if test["challenge"]:
        line = _("You act first against %(challenge)s. Reaction: %(dice)s.")
    else:
        line = _("You act first. Reaction: %(dice)s.")
    return after_about(test.get("about"), " ".join([line % (test | {"dice": _reaction(test)}), *_stake(test)]))


def call(test: Data, name: str, *, on_sheet: bool = False) -> str:
    """What a called test asks of whom. A phone may cut a sheet's prompt short, so there the stake comes early."""
    facts = test | {"name": name}
    if test.get("acts"):
        facts["dice"] = _reaction(test)
        line = _("%(name)s acts and rolls first. Then the reaction, %(dice)s, must roll higher.")
    elif test["kind"] == "asset":
        facts["asset"] = test["asset"]["name"]
        line = _("%(name)s tries to make the Asset %(asset)s: %(difficulty)s to beat.")
    elif test["kind"] == "recovery" and test["recovery"].get("set") == "scene":
        facts["harm"] = test["recovery"]["name"]
        line = _("%(name)s works against %(harm)s: %(difficulty)s to beat.")
    elif test["kind"] == "challenge":
        line = _("%(name)s faces %(challenge)s: %(difficulty)s to beat.")
    elif test["kind"] == "defence" and test["difficulty"] is not None:
        line = _("%(challenge)s attacks %(name)s: %(difficulty)s to beat.")
    elif test["kind"] == "defence":
        line = _("%(challenge)s attacks %(name)s, who rolls first.")
    elif test["kind"] == "recovery":
        facts |= {"patient": test["recovery"]["patient_name"], "harm": stress_title(test["recovery"]["name"])}
        line = _("%(name)s treats %(harm)s (%(patient)s): %(difficulty)s to beat.")
    elif test["kind"] == "contest":
        facts["rival"] = test["contest"]["rival_name"]
        if test["difficulty"] is None:
            line = _("A contest: %(name)s against %(rival)s.")
        else:
            line = _("A contest: %(name)s against %(rival)s, %(difficulty)s to beat.")
    elif on_sheet:
        line = _("A test: %(difficulty)s to beat.")
    else:
        line = _("A test for %(name)s: %(difficulty)s to beat.")
    parts = [line % facts, *opposition(test, test["challenge"] if test.get("acts") else None)]
    for each in test.get("own", ()):
        text = (
            _("%(character)s also faces %(names)s.")
            if each["difficulty"] is None
            else _("%(character)s also faces %(names)s: %(difficulty)s to beat.")
        )
        parts.append(text % (each | {"names": ", ".join(map(opposing_title, each["opposing"]))}))
    if test.get("scale") == "character":
        parts.append(_("The opposition is far outmatched."))
    if timed := test.get("timed_test"):
        parts.append(_("A step of %(name)s.") % timed)
    first, *rest = parts
    ordered = [first, *_stake(test), *rest] if on_sheet else [*parts, *_stake(test)]
    return after_about(test.get("about"), " ".join(ordered))


def called(entry: Entry) -> str:
    return call(entry.outcome, ", ".join(entry.outcome.get("characters", ())) or entry.name)


def contest_result(end: cortex.ContestEnd, name: str) -> Data:
    """A headline, and how it came about."""
    facts = {"name": name, "rival": end.rival_name}
    if end.rival_left:
        return {"title": _("%(rival)s has left the table.") % facts, "detail": _("The contest ends with no winner.")}
    if end.won:
        title = _("%(name)s wins the contest with %(rival)s.")
    else:
        title = _("%(name)s loses the contest with %(rival)s.")
    detail = ""
    if end.gave_in:
        detail = _("%(name)s gives in.") % {"name": end.rival_name if end.won else name}
    elif end.won and end.effect:
        detail = _("Effect %(die)s.") % {"die": die_title(end.effect)}
    return {"tone": "good" if end.won else "danger", "title": title % facts, "detail": detail}
