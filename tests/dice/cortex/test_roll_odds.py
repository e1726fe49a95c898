"""The odds that a sheet is shown are those of every throw of the real roll, under each rule that bears on them."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from dice.services import Rolled, cortex
from tests.dice.cortex.examples import call, faces
from tests.dice.cortex.kit import held, opposed_by, picking, rook, rules, scene_for, wren

PLAIN = rules(complications=True, stress_on="attributes", stress=("Weary",))
ACTION = replace(PLAIN, order="action")
DOOM = replace(ACTION, opposition="doom")
SMOKE = opposed_by("Smoke", scene=scene_for(PLAIN, complications=held(Smoke=6)))
# Small, since every throw is played.
ONE_DIE, TWO_DICE = picking("Mind"), picking("Mind", "Lore")
STRESSED = {"stress": {"Mind": 6}}


class Script:
    """A roller that shows the given faces in turn, or with none shows 2s and notes what it threw."""

    def __init__(self, shown=None):
        self.shown, self.sizes = shown and iter(shown), []

    def throw(self, dice):
        self.sizes += dice
        return tuple(Rolled(die, next(self.shown) if self.shown else 2) for die in dice)


def outcome(sheet, picks, roller, **terms):
    """Of the highest total, which the odds are for."""
    opened = cortex.roll(sheet, picks, roller=roller, opposition=roller, **terms).sheet
    return cortex.choose(opened, cortex.offers(opened)[0].choice, opposition=roller, scene=terms["scene"]).outcome


def by_brute_force(sheet, picks, **terms):
    outcome(sheet, picks, probe := Script(), **terms)
    throws, counts = list(product(*(range(1, size + 1) for size in probe.sizes))), Counter()
    for shown in throws:
        facts = outcome(sheet, picks, Script(shown), **terms)
        counts.update(name for name in ("success", "heroic", "hitches", "botch") if facts[name])
    return cortex.Odds(*(Fraction(counts[name], len(throws)) for name in ("success", "heroic", "hitches", "botch")))


def with_a_third_die(sheet):
    return cortex.spend_bank(scene_for(sheet.ruleset, bank=1), "total", sheets=[sheet]).sheet


def with_a_doom_die(sheet):
    return cortex.spend_doom(scene_for(DOOM, doom=(4,)), "roll", roller=faces(), die=4, sheets=[sheet]).sheet


def case(sheet, picks=TWO_DICE, **terms):
    return sheet, picks, {"scene": scene_for(sheet.ruleset, doom=(4, 4))} | terms


CASES = {
    "a complication": case(rook(PLAIN), difficulty="d4", opposing=SMOKE),
    "a complication alone": case(rook(PLAIN), opposing=SMOKE),
    "a d4 complication": case(
        rook(PLAIN, complications={"Lost": 4}), replace(TWO_DICE, complications=("Lost",)), difficulty=4
    ),
    "a loan": case(cortex.lend(wren(PLAIN), "Lore", rook(PLAIN)).sheets[1], difficulty=4),
    "trait stress with a difficulty": case(rook(PLAIN, **STRESSED), difficulty="d4"),
    "trait stress with a static number": case(rook(PLAIN, **STRESSED), difficulty=4),
    "trait stress joining thrown dice": case(call(rook(PLAIN, **STRESSED), 1, 3, difficulty="2d8")),
    "trait stress joining a botch": case(call(rook(PLAIN, **STRESSED), 1, 1, difficulty="2d8")),
    "trait stress joining a reaction": case(call(rook(ACTION, **STRESSED), difficulty="d4", acts=True)),
    "trait stress under treatment": case(
        cortex.call_recovery(rook(PLAIN, **STRESSED), "Mind", opposition=faces(2, 1, 2)).sheet
    ),
    "an overtaken trait": case(call(rook(PLAIN, stress={"Mind": 8}), 1, 1, difficulty="2d8")),
    "an overtaken trait with scale": case(rook(PLAIN, stress={"Mind": 8}), replace(TWO_DICE, scale=True), difficulty=6),
    "the character's scale": case(call(rook(PLAIN), 4, 5, difficulty="2d8", scale="character")),
    "the opposition's scale": case(call(rook(PLAIN, **STRESSED), 2, 2, 1, difficulty="2d8", scale="opposition")),
    "the reaction's scale": case(call(rook(ACTION), difficulty="2d4", scale="opposition", acts=True), ONE_DIE),
    "the bank's die": case(with_a_third_die(call(rook(PLAIN, **STRESSED), 2, 2, 2, difficulty="3d8"))),
    "the bank's die in a reaction": case(with_a_third_die(call(rook(ACTION), difficulty="3d4", acts=True)), ONE_DIE),
    "a tie in an action": case(rook(ACTION), difficulty="2d4"),
    "a static number in an action": case(rook(ACTION), difficulty=4),
    "the doom pool": case(rook(DOOM), difficulty="doom"),
    "a doom die in a reaction": case(with_a_doom_die(call(rook(DOOM), difficulty="d4", acts=True))),
    "a stress in a reaction": case(
        call(rook(ACTION, stress={"Weary": 6}), difficulty="d4", against_stress="Weary", acts=True)
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_odds_are_those_of_every_throw(name):
    sheet, picks, terms = CASES[name]
    pool = cortex.preview_pool(sheet, picks)
    assert cortex.roll_odds(sheet, pool, **terms) == by_brute_force(sheet, picks, **terms)


@pytest.mark.parametrize("ruleset", [PLAIN, ACTION, DOOM], ids=["plain", "action", "doom"])
@pytest.mark.parametrize("stress", [{}, {"Mind": 6}, {"Mind": 8}], ids=["unhurt", "stressed", "overtaken"])
def test_each_row_of_the_table_has_the_odds_of_a_roll_against_it(ruleset, stress):
    sheet, scene = rook(ruleset, stress=stress), scene_for(ruleset, doom=(4, 8, 10))
    pool = cortex.preview_pool(sheet, picking("Mind", "Climb", "Blade"))
    table = cortex.roll_odds_table(sheet, pool, opposing=SMOKE, scene=scene)
    assert list(table) == [*cortex.NAMED_DIFFICULTIES, *["doom"] * (ruleset is DOOM), 3, 7, 11, 15, 19]
    for key, odds in table.items():
        opposing = SMOKE if isinstance(key, str) else ()
        assert odds == cortex.roll_odds(sheet, pool, difficulty=key, opposing=opposing, scene=scene)
