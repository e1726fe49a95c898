"""Going back to a roll that was kept without asking, to spend PP on it after all (C24)."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

from dice.cortex.advice import can_buy_success, purchase_refusals
from dice.cortex.pending import Aftermath, ContestEnd, OpenRoll, Test
from dice.cortex.reading import usable
from dice.cortex.result import Play, Result
from dice.cortex.settling import describe_roll, open_roll_of
from dice.cortex.state import NO_SCENE, Challenge, Scene, Sheet
from dice.cortex.stored import Stored
from dice.cortex.traits import Stress, Trauma
from dice.refusal import Refusal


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

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(**{field.name: getattr(sheet, field.name) for field in fields(cls)})

    def holds(self, sheet: Sheet) -> bool:
        return self._without_ids() == self.of(sheet)._without_ids()

    def _without_ids(self) -> Self:
        """A stress that a rule has just made gets its id only as it is stored."""
        stress = tuple(replace(each, id="") for each in self.stress)
        return replace(self, stress=stress, trauma=tuple(replace(each, id="") for each in self.trauma))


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

    There is none if no die is left to buy, or once the opposition's answer has been seen.
    """
    roll = open_roll_of(sheet)
    if settled.threw_dice or len(usable(roll.dice)) <= roll.keeps():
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
    if not kept.after[0].holds(sheet) or purchase_refusals(opened)["extra_total"]:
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
    if refusal := purchase_refusals(play.actor.sheet)["extra_total"]:
        raise refusal
    return play.result(**describe_roll(open_roll_of(play.actor.sheet)))
