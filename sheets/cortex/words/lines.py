"""Log lines: a sentence for the move, then what followed from it."""

from collections.abc import Callable, Iterable
from itertools import groupby

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from sheets.cortex.words.terms import SFX_COSTS, die_title, stress_title
from tables.models import Entry
from tables.registry import Data
from tables.wording import sentence


def told(text: StrOrPromise) -> Callable[[Entry], str]:
    """A line whose placeholders are `name` (whom it is about), `thing` and `size` (its name and die) and its fields."""

    def words(entry: Entry) -> str:
        thing = stress_title(entry.outcome.get("name", ""))
        size = die_title(die) if (die := entry.outcome.get("die")) else ""
        return with_consequences(str(text) % {**entry.outcome, "name": entry.name, "thing": thing, "size": size}, entry)

    return words


def consequences_only(entry: Entry) -> str:
    return " ".join(sentences(entry.outcome["consequences"])) or _("%(name)s: nothing changes.") % {"name": entry.name}


def party_rest(entry: Entry) -> str:
    line = _("The party rests.")
    if overdue := entry.outcome.get("overdue"):
        text = _("First the last rest, with the largest stress going to Growth: %(names)s.")
        line += " " + text % {"names": ", ".join(overdue)}
    line = with_consequences(line, entry)
    if asked := entry.outcome["asked"]:
        line += " " + _("Choosing a die for Growth: %(names)s.") % {"names": ", ".join(asked)}
    return line


def challenge_begins(entry: Entry) -> str:
    line = (
        _("A crisis begins: %(challenge)s.") if entry.outcome.get("crisis") else _("A Challenge begins: %(challenge)s.")
    )
    return line % entry.outcome


def turn_passed(entry: Entry) -> str:
    return (
        _("Round %(round)s: %(name)s acts first.") if entry.outcome["opens_round"] else _("%(name)s acts next.")
    ) % entry.outcome


def with_consequences(line: str, entry: Entry, *, known: str | None = None) -> str:
    known = entry.character_name if known is None else known
    return " ".join([line, *sentences(entry.outcome.get("consequences", ()), known=known)])


def sentences(consequences: Iterable[Data], *, known: str = "") -> list[str]:
    """One sentence for each run of consequences for one character. The `known` one is not named again."""
    found = []
    for name, run in groupby(consequences, key=lambda each: each.get("character", "")):
        text = ", ".join(map(phrase, run))
        if name and name != known:
            found.append(_("%(name)s: %(text)s.") % {"name": name, "text": text})
        else:
            found.append(sentence([text]))
    return found


def phrase(consequence: Data) -> str:
    kind = consequence["kind"]
    facts = dict(consequence)
    if kind in ("stress", "trauma", "stress_capped", "complication"):
        facts["name"] = stress_title(consequence["name"])
    if kind == "sfx_cost":
        facts["cost"] = str(SFX_COSTS[consequence["cost"]]).lower()
    if kind == "sessions_spent":
        facts["numbers"] = ", ".join(map(str, consequence["numbers"]))
    for field in ("before", "after", "die", "effect"):
        if consequence.get(field) and kind != "plot_points":
            facts[field] = die_title(consequence[field])
    return _wording(consequence) % facts


