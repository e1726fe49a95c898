"""A player's reading of an open roll: checked, and filled in where it is silent (C2, C3, C5, C15, C24)."""

from dataclasses import dataclass

from dice.cortex.assets import Opportunity
from dice.cortex.ladder import shifted, steps_between
from dice.cortex.pending import OpenRoll
from dice.cortex.reading import Option, read, suggest, usable
from dice.refusal import Invalid, Refusal

HEROIC_PICKS = ("step_up", "extra_effect", "opportunity")


@dataclass(frozen=True)
class Choice:
    """Indexes follow the pool's order. What is None or empty is filled in, but `heroic=()` declines the picks.

    `extra_total` and `extra_effects` count dice bought for 1 PP each (C24).
    """

    total: tuple[int, ...] | None = None
    effect: int | None = None
    heroic: tuple[str, ...] | None = None
    opportunities: tuple[Opportunity, ...] = ()
    challenge_dice: tuple[int, ...] = ()
    extra_total: int = 0
    extra_effects: int = 0

    @property
    def cost(self) -> int:
        return self.extra_total + self.extra_effects

    @property
    def borrowed(self) -> bool:
        """It needs the borrowed rules."""
        return self.cost > 0


SUGGESTION = Choice()


@dataclass(frozen=True)
class Reading:
    """A whole, legal choice. `effect` is after its step-ups."""

    option: Option
    effect: int
    extra_effects: tuple[int, ...]
    picks: tuple[str, ...]
    opportunities: tuple[Opportunity, ...]


def illegal(reason: str, rule: str, **details: object) -> Refusal:
    return Refusal("illegal_choice", reason=reason, rule=rule, **details)


def _check_indexes(roll: OpenRoll, indexes: list[int]) -> None:
    for index in indexes:
        if not 0 <= index < len(roll.faces):
            raise illegal("no_such_die", "C2", index=index)
        if roll.faces[index] == 1:
            raise illegal("hitch_chosen", "C2", index=index)
    if len(set(indexes)) < len(indexes):
        raise illegal("die_twice", "C2")


def _option(roll: OpenRoll, choice: Choice) -> Option:
    dice, effect = roll.dice, choice.effect
    order = usable(dice)
    if choice.extra_total and len(order) < roll.keeps(choice.extra_total):
        raise illegal("no_die_to_buy", "C24")
    keep = min(roll.keeps(choice.extra_total), len(order))
    if roll.no_effect and (effect is not None or choice.extra_effects):
        raise illegal("no_effect_die", "P16")
    if effect is not None and roll.trusted:
        raise illegal("effect_is_trusted", "C9")
    if choice.total is None and effect is None:
        return suggest(roll.options(choice.extra_total), roll.difficulty)
    _check_indexes(roll, [*(choice.total or ()), *(() if effect is None else (effect,))])
    total = [i for i in order if i != effect][:keep] if choice.total is None else choice.total
    if len(total) != keep:
        raise illegal("total_size", "C3", count=keep)
    if effect is None and not roll.trusted:
        effect = max((i for i in order if i not in total), key=lambda i: dice[i].die, default=None)
    return roll.with_benefits(read(dice, total, effect, roll.trusted))


def _picks(roll: OpenRoll, option: Option, choice: Choice) -> tuple[str, ...]:
    earned, room = option.picks(roll.difficulty), steps_between(option.effect, 12)
    picks = choice.heroic
    if roll.only_steps:
        if choice.opportunities or any(pick in HEROIC_PICKS[1:] for pick in picks or ()):
            raise illegal("only_step_up", "C15")
        picks = ("step_up",) * min(earned, room) if picks is None else picks
    if picks is None:
        free = earned - len(choice.opportunities)
        picks = ("step_up",) * min(free, room) + ("extra_effect",) * (free - room)
        picks += ("opportunity",) * len(choice.opportunities)
    for pick in picks:
        if pick not in HEROIC_PICKS:
            raise Invalid("unknown_pick", rule="C15", pick=pick)
    if len(picks) > earned:
        raise illegal("too_many_picks", "C15", earned=earned)
    if picks.count("step_up") > room:
        raise illegal("effect_past_d12", "C15")
    if len(choice.opportunities) > picks.count("opportunity"):
        raise illegal("opportunity_without_pick", "C15")
    return tuple(picks)


def read_choice(roll: OpenRoll, choice: Choice) -> Reading:
    if min(choice.extra_total, choice.extra_effects) < 0:
        raise Invalid("negative_count")
    option = _option(roll, choice)
    picks = _picks(roll, option, choice)
    dice, taken = roll.dice, (*option.total_indexes, option.effect_index)
    spare = sorted((dice[i].die for i in usable(dice) if i not in taken), reverse=True)
    if choice.extra_effects > len(spare):
        raise illegal("no_die_to_buy", "C24")
    bought, spare = spare[: choice.extra_effects], spare[choice.extra_effects :]
    heroic = [max(6, die) for die in [*spare, *[6] * len(picks)][: picks.count("extra_effect")]]
    narrated = picks.count("opportunity") - len(choice.opportunities)
    return Reading(
        option=option,
        effect=shifted(option.effect, picks.count("step_up")),
        extra_effects=tuple(sorted(bought + heroic, reverse=True)),
        picks=picks,
        opportunities=(*choice.opportunities, *[Opportunity()] * narrated),
    )
