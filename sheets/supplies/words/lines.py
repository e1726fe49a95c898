"""Log lines."""

from collections.abc import Callable
from decimal import Decimal

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from sheets.supplies.words.terms import (
    coins_title,
    count_title,
    counted_coins,
    counter_title,
    die_title,
    gear_title,
    quoted_gear,
    title_in,
)
from tables.models import Entry
from tables.registry import Data
from tables.wording import with_about


def told(text: StrOrPromise) -> Callable[[Entry], str]:
    """A line about one item. Its placeholders are `name` (whom it is about), `item`, its dice and its price."""
    return lambda entry: str(text) % _facts(entry.outcome, name=entry.name)


def _facts(outcome: Data, **more: object) -> Data:
    sizes = ("die", "before", "after", "standard", "reserve")
    dice = {field: die_title(outcome[field]) for field in sizes if outcome.get(field)}
    price = {"price": counted_coins(outcome["price"])} if "price" in outcome else {}
    return outcome | dice | price | {"item": title_in(outcome), **more}


def roll_sentence(roll: Data) -> str:
    if roll.get("reserve"):
        return _("%(item)s: the %(die)s shows %(face)s and is spent. The %(reserve)s takes over.") % _facts(roll)
    if roll["after"] is None:
        return _("%(item)s: the %(die)s shows %(face)s and runs out.") % _facts(roll)
    if roll["after"] == roll["die"]:
        return _("%(item)s: the %(die)s shows %(face)s and holds.") % _facts(roll)
    return _("%(item)s: the %(die)s shows %(face)s and shrinks to %(after)s.") % _facts(roll)


def rolled(outcome: Data) -> str:
    if outcome.get("hungry"):
        return _("No food is left: a hungry night.")
    return " ".join(map(roll_sentence, outcome["rolls"])) or _("No ammunition was used.")


def used(entry: Entry) -> str:
    if entry.outcome["marked"]:
        return with_about(told(_("%(name)s uses %(item)s, to be rolled when the fight ends."))(entry), entry)
    return with_about(
        _("%(name)s uses supplies. %(rolls)s") % {"name": entry.name, "rolls": rolled(entry.outcome)}, entry
    )


def fight_ended(entry: Entry) -> str:
    return with_about(
        _("%(name)s ends the fight. %(rolls)s") % {"name": entry.name, "rolls": rolled(entry.outcome)}, entry
    )


def day_ended(entry: Entry) -> str:
    return with_about(
        _("%(name)s ends the day. %(rolls)s") % {"name": entry.name, "rolls": rolled(entry.outcome)}, entry
    )


def party_fight_ended(entry: Entry) -> str:
    return with_about(_("The fight ends. %(rolls)s") % {"rolls": _by_member(entry) or rolled({"rolls": []})}, entry)


def party_day_ended(entry: Entry) -> str:
    text = _("Day %(day)s ends. %(rolls)s") if "day" in entry.outcome else _("The day ends. %(rolls)s")
    facts = {"day": entry.outcome.get("day"), "rolls": _by_member(entry) or _("Nobody carries supplies.")}
    return with_about(text % facts, entry)


def _by_member(entry: Entry) -> str:
    """Only what was lost, or a party of six would fill the log. The faces are drawn beside it."""
    members = entry.outcome["characters"]
    rolls = [(member["name"], roll) for member in members for roll in member["rolls"]]
    sentences = [_loss(name, roll) for name, roll in rolls if roll["after"] != roll["die"]]
    if rolls and not sentences:
        sentences.append(_("Every die holds."))
    if fed := [member["name"] for member in members if member.get("earlier") and not member["hungry"]]:
        sentences.append(_("Already fed: %(names)s.") % {"names": ", ".join(fed)})
    if hungry := [member["name"] for member in members if member["hungry"]]:
        sentences.append(_("A hungry night for: %(names)s.") % {"names": ", ".join(hungry)})
    return " ".join(sentences)


def _loss(name: str, roll: Data) -> str:
    if roll.get("reserve"):
        return _("%(name)s: %(item)s %(die)s is spent, and the %(reserve)s takes over.") % _facts(roll, name=name)
    if roll["after"] is None:
        return _("%(name)s runs out of %(item)s.") % _facts(roll, name=name)
    return _("%(name)s: %(item)s %(before)s → %(after)s.") % _facts(roll | {"before": roll["die"]}, name=name)


def changed(entry: Entry) -> str:
    if entry.outcome["after"] is None:
        return told(_("%(name)s gives up %(item)s %(before)s."))(entry)
    return told(_("%(name)s: %(item)s %(before)s → %(after)s."))(entry)


def purse_changed(entry: Entry) -> str:
    change = Decimal(entry.outcome["change"])
    facts = {"name": entry.name, "amount": counted_coins(abs(change)), "coins": coins_title(entry.outcome["after"])}
    if change > 0:
        return _("%(name)s adds %(amount)s to the purse, which now holds %(coins)s.") % facts
    if change < 0:
        return _("%(name)s takes %(amount)s from the purse, which now holds %(coins)s.") % facts
    return _("%(name)s: nothing changes.") % facts


def capacity_set(entry: Entry) -> str:
    return capacity_sentence(entry.name, entry.outcome["capacity"])


def capacity_sentence(name: str, capacity: int | None) -> str:
    text = _("%(name)s: no limit on load.") if capacity is None else _("%(name)s: a capacity of %(capacity)s.")
    return text % {"name": name, "capacity": capacity}


def gear_changed(entry: Entry) -> str:
    before, after = entry.outcome["before"], entry.outcome["after"]
    facts = {"name": entry.name, "gear": quoted_gear(after or before)}
    if not before:
        return _("%(name)s gains %(gear)s.") % facts
    if not after:
        return _("%(name)s no longer has %(gear)s.") % facts
    if before["name"] != after["name"]:
        return _from_to(entry.name, gear_title(before), gear_title(after))
    if before["number"] != after["number"]:
        return _from_to(entry.name, f"{after['name']} {before['number']}", after["number"])
    return _("%(name)s changes the weight or the note of %(gear)s.") % facts


def counter_changed(entry: Entry) -> str:
    before, after = entry.outcome["before"], entry.outcome["after"]
    if not before:
        return _("%(name)s gains a counter: %(counter)s.") % {"name": entry.name, "counter": counter_title(after)}
    if not after:
        return _("%(name)s loses a counter: %(counter)s.") % {"name": entry.name, "counter": counter_title(before)}
    now = count_title(after) if before["name"] == after["name"] else counter_title(after)
    return _from_to(entry.name, counter_title(before), now)


def _from_to(name: str, before: str, after: object) -> str:
    return _("%(name)s: %(text)s.") % {"name": name, "text": f"{before} → {after}"}


def panel_switched(entry: Entry) -> str:
    text = _("%(name)s: supplies are shown.") if entry.outcome["on"] else _("%(name)s: supplies are hidden.")
    return text % {"name": entry.name}


def item_listed(entry: Entry) -> str:
    if not entry.outcome["for_sale"]:
        return told(_("The shop does not sell %(item)s."))(entry)
    return told(_("The shop sells %(item)s %(standard)s for %(price)s, weight %(weight)s."))(entry)
