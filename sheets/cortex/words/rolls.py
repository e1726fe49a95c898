"""Log lines for rolls."""

from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sheets.cortex.words.calls import opposition
from sheets.cortex.words.lines import sentences, with_consequences
from sheets.cortex.words.terms import dice_title, die_title, pool_title, stress_title
from tables import log
from tables.models import Entry
from tables.registry import Data
from tables.wording import doing, sentence, with_about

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
    parts += opposition(test, test.get("challenge"), (test.get("contest") or {}).get("rival_name"))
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


def advancement(entry: Entry) -> str:
    if entry.outcome["success"]:
        line = _("%(name)s advances, with %(total)s against %(difficulty)s.")
    else:
        line = _("%(name)s does not yet advance %(trait)s: %(total)s against %(difficulty)s.")
    line %= {**entry.outcome, "name": entry.name, "trait": entry.outcome["name"]}
    return with_about(with_consequences(line, entry), entry)
