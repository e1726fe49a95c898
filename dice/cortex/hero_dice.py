"""Hero dice (P17)."""

from dataclasses import replace
from functools import partial

from dice.cortex.ladder import MAX_HERO_DICE, check_die, without
from dice.cortex.pending import OpenRoll, Test
from dice.cortex.plot_points import check_can_pay, spend
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet, open_roll_of
from dice.refusal import Invalid, Refusal, why_not
from dice.roller import Roller

STATIC_HERO_DIE = 6


def _check_has_hero_dice(sheet: Sheet) -> None:
    if not sheet.ruleset.hero_dice:
        raise Invalid("no_hero_dice", rule="P17")


def _check_held(sheet: Sheet, die: int) -> None:
    if check_die(die) not in sheet.hero_dice:
        raise Refusal("not_held", reason="hero_die_not_held", rule="P17", die=die)


def _gain(draft: Draft, die: int) -> None:
    draft.edit(hero_dice=tuple(sorted((*draft.sheet.hero_dice, die))))
    draft.note("hero_die", before=None, after=die)


def _lose(draft: Draft, die: int) -> None:
    draft.edit(hero_dice=without(draft.sheet.hero_dice, die))
    draft.note("hero_die", before=die, after=None)


def bank_hero_die(draft: Draft, test: Test) -> None:
    """After a heroic success. Of two dice that show the same, the larger counts."""
    if draft.sheet.ruleset.hero_dice:
        die = max(test.dice, key=lambda each: (each.face, each.die)).die if test.dice else STATIC_HERO_DIE
        if len(draft.sheet.hero_dice) < MAX_HERO_DICE:
            _gain(draft, die)
        else:
            draft.note("hero_dice_full", die=die)


def _ready(sheet: Sheet, die: int) -> OpenRoll:
    _check_has_hero_dice(sheet)
    roll = open_roll_of(sheet)
    _check_held(sheet, die)
    if roll.hero or roll.botch:
        raise Refusal("illegal_choice", reason="one_hero_die" if roll.hero else "hero_die_after_botch", rule="P17")
    check_can_pay(sheet.plot_points, 1, hinder=roll.moves.hinder)
    return roll


def hero_choices(sheet: Sheet) -> tuple[int, ...]:
    """The sizes that could be rolled for the open roll now."""
    return tuple(die for die in sorted(set(sheet.hero_dice)) if why_not(partial(_ready, sheet, die)) is None)


def throw_hero_die(play: Play, die: int, roller: Roller) -> None:
    draft = play.actor
    roll = _ready(draft.sheet, die)
    spend(draft, 1, "hero_die", hinder=roll.moves.hinder)
    _lose(draft, die)
    draft.edit(open_roll=replace(roll, hero=roller.throw((die,))[0]))


def add_hero_die(sheet: Sheet, die: int) -> Result:
    _check_has_hero_dice(sheet)
    if len(sheet.hero_dice) >= MAX_HERO_DICE:
        raise Invalid("too_many_hero_dice", rule="P17", limit=MAX_HERO_DICE)
    play = Play(sheet)
    _gain(play.actor, check_die(die))
    return play.result(die=die)


def remove_hero_die(sheet: Sheet, die: int) -> Result:
    _check_held(sheet, die)
    play = Play(sheet)
    _lose(play.actor, die)
    return play.result(die=die)
