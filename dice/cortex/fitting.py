"""Carrying what a player chose over to another reading of the same roll (C5, C15, C17, C24)."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.assets import Opportunity
from dice.cortex.choices import Choice
from dice.cortex.settling import preview_choice
from dice.cortex.state import NO_SCENE, Scene, Sheet, open_roll_of
from dice.refusal import why_not

# A heroic pick and, for an opportunity, its target. A declined pick is blank, and so keeps its place among the rest.
Pick = tuple[str, Opportunity | None]
STEP_UP: Pick = ("step_up", None)
EXTRA_EFFECT: Pick = ("extra_effect", None)
DECLINED: Pick = ("", None)


def picks_in(choice: Choice) -> list[Pick]:
    targets = iter(choice.opportunities)
    return [(pick, next(targets, Opportunity()) if pick == "opportunity" else None) for pick in choice.heroic or ()]


def with_picks(choice: Choice, picks: Sequence[Pick], *, blanks: bool = False) -> Choice:
    """Without `blanks` for the declined picks, it is a choice that `choose` takes."""
    heroic = tuple(pick for pick, _target in picks if pick or blanks)
    return replace(choice, heroic=heroic, opportunities=tuple(target for _pick, target in picks if target))


def fit_choice(
    sheet: Sheet, wanted: Choice, *, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()
) -> tuple[Choice, list[Pick]]:
    """As much of `wanted` as its total and effect allow, and each pick that they earn. Refuses only those two.

    A pick that is newly earned, or no longer possible, is spent as C5 spends it.
    """

    def allows(choice: Choice) -> bool:
        return why_not(lambda: preview_choice(sheet, choice, scene=scene, others=others)) is None

    choice = Choice(wanted.total, wanted.effect, heroic=(), extra_total=wanted.extra_total)
    earned = preview_choice(sheet, choice, scene=scene, others=others)["heroic"]
    for count in range(1, wanted.extra_effects + 1):
        if allows(more := replace(choice, extra_effects=count)):
            choice = more
    wishes = picks_in(wanted)
    picks: list[Pick] = []
    last_resort = DECLINED if open_roll_of(sheet).only_steps else EXTRA_EFFECT
    for place in range(earned):
        ways = (*wishes[place : place + 1], STEP_UP)
        picks.append(next((way for way in ways if allows(with_picks(choice, [*picks, way]))), last_resort))
    choice = with_picks(choice, picks)
    for die in wanted.challenge_dice:
        if not allows(aimed := replace(choice, challenge_dice=(*choice.challenge_dice, die))):
            break
        choice = aimed
    return choice, picks
