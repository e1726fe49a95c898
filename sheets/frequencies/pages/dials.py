"""A dial carries its pool for every setting of the toggles, so the page only has to pick which to show."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise

from core.rendering import joined, render_html
from dice.services import frequencies
from sheets.frequencies.words.terms import TITLES

TOGGLES = ("advantage", "disadvantage", "synchronised")
# Each setting under its name in the stylesheet: "101" is advantage and synchronisation.
SETTINGS = {
    "".join(str(int(on)) for on in setting): dict(zip(TOGGLES, setting, strict=True))
    for setting in product((False, True), repeat=len(TOGGLES))
}


@dataclass(frozen=True)
class Dial:
    name: str
    title: StrOrPromise
    level: int
    scrambled: bool
    pools: str = ""


def gauges(crewmate: frequencies.Crewmate) -> list[Dial]:
    """The dials without their pools."""
    return [Dial(each.name, TITLES[each.name], each.level, each.scrambled) for each in crewmate.frequencies]


def dials(crewmate: frequencies.Crewmate, *, exactly_one: bool, helped: bool) -> list[Dial]:
    """`helped` says that a crewmate's offer gives the bonus die, whatever the toggles."""
    return [
        Dial(each.name, TITLES[each.name], each.level, each.scrambled, _pools(crewmate, each.name, exactly_one, helped))
        for each in crewmate.frequencies
    ]


def _pools(crewmate: frequencies.Crewmate, name: str, exactly_one: bool, helped: bool) -> SafeString:
    settings: dict[frequencies.Pool, list[str]] = {}
    for key, toggles in SETTINGS.items():
        modifiers = toggles | {"synchronised": True} if helped else toggles
        pool = frequencies.next_pool(crewmate, frequency=name, exactly_one=exactly_one, **modifiers)
        settings.setdefault(pool, []).append(key)
    return joined(_render(pool, " ".join(keys), get_language()) for pool, keys in settings.items())


# The language is an argument only to keep each language's markup apart in the cache.
@lru_cache(maxsize=512)
def _render(pool: frequencies.Pool, when: str, language: str | None) -> SafeString:
    odds = pool.odds
    context = {
        "when": when,
        "pool": pool,
        "size": frequencies.DIE,
        "success": round(100 * odds.success),
        "complication": round(100 * odds.success) - round(100 * odds.excellent),
        "excellent": round(100 * odds.excellent),
    }
    return render_html("frequencies/pool.html", context)