def _wording(consequence: Data) -> str:
    def by_change(*, new: str, gone: str, changed: str) -> str:
        return new if not consequence["before"] else gone if not consequence["after"] else changed

    match consequence["kind"]:
        case "stress" | "complication":
            return by_change(
                new=_("%(name)s at %(after)s"), gone=_("no more %(name)s"), changed=_("%(name)s %(before)s → %(after)s")
            )
        case "trauma":
            return by_change(
                new=_("trauma (%(name)s) at %(after)s"),
                gone=_("trauma (%(name)s) is healed"),
                changed=_("trauma (%(name)s) %(before)s → %(after)s"),
            )
        case "scene_asset":
            return by_change(
                new=_("the scene gains %(name)s %(after)s"),
                gone=_("the scene loses %(name)s"),
                changed=_("%(name)s %(before)s → %(after)s"),
            )
        case "challenge_die":
            return by_change(
                new=_("%(challenge)s gains a %(after)s"),
                gone=_("%(challenge)s loses a %(before)s"),
                changed=_("%(challenge)s %(before)s → %(after)s"),
            )
        case "scene_complication":
            return by_change(
                new=_("the scene is complicated by %(name)s %(after)s"),
                gone=_("the scene loses %(name)s"),
                changed=_("%(name)s %(before)s → %(after)s"),
            )
        case "doom_die":
            return by_change(
                new=_("the doom pool gains a %(after)s"),
                gone=_("the doom pool loses a %(before)s"),
                changed=_("doom %(before)s → %(after)s"),
            )
        case "doom_reset":
            return _("the doom pool is back to 2d6")
        case "bank":
            return _("the GM's bank %(had)s → %(left)s")
        case "difficulty" if consequence["difficulty"] is None:
            return _("the opposition has yet to roll")
        case "difficulty":
            return _("%(was)s → %(difficulty)s to beat")
        case "hero_die":
            return _("a hero %(after)s is banked") if consequence["after"] else _("the hero %(before)s is gone")
        case "hero_dice_full":
            return _("no room for a hero %(die)s")
        case "no_room":
            return _("no room for %(name)s")
        case "timed_test":
            return {
                "active": _("%(name)s: step %(done)s of %(steps)s, beats left: %(beats)s"),
                "won": _("%(name)s is a clean win, beats left: %(beats)s"),
                "won_at_a_price": _("%(name)s is won, at a price"),
                "lost": _("%(name)s is lost: time has run out"),
                "ended": _("the timed test %(name)s is over"),
            }[consequence["status"]]
        case "xp":
            return _("XP %(had)s → %(left)s")
        case "milestone_completed":
            return _("%(name)s is completed")
        case "sessions_spent":
            return _("sessions spent: %(numbers)s")
        case "trait_gained":
            return _("gains %(name)s %(die)s") if consequence["die"] else _("gains %(name)s")
        case "sfx_gained":
            return _("gains %(name)s (%(trait)s)")
        case "bought":
            return _("gains %(name)s")
        case "trait" | "shifted":
            return _("%(name)s %(before)s → %(after)s")
        case "restored":
            return _("%(name)s is back to %(after)s")
        case "shut_down":
            return _("%(name)s is shut down")
        case "trait_restored":
            return _("%(name)s is restored")
        case "resource" | "counter":
            return _("%(name)s %(had)s → %(left)s")
        case "sfx_cost":
            return _("%(name)s costs %(cost)s")
        case "stress_capped":
            return _("%(name)s stays at d12")
        case "plot_points":
            return _("PP %(before)s → %(after)s")
        case "growth_gained":
            return _("Growth gains a %(die)s")
        case "growth_spent":
            return _("Growth loses a %(die)s")
        case "growth_full":
            return _("Growth has no room for a %(die)s")
        case "growth_emptied":
            return _("Growth is emptied")
        case "out":
            return _("out of the scene")
        case "lost":
            return _("lost to trauma")
        case "rejoined":
            return _("back in the scene")
        case "opportunity_narrated":
            return _("an opportunity to narrate")
        case "test_cancelled":
            return _("the test is withdrawn")
        case "challenge_overcome" if consequence.get("crisis"):
            return _("the crisis %(challenge)s is overcome")
        case "challenge_overcome":
            return _("%(challenge)s is overcome")
        case "challenge_ended" if consequence.get("crisis"):
            return _("the crisis %(challenge)s is over")
        case "challenge_ended":
            return _("the Challenge %(challenge)s is over")
        case "contest_turn":
            return _("%(difficulty)s to beat in the contest")
        case "contest_won" if not consequence["effect"]:
            return _("wins the contest with %(rival)s")
        case "contest_won":
            return _("wins the contest with %(rival)s, effect %(effect)s")
        case "contest_lost":
            return _("loses the contest with %(rival)s")
    raise KeyError(consequence["kind"])
