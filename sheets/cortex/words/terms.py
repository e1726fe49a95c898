"""The game's own words."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from dice.services import cortex
from tables.wording import keys_by_title

TITLE = _("Cortex")
HACK_TITLE = _("Cortex hack")
HACK_BLURB = _("Build a pool from who you are, how you act and why. Two dice make the total; a third is the effect.")
MOVES = {
    "hinder": _("Hinder"),
    "all_out": _("All out"),
    "challenge": pgettext_lazy("a statement", "Challenge"),
    "trust": pgettext_lazy("a Specialty", "Trust"),
    "split": pgettext_lazy("a die", "Split"),
}
SFX_COSTS = {
    "stress": _("A step of stress"),
    "complication": _("A complication"),
    "shutdown": _("Shuts the trait down"),
    "doom": _("A die for a crisis"),
}
DOOM_COST = _("A die for the doom pool")
SFX_BENEFITS = {
    "add_d6": _("Add a d6"),
    "step_up": _("Step a die up"),
    "double": _("Double a die"),
    "effect_up": _("Step the effect up"),
    "extra_total": _("One more die in the total"),
    "reroll": _("Reroll"),
    "plot_point": _("Gain 1 PP"),
}
SETS = {
    "distinctions": _("Distinctions"),
    "abilities": _("Abilities"),
    "motives": _("Motives"),
    "specialties": _("Specialties"),
    "assets": _("Assets"),
    "stress": _("Stress"),
    "trauma": _("Trauma"),
    "growth": _("Growth"),
    "complications": _("Complications"),
    "milestones": _("Milestones"),
}
STRESSES = {
    "fear": _("Fear"),
    "anger": _("Anger"),
    "fatigue": _("Fatigue"),
    "wounds": _("Wounds"),
    "doubt": _("Doubt"),
}
DIFFICULTIES = {
    "very_easy": pgettext_lazy("difficulty", "Very easy"),
    "easy": pgettext_lazy("difficulty", "Easy"),
    "normal": pgettext_lazy("difficulty", "Normal"),
    "hard": pgettext_lazy("difficulty", "Hard"),
    "very_hard": pgettext_lazy("difficulty", "Very hard"),
}
STATUSES = {"out": _("Out of the scene"), "lost": pgettext_lazy("character", "Lost")}


def stress_title(name: str) -> str:
    """A basic stress goes by its key; any other by the name that it was given."""
    return str(STRESSES.get(name, name))


def stress_key(name: str) -> str:
    """Takes a basic stress's name, in any of our languages, for that stress."""
    return _keys_by_title().get(cortex.fold(name), name)


@cache
def _keys_by_title() -> dict[str, str]:
    return keys_by_title(STRESSES, cortex.fold)


def die_title(die: int) -> str:
    return pgettext("die size", "d%(size)s") % {"size": die}


def dice_title(dice: Iterable[int]) -> str:
    return ", ".join(map(die_title, dice))


def pool_title(dice: Sequence[int]) -> str:
    """As one would type it: 2d8 d6."""
    runs = [(len(list(run)), die) for die, run in groupby(dice)]
    return " ".join(f"{count if count > 1 else ''}{die_title(die)}" for count, die in runs)


def rating_title(die: int, count: int) -> str:
    """A trait's dice: d8, or 3d8."""
    return pool_title([die] * count) if die else ""


def sfx_costs(*, has_doom: bool) -> dict[str, str]:
    """The die goes to the doom pool where there is one (P7)."""
    return {key: str(DOOM_COST if has_doom and key == "doom" else title) for key, title in SFX_COSTS.items()}
