"""The exact odds of a sheet's pool, with all that its ruleset sets against it."""

from collections.abc import Sequence

from dice.cortex.calls import ready_test
from dice.cortex.chances import Against, Odds, odds_against
from dice.cortex.doom import DOOM
from dice.cortex.notation import NAMED_DIFFICULTIES, STATIC_DIFFICULTIES, DifficultyLike
from dice.cortex.pending import Opposing, Test
from dice.cortex.pools import Pool
from dice.cortex.rolling import own_call
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.trait_stress import joining_stress


def _stress_dice(sheet: Sheet, pool: Pool, test: Test | None) -> tuple[int, ...]:
    return tuple(die for each in joining_stress(sheet, pool.traits, test) for die in each.dice)


def _against_test(sheet: Sheet, pool: Pool, test: Test) -> int | Against | None:
    stress = _stress_dice(sheet, pool, test) if test.has_gm_dice else ()
    if test.acts:
        return Against((*test.answering_dice(), *stress), keep=test.keep, loses_ties=True)
    if stress and test.dice:
        return Against(stress, tuple(each.face for each in test.dice), test.keep)
    return test.difficulty


def roll_odds(
    sheet: Sheet,
    pool: Pool,
    *,
    difficulty: DifficultyLike | None = None,
    opposing: Sequence[Opposing] = (),
    scene: Scene = NO_SCENE,
) -> Odds:
    """Against the sheet's test, or else as `roll` would call one. It refuses as that would."""
    against = _against_test(sheet, pool, sheet.test) if sheet.test else None
    if not sheet.test and (call := own_call(sheet, pool, difficulty, opposing)):
        test, dice = ready_test(sheet, scene, call)
        against = dice if isinstance(dice, int) else Against(dice, loses_ties=test.acts)
    return odds_against(pool.sizes, [against], **pool.terms)[0]


def roll_odds_table(
    sheet: Sheet, pool: Pool, *, opposing: Sequence[Opposing] = (), scene: Scene = NO_SCENE
) -> dict[str | int, Odds]:
    """As `odds_table`, with a row for any doom pool. A static number has no dice for the `opposing` ones to join."""
    more = (*(die for each in opposing for die in each.dice), *_stress_dice(sheet, pool, None))
    thrown: dict[str, tuple[int, ...]] = {**NAMED_DIFFICULTIES}
    if scene.ruleset.has_doom and scene.doom:
        thrown[DOOM] = scene.doom
    rows: dict[str | int, int | Against] = {
        key: Against((*dice, *more), loses_ties=sheet.ruleset.has_actions) for key, dice in thrown.items()
    }
    rows |= {number: number for number in STATIC_DIFFICULTIES}
    return dict(zip(rows, odds_against(pool.sizes, list(rows.values()), **pool.terms), strict=True))
