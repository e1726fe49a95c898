"""A character for the worked examples of P10 to P22, under any options. Her usual pool is d8, d10, d6."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from core import refusals
from dice.services import Refusal, cortex
from tests.dice.cortex.examples import faces

SETS = (
    cortex.TraitSet("attributes", "Attributes", prime=True, moves=("all_out",)),
    cortex.TraitSet("skills", "Skills", moves=("hinder", "trust")),
    cortex.TraitSet("assets", "Assets", picks="any"),
)
TRAITS = {
    "attributes": {"Body": 8, "Mind": 6, "Heart": 4},
    "skills": {"Climb": 10, "Lore": 4},
    "assets": {"Rope": 6, "Blade": 12},
}
USUAL = ("Body", "Climb", "Rope")


def rules(**options):
    return cortex.clean_ruleset(cortex.Ruleset(**{"sets": SETS} | options))


def rook(ruleset, *, stress=None, complications=None, sfx=(), **changes):
    """`sfx` are those of her Rope."""
    sheet = cortex.Sheet(
        "rook",
        "Rook",
        tuple(
            cortex.Trait(f"id-{name}", set, name, die, sfx=sfx if name == "Rope" else ())
            for set, listed in TRAITS.items()
            for name, die in listed.items()
        ),
        stress=tuple(cortex.new_stress(name, die, id=f"stress-{name}") for name, die in (stress or {}).items()),
        complications=held(**complications or {}),
        plot_points=1,
        ruleset=ruleset,
    )
    return replace(sheet, **changes)


def wren(ruleset, **changes):
    return rook(ruleset, id="wren", name="Wren", **changes)


def held(**dice):
    return tuple(cortex.Complication(name, die, f"id-{name}") for name, die in dice.items())


def scene_for(ruleset, **parts):
    return cortex.Scene(ruleset=ruleset, **parts)


def picking(*traits, **more):
    return cortex.PoolRequest(traits=tuple(map(cortex.TraitPick, traits or USUAL)), **more)


def roll(sheet, *shown, picks=None, against=(), **terms):
    terms.setdefault("scene", scene_for(sheet.ruleset))
    return cortex.roll(sheet, picks or picking(), roller=faces(*shown), opposition=faces(*against), **terms)


def play(sheet, *shown, **terms):
    """Rolls, and takes the suggestion."""
    return roll(sheet, *shown, auto=True, **terms)


def opposed_by(*keys, scene=None, tested=()):
    return cortex.opposing(keys, scene=scene or cortex.Scene(), foes=(), tested=tested)


def dice_in(test):
    return [(each.die, each.face) for each in test.dice]


def told(result):
    return [each["kind"] for each in result.outcome["consequences"]]


@contextmanager
def refused(code, reason, rule):
    """For just that, citing that rule, and with all that its wording needs."""
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.code, caught.value.reason, caught.value.rule) == (code, reason or code, rule)
    assert "%(" not in refusals.word(caught.value)


def invalid(reason, rule):
    return refused("invalid", reason, rule)
