"""Log lines of giving, stashes and splitting."""

from django.utils.translation import gettext as _

from sheets.supplies.words.lines import capacity_sentence
from sheets.supplies.words.terms import coins_title, counted_coins, die_title, quoted_gear, title_in
from tables.models import Entry
from tables.registry import Data


def _goods(outcome: Data) -> str:
    if "coins" in outcome:
        return counted_coins(outcome["coins"])
    return quoted_gear(outcome["gear"]) if "gear" in outcome else f"{title_in(outcome)} {die_title(outcome['die'])}"


def _sentence(giver: Data | None, receiver: Data | None) -> str:
    if not giver:
        return _("%(actor)s puts %(goods)s in a stash: %(receiver)s.")
    if not receiver:
        return _("%(actor)s spends or discards %(goods)s from a stash: %(giver)s.")
    if giver["stash"] and receiver["stash"]:
        return _("%(actor)s moves %(goods)s: %(giver)s → %(receiver)s.")
    if giver["stash"]:
        return _("%(receiver)s gets %(goods)s from a stash: %(giver)s.")
    if receiver["stash"]:
        return _("%(giver)s puts %(goods)s in a stash: %(receiver)s.")
    return _("%(giver)s gives %(goods)s to %(receiver)s.")


def moved(entry: Entry) -> str:
    outcome = entry.outcome
    names = {side: outcome[side]["name"] for side in ("giver", "receiver") if outcome[side]}
    told = _sentence(outcome["giver"], outcome["receiver"]) % {
        "actor": entry.actor_name,
        "goods": _goods(outcome),
        **names,
    }
    warning = _("Over capacity by %(load)s.") % {"load": outcome["overload"]}
    return f"{told} {warning}" if outcome["overload"] else told


def coins_split(entry: Entry) -> str:
    outcome, giver = entry.outcome, entry.outcome["giver"]
    if not giver:
        first = _("%(name)s splits the loot, %(coins)s.")
    elif giver["stash"]:
        first = _("%(name)s splits %(coins)s from a stash: %(giver)s.")
    else:
        first = _("%(name)s splits %(coins)s of their own.")
    names = ", ".join(each["name"] for each in outcome["among"])
    sentences = [
        first % {"name": entry.name, "coins": counted_coins(outcome["coins"]), "giver": giver and giver["name"]},
        _("%(share)s each: %(names)s.") % {"share": coins_title(outcome["share"]), "names": names},
    ]
    if keeper := outcome["left_with"]:
        facts = {"left": coins_title(outcome["left"]), "name": keeper["name"]}
        sentences.append(_("Left over: %(left)s (%(name)s).") % facts)
    return " ".join(sentences)


def stash_edited(entry: Entry) -> str:
    outcome = entry.outcome
    renamed = [_("A stash is renamed: %(was)s → %(title)s.") % outcome] if "was" in outcome else []
    return " ".join([*renamed, capacity_sentence(outcome["title"], outcome["capacity"])])
