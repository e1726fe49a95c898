"""Log lines for tests and rolls."""

from itertools import groupby
from operator import itemgetter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dice.services import cortex
from sheets.cortex.words.lines import sentences, with_consequences
from sheets.cortex.words.terms import dice_title, die_title, pool_title, stress_title
from tables import log
from tables.models import Entry
from tables.registry import Data
from tables.wording import after_about, doing, sentence, with_about

SHOWS_DICE = "cortex/log_dice.html"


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
    line = with_consequences(_roll(entry), entry)
    if pool := entry.outcome.get("left_pool"):
        return _("The GM rolls the pool that was left, %(pool)s. %(line)s") % {"pool": pool, "line": line}
    return line


def reroll(entry: Entry) -> str:
    return _("A reroll. %(line)s") % {"line": roll(entry)}


def roll_and_keeping(entry: Entry) -> str:
    consequences = [*log.continued(entry).get("consequences", ()), *entry.outcome.get("consequences", ())]
    return " ".join([_roll(entry), *sentences(consequences, known=entry.character_name)])


def _roll(entry: Entry) -> str:
    outcome = entry.outcome
    test, about = outcome.get("opposition") or {}, outcome.get("about")
    facts = {"name": entry.name, "traits": ", ".join(_traits(outcome))}
    if about:
        # The GM's words for a test were not written to follow a name.
        facts["name"] = doing(entry.name, about, quoted=about == test.get("about"))
    parts = [(_("%(name)s: %(traits)s.") if about else _("%(name)s rolls %(traits)s.")) % facts]
    parts.append(sentence([_score(outcome), *_reading(outcome)]))
    parts += _opposition(test, test.get("challenge"), (test.get("contest") or {}).get("rival_name"))
    if answer := outcome.get("answer"):
        parts.append(_("The opposition answers with %(total)s.") % {"total": answer["difficulty"]})
    return " ".join(parts)


def _traits(outcome: Data) -> list[str]:
    """1.0.0 took in a file's roll without asking for any of this."""
    moves, found = outcome.get("moves") or {}, []
    # The hack's own two moves are not marked on their dice.
    marked = {each.get("move") for each in outcome.get("dice", ())}
    hindered, all_out = (moves.get(move) and move not in marked for move in ("hinder", "all_out"))
    for (source, name, move, helper), run in groupby(
        outcome.get("dice", ()), key=lambda each: [each.get(field) for field in ("source", "name", "move", "helper")]
    ):
        count = len(dice := [each["die"] for each in run])
        if source == "extra":
            found.append(_("an extra %(dice)s") % {"dice": pool_title(dice)})
        elif source == "loan" and not helper:
            found.append(_("a lent %(dice)s") % {"dice": pool_title(dice)})
        elif source == "loan":
            found.append(_("%(name)s (lent by %(helper)s)") % {"name": name, "helper": helper})
        elif source == "complication":
            found.append(_("%(name)s (complication)") % {"name": stress_title(name)})
        elif source == "scale":
            found.append(_("scale"))
        elif source == "stress":
            found.append(_("%(name)s (pushed)") % {"name": stress_title(name)})
        elif move == "hinder" or (source == "distinction" and hindered):
            hindered = False
            found.append(_("%(name)s (Hinder)") % {"name": name} if name else _("Hinder"))
        elif move == "all_out" or (source == "ability" and all_out and count > 1):
            all_out = False
            found.append(_("%(name)s (all out)") % {"name": name})
        elif move == "challenge":
            found.append(_("%(name)s (challenged)") % {"name": name})
        elif move == "split":
            found.append(_("%(name)s (split)") % {"name": name})
        elif source != "sfx" and name in moves.get("shaken", ()):
            found.append(_("%(name)s (overtaken by its stress)") % {"name": name})
        elif source != "sfx":
            found.append(name or pool_title(dice))
    found += [_("%(name)s (trusted)") % moves["trusted"]] if moves.get("trusted") else []
    if resources := outcome.get("resources"):
        facts = {"names": ", ".join(dict.fromkeys(each["name"] for each in resources))}
        found.append(_("%(names)s (+%(face)s)") % (facts | {"face": max(each["face"] for each in resources)}))
    if hero := outcome.get("hero"):
        text = _("a hero %(die)s (+%(face)s)") if hero["face"] > 1 else _("a hero %(die)s, which shows 1")
        found.append(text % (hero | {"die": die_title(hero["die"])}))
    return found + moves.get("sfx", [])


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


def _opposition(test: Data, *others: str | None) -> list[str]:
    """A sentence on who or what stands behind a difficulty, if anything does."""
    found = [name for name in (_("the doom pool") if test.get("doom") else "", *others) if name]
    for foe, run in groupby(test.get("opposing", ()), key=itemgetter("foe")):
        traits = ", ".join(filter(None, map(opposing_title, run)))
        found.append(f"{foe} ({traits})" if foe and traits else foe or traits)
    return [_("Opposition: %(names)s.") % {"names": ", ".join(found)}] if found else []


def _score(outcome: Data) -> str:
    total = outcome["total"] if outcome["settled"] else outcome["options"][0]["total"]
    if outcome["settled"]:
        opposed, alone = _("%(total)s against %(difficulty)s"), _("total %(total)s")
    else:
        opposed, alone = (
            _("choosing dice against %(difficulty)s: %(total)s at best"),
            _("choosing dice: %(total)s at best"),
        )
    return (alone if outcome["difficulty"] is None else opposed) % {"total": total, "difficulty": outcome["difficulty"]}


def _reading(outcome: Data) -> list[str]:
    details: list[str] = []
    if outcome["settled"]:
        details += filter(None, [verdict(outcome).lower()])
        if outcome["success"] is not False and not (outcome["botch"] or outcome.get("no_effect")):
            details.append(_("effect %(dice)s") % {"dice": dice_title([outcome["effect"], *outcome["extra_effects"]])})
    return details + _hitches(outcome)


def _hitches(outcome: Data) -> list[str]:
    count = outcome["hitches"]
    return [ngettext("%(count)s hitch", "%(count)s hitches", count) % {"count": count}] if count else []


def pool_details(outcome: Data) -> list[str]:
    effect = [] if outcome.get("no_effect") else [_("effect %(dice)s") % {"dice": die_title(outcome["effect"])}]
    return [*effect, *_hitches(outcome)]


def typed_pool(entry: Entry) -> str:
    outcome = entry.outcome
    facts = {"name": entry.name, "details": ", ".join(pool_details(outcome)), "total": outcome["total"]}
    line = _("%(name)s rolls %(total)s: %(details)s.") if facts["details"] else _("%(name)s rolls %(total)s.")
    return with_about(line % facts, entry)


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


def call(test: Data, name: str) -> str:
    """What a called test asks of whom."""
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
    else:
        line = _("A test for %(name)s: %(difficulty)s to beat.")
    parts = [line % facts, *_opposition(test, test["challenge"] if test.get("acts") else None)]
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
    return after_about(test.get("about"), " ".join([*parts, *_stake(test)]))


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
    line %= {**entry.outcome, "name": entry.name, "trait": entry.outcome["name"]}
    return with_about(with_consequences(line, entry), entry)
