"""Log lines for tests and rolls."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dice.services import cortex
from sheets.cortex.words.lines import with_consequences
from sheets.cortex.words.terms import dice_title, die_title, stress_title
from tables.models import Entry
from tables.registry import Data


def verdict(outcome: Data) -> str:
    """A settled roll in a word or two; empty if there was nothing to beat."""
    if outcome["botch"]:
        return _("Botch")
    if outcome.get("kind") == "defence":
        return _("Holds") if outcome["success"] else _("Is hit")
    if outcome["success"] is None:
        return ""
    if outcome["success"] and outcome["heroic"]:
        return _("Heroic success")
    return _("Success") if outcome["success"] else _("Failure")


def roll(entry: Entry) -> str:
    outcome = entry.outcome
    total = outcome["total"] if outcome["settled"] else outcome["options"][0]["total"]
    facts = {"name": entry.name, "total": total, "difficulty": outcome["difficulty"]}
    if not outcome["settled"]:
        opposed, alone = (
            _("%(name)s rolls against %(difficulty)s and is choosing dice: %(total)s at best."),
            _("%(name)s rolls and is choosing dice: %(total)s at best."),
        )
    elif entry.action == "cortex/choose":
        opposed, alone = _("%(name)s keeps %(total)s against %(difficulty)s."), _("%(name)s keeps %(total)s.")
    else:
        opposed, alone = _("%(name)s rolls %(total)s against %(difficulty)s."), _("%(name)s rolls %(total)s.")
    parts = [(alone if outcome["difficulty"] is None else opposed) % facts]
    details = [*_reading(outcome), *(_moves(outcome["moves"]) if entry.action == "cortex/roll" else ())]
    if details:
        text = ", ".join(details)
        parts.append(f"{text[:1].upper()}{text[1:]}.")
    if answer := outcome.get("answer"):
        parts.append(_("The opposition answers with %(total)s.") % {"total": answer["difficulty"]})
    return with_consequences(" ".join(parts), entry)


def _reading(outcome: Data) -> list[str]:
    details: list[str] = []
    if outcome["settled"]:
        details += filter(None, [verdict(outcome)])
        if outcome["success"] is not False and not outcome["botch"]:
            details.append(_("effect %(dice)s") % {"dice": dice_title([outcome["effect"], *outcome["extra_effects"]])})
    return details + _hitches(outcome)


def _hitches(outcome: Data) -> list[str]:
    count = outcome["hitches"]
    return [ngettext("%(count)s hitch", "%(count)s hitches", count) % {"count": count}] if count else []


def _moves(moves: Data) -> list[str]:
    used = [_("Hinder")] if moves["hinder"] else []
    used += [_("All out")] if moves["all_out"] else []
    used += [_("pushing %(stress)s") % {"stress": stress_title(moves["push"])}] if moves["push"] else []
    used += [_("trusting %(name)s") % moves["trusted"]] if moves["trusted"] else []
    return used + moves["sfx"]


def typed_pool(entry: Entry) -> str:
    outcome = entry.outcome
    details = ", ".join([_("effect %(dice)s") % {"dice": die_title(outcome["effect"])}, *_hitches(outcome)])
    return _("%(name)s rolls %(total)s: %(details)s.") % {
        "name": entry.name,
        "details": details,
        "total": outcome["total"],
    }


def call(test: Data, name: str) -> str:
    """What a called test asks of whom."""
    facts = test | {"name": name}
    if test["kind"] == "challenge":
        line = _("%(name)s faces %(challenge)s: %(difficulty)s to beat.")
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
    else:
        line = _("A test for %(name)s: %(difficulty)s to beat.")
    stake = " " + _("At stake: %(stress)s.") % {"stress": stress_title(test["stress"])} if test["stress"] else ""
    return line % facts + stake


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


def advancement(entry: Entry) -> str:
    if entry.outcome["success"]:
        line = _("%(name)s advances, with %(total)s against %(difficulty)s.")
    else:
        line = _("%(name)s does not yet advance %(trait)s: %(total)s against %(difficulty)s.")
    return with_consequences(line % {**entry.outcome, "name": entry.name, "trait": entry.outcome["name"]}, entry)
