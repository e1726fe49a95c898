"""Scenes and foes in the log, and why their rules say no."""

from collections.abc import Callable

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from core.refusals import Wording
from dice.services import foes
from sheets.games import GAMES
from tables.models import Entry
from tables.registry import Data
from tables.wording import with_about

REFUSALS: dict[str, Wording] = {
    "foe_line_long": _("A foe's line has at most %(limit)s characters."),
    "foe_needs_name": _("Begin with the foe's name, as in “Dock thugs 3d6”."),
    "foe_part_no_die": _("“%(part)s” has no die. Write each trait as in “Zealot d10”."),
    "foe_part_bad_die": _("“%(part)s”: there is no d%(die)s in this game."),
    "foe_part_modifier": _("“%(part)s”: a die takes no number after it. For several, write 3d6."),
    "foe_part_count": _(
        "“%(part)s”: is %(number)s a count? Write %(number)sd%(die)s, or 1d%(die)s if it is part of the name."
    ),
    "foe_part_unclear": _("“%(part)s”: it is unclear which words go with which die. Put a comma between traits."),
    "foe_part_bracket": _("“%(part)s”: a bracket has no pair."),
    "foe_part_many_dice": _("“%(part)s”: a foe has from 1 to %(limit)s dice."),
    "foe_part_long": _("“%(part)s”: a name has at most %(limit)s characters."),
    "foe_part_twice": _("“%(part)s” is there twice."),
    "foe_many_traits": _("A foe has at most %(limit)s traits."),
    "too_many_foes": _("A scene holds at most %(limit)s foes."),
    "unknown_foe": _("There is no such foe in this scene."),
    "foes_share_trait": _("Several foes have %(name)s. Say whose, as in “%(foe)s: %(name)s”."),
    "foe_out": _("Out of the scene: %(name)s."),
    "foe_has_no_stress": _("%(name)s: no stress."),
    "foe_lacks_die": _("%(name)s: there is no such die."),
}


def _die(size: int | str) -> str:
    return pgettext("die size", "d%(size)s") % {"size": size}


def foe_line(foe: foes.Foe) -> str:
    return foes.line_of(foe, letter=_die(""))


# A mob's name is a plural, so no line makes a foe the subject of a verb.
def of_foe(text: StrOrPromise) -> Callable[[Entry], str]:
    """A line whose placeholders are the `foe`'s name and its whole `line`."""

    def words(entry: Entry) -> str:
        foe = entry.outcome["foe"]
        traits = tuple(foes.Trait(each["name"], tuple(each["dice"])) for each in foe["traits"])
        return str(text) % {"foe": foe["name"], "line": foe_line(foes.Foe(foe["name"], traits)).rstrip(":")}

    return words


def _if_out(foe: Data) -> list[str]:
    return [gettext("Out of the scene: %(name)s.") % foe] if foe["out"] else []


def stressed(entry: Entry) -> str:
    foe = entry.outcome["foe"]
    if foe["out"] or not foe["stress"]:
        return "".join(_if_out(foe)) or gettext("%(name)s: no stress.") % foe
    return gettext("%(name)s: stress at %(die)s.") % {"name": foe["name"], "die": _die(foe["stress"])}


def lost_die(entry: Entry) -> str:
    foe, die = entry.outcome["foe"], f"{entry.outcome['trait']} {_die(entry.outcome['die'])}".strip()
    return " ".join([gettext("%(name)s: a die is lost (%(die)s).") % {"name": foe["name"], "die": die}, *_if_out(foe)])


def taken_out(entry: Entry) -> str:
    foe = entry.outcome["foe"]
    return "".join(_if_out(foe)) or gettext("Back in the scene: %(name)s.") % foe


def rolled(entry: Entry) -> str:
    outcome = entry.outcome
    facts = {"name": outcome["foe_name"], "traits": ", ".join(outcome["traits"])}
    opening = (
        gettext("A roll for %(name)s: %(traits)s.") if outcome["traits"] else gettext("A roll for %(name)s.")
    ) % facts
    if "total" in outcome and "effect" not in outcome:
        result = gettext("Total %(total)s.") % outcome
    elif "total" in outcome:
        result = gettext("Total %(total)s, effect %(die)s.") % {
            "total": outcome["total"],
            "die": _die(outcome["effect"]),
        }
    else:
        result = gettext("The dice show %(faces)s.") % {
            "faces": ", ".join(str(each["face"]) for each in outcome["dice"])
        }
    return with_about(f"{opening} {result}", entry)


def of_items(text: StrOrPromise) -> Callable[[Entry], str]:
    return lambda entry: str(text) % (entry.outcome | {"items": ", ".join(entry.outcome["items"])})


def hiding(entry: Entry) -> str:
    hidden, shown = _("%(scene_name)s, hidden at first: %(items)s."), _("%(scene_name)s, shown at once: %(items)s.")
    return of_items(hidden if entry.outcome["hidden"] else shown)(entry)


def _followed(entry: Entry) -> list[str]:
    return [told for key, consequences in entry.outcome["games"].items() for told in GAMES[key].tell(consequences)]


def _brought(entry: Entry) -> str:
    return ", ".join(item["name"] for item in entry.outcome["brought"])


def started(entry: Entry) -> str:
    return gettext("Scene: %(scene_name)s") % entry.outcome


def scene_details(entry: Entry) -> str:
    here = [gettext("Here: %(names)s.") % {"names": _brought(entry)}] if entry.outcome["brought"] else []
    return " ".join([*here, *_followed(entry)])


def started_with_description(entry: Entry) -> str:
    return " ".join(filter(None, [f"{started(entry)}.", entry.outcome["description"], scene_details(entry)]))


def ended(entry: Entry) -> str:
    return " ".join([gettext("The scene ends."), *_followed(entry)])


def revealed(entry: Entry) -> str:
    return gettext("Revealed: %(names)s.") % {"names": _brought(entry)}
