"""Levels and rolls, for the templates that show them."""

from collections.abc import Mapping

from django_stubs_ext import StrOrPromise

from dice.services import frequencies
from sheets.frequencies.documents import tuned
from sheets.frequencies.words.terms import TITLES
from tables.registry import Data


def scales(levels: Mapping[str, int]) -> list[Data]:
    """Each Frequency in its usual order, with its title, its level and the levels that it could have."""
    return [
        {"name": name, "title": title, "level": levels[name], "steps": frequencies.LEVELS}
        for name, title in TITLES.items()
    ]


def frequency_titles() -> list[StrOrPromise]:
    return list(TITLES.values())


def retuned(crewmate: frequencies.Crewmate) -> list[Data]:
    """The Frequencies that the waiting return would change, each with the level that it had `before`."""
    before = crewmate.levels
    asked = scales(crewmate.returning.levels if crewmate.returning else before)
    return [each | {"before": before[each["name"]]} for each in asked if each["level"] != before[each["name"]]]


def starting(document: Data) -> frequencies.Crewmate:
    """A starting template's Frequencies."""
    return frequencies.Crewmate(tuned(document))


def thrown(outcome: Data) -> Data:
    """A stored roll's pool, and its dice with the role that each is shown in."""
    pool = frequencies.Pool(len(outcome["dice"]), outcome["threshold"])
    dice = [each | {"role": "success" if pool.counts(each["face"]) else "unused"} for each in outcome["dice"]]
    return {"pool": pool, "dice": dice}


GLOBALS = {"frequency_titles": frequency_titles}
FILTERS = {"scales": scales, "retuned": retuned, "starting": starting, "thrown": thrown}
