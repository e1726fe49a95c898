"""More dice for an open roll: all of them again, with an SFX (P7), or a hero die (P17)."""

from dataclasses import replace
from functools import partial

from dice.cortex.hero_dice import throw_hero_die
from dice.cortex.ladder import check_pool_size
from dice.cortex.pending import PoolDie
from dice.cortex.plot_points import check_can_pay, spend
from dice.cortex.result import Play, Result
from dice.cortex.settling import describe_roll
from dice.cortex.sfx import Offered, change_pool, find_offered, settle_sfx, sfx_offered
from dice.cortex.state import NO_SCENE, Scene, Sheet, open_roll_of
from dice.refusal import Invalid, why_not
from dice.roller import Roller


def _offered(sheet: Sheet) -> list[Offered]:
    roll = open_roll_of(sheet)
    ids = {die.id for die in (*roll.pool, roll.moves.trusted) if die and die.id}
    return sfx_offered(sheet, [trait for trait in sheet.traits if trait.id in ids])


def _ready(sheet: Sheet, key: str) -> tuple[Offered, list[PoolDie]]:
    """The SFX, and the pool as it would throw it."""
    each, roll = find_offered(sheet, _offered(sheet), key), open_roll_of(sheet)
    if "reroll" not in each.sfx.gives:
        raise Invalid("sfx_no_reroll", rule="P7", name=each.name)
    if (each.id or each.name) in roll.rerolled_by:
        raise Invalid("sfx_twice", rule="P7", name=each.name)
    check_can_pay(sheet.plot_points, each.sfx.cost, hinder=roll.moves.hinder)
    dice = list(roll.pool)
    change_pool(sheet, dice, each, None)
    check_pool_size(len(dice) + len(roll.resources))
    return each, dice


def rerolls(sheet: Sheet) -> tuple[Offered, ...]:
    """The SFX that could throw the open roll again now."""
    found = (each for each in _offered(sheet) if "reroll" in each.sfx.gives)
    return tuple(each for each in found if why_not(partial(_ready, sheet, each.id or each.name)) is None)


def reroll(sheet: Sheet, key: str, *, roller: Roller, scene: Scene = NO_SCENE) -> Result:
    """The whole pool is thrown again, with the SFX's other benefits. Resource and hero dice stay as they fell."""
    each, dice = _ready(sheet, key)
    roll, gives = open_roll_of(sheet), each.sfx.gives
    moves = replace(
        roll.moves,
        sfx=(*roll.moves.sfx, each.name),
        cost=roll.moves.cost + each.sfx.cost,
        extra_total=roll.moves.extra_total + ("extra_total" in gives),
        effect_steps=roll.moves.effect_steps + ("effect_up" in gives),
    )
    faces = tuple(die.face for die in roller.throw([die.die for die in dice]))
    again = replace(
        roll, pool=tuple(dice), faces=faces, moves=moves, rerolled_by=(*roll.rerolled_by, each.id or each.name)
    )
    play = Play(sheet, scene)
    play.threw_dice = True
    spend(play.actor, each.sfx.cost, "sfx", hinder=roll.moves.hinder)
    settle_sfx(play, each)
    play.actor.edit(open_roll=again)
    return play.result(**describe_roll(again))


def roll_hero_die(sheet: Sheet, die: int, *, roller: Roller) -> Result:
    """The roll stays open, to be read with the die's face in its total."""
    play = Play(sheet)
    throw_hero_die(play, die, roller)
    play.threw_dice = True
    return play.result(**describe_roll(open_roll_of(play.actor.sheet)))
