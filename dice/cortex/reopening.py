"""Going back to a roll that was kept without asking, to spend PP on it after all (C24)."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from dice.cortex.advice import can_buy_success, spending_refusal
from dice.cortex.pending import Aftermath, ContestEnd, OpenRoll, Test
from dice.cortex.reading import usable
from dice.cortex.result import Play, Result
from dice.cortex.settling import describe_roll
from dice.cortex.state import NO_SCENE, Challenge, Scene, Sheet, open_roll_of
from dice.cortex.stored import Stored, rare
from dice.cortex.traits import Complication, Stress, Trauma
from dice.refusal import Refusal

_WITH_IDS = ("stress", "trauma", "complications")


@dataclass(frozen=True)
class Standing:
    """All of a sheet that taking the suggestion can change. PP are no part of it, so one gained since can be spent."""

    id: str
    stress: tuple[Stress, ...]
    trauma: tuple[Trauma, ...]
    growth: tuple[int, ...]
    status: str
    test: Test | None
    open_roll: OpenRoll | None
    aftermath: Aftermath | None
    contest_end: ContestEnd | None
    complications: tuple[Complication, ...] = rare(())
    hero_dice: tuple[int, ...] = rare(())

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(**{field.name: getattr(sheet, field.name) for field in fields(cls)})

    def holds(self, sheet: Sheet) -> bool:
        return self._without_ids() == self.of(sheet)._without_ids()

    def _without_ids(self) -> Self:
        """A stress that a rule has just made gets its id only as it is stored."""
        held: Any = {name: tuple(replace(each, id="") for each in getattr(self, name)) for name in _WITH_IDS}
        return replace(self, **held)


@dataclass(frozen=True)
class KeptRoll(Stored):
    """What keeping a roll changed: each sheet, the roller's first, and the Challenge."""

    before: tuple[Standing, ...]
    after: tuple[Standing, ...]
    challenge_before: Challenge | None = None
    challenge_after: Challenge | None = None

    def reopened(self, sheet: Sheet) -> Sheet:
        return replace(sheet, **vars(self.before[0]))


def kept_roll(
    sheet: Sheet, settled: Result, *, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()
) -> KeptRoll | None:
    """The way back from `settled`, which took the suggestion for the sheet's open roll.

    There is none if no die is left to buy, once the opposition's answer has been seen, or if the scene has moved.
    """
    roll = open_roll_of(sheet)
    has_die = len(usable(roll.dice)) > roll.keeps() or (sheet.hero_dice and not roll.botch)
    if settled.threw_dice or not has_die or (roll.test and not roll.test.is_answered and not roll.test.can_reopen):
        return None
    was = {each.id: each for each in (*others, sheet)}
    challenge = scene.opponent(roll.test)
    return KeptRoll(
        tuple(Standing.of(was[each.id]) for each in settled.sheets),
        tuple(map(Standing.of, settled.sheets)),
        challenge,
        (settled.scene or scene).challenge(challenge.id) if challenge else None,
    )


def worth_reopening(sheet: Sheet, kept: KeptRoll, *, scene: Scene | None = None) -> bool:
    """As far as this sheet and the scene show, PP can still be spent on the roll, and not on a hopeless failure."""
    if scene and kept.challenge_after and kept.challenge_after not in scene.challenges:
        return False
    opened = kept.reopened(sheet)
    if not kept.after[0].holds(sheet) or spending_refusal(opened):
        return False
    roll = open_roll_of(opened)
    return roll.options()[0].beats(roll.difficulty) is not False or can_buy_success(opened)


def reopen(sheet: Sheet, kept: KeptRoll | None, *, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()) -> Result:
    """Takes back what followed from the roll and leaves it open, with the same faces, for `choose`."""
    if kept is None:
        raise Refusal("cannot_reopen", rule="C24")
    play = Play(sheet, scene, others)
    for before, after in zip(kept.before, kept.after, strict=True):
        draft = play.draft_of(after.id)
        if draft is None or not after.holds(draft.sheet):
            raise Refusal("cannot_reopen", reason="play_moved_on", rule="C24")
        draft.edit(**vars(before))
    if kept.challenge_before:
        if kept.challenge_after not in scene.challenges:
            raise Refusal("cannot_reopen", reason="play_moved_on", rule="C24")
        play.put_challenge(scene.challenge(kept.challenge_before.id), kept.challenge_before)
    if refusal := spending_refusal(play.actor.sheet):
        raise refusal
    return play.result(**describe_roll(open_roll_of(play.actor.sheet)))
