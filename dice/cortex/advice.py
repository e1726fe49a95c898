"""What a screen needs to know in order to offer only the readings of a roll that the rules allow."""

from dataclasses import dataclass, replace

from dice.cortex.choices import SUGGESTION, Choice, read_choice
from dice.cortex.hero_dice import hero_choices
from dice.cortex.plot_points import check_can_pay
from dice.cortex.reading import Option, suggest, usable
from dice.cortex.rerolling import rerolls
from dice.cortex.state import NO_SCENE, Scene, Sheet, open_roll_of
from dice.refusal import Refusal, why_not


@dataclass(frozen=True)
class Offer:
    """An option of C4, and what it comes to with its heroic picks spent as C5 spends them."""

    option: Option
    success: bool | None
    heroic: int
    effect: int
    extra_effects: tuple[int, ...]
    suggested: bool

    @property
    def choice(self) -> Choice:
        return Choice(self.option.total_indexes, self.option.effect_index)


def offers(sheet: Sheet, *, extra_total: int = 0) -> tuple[Offer, ...]:
    """The open roll's options, highest total first. `extra_total` counts dice bought for the total (C24)."""
    roll = open_roll_of(sheet)
    found = roll.options(extra_total)
    best = suggest(found, roll.difficulty)

    def offer(option: Option) -> Offer:
        reading = read_choice(roll, Choice(option.total_indexes, option.effect_index, extra_total=extra_total))
        success, picks = option.beats(roll.difficulty), option.picks(roll.difficulty)
        return Offer(option, success, picks, reading.effect, tuple(sorted(reading.extra_effects)), option is best)

    return tuple(map(offer, found))


def purchase_refusals(sheet: Sheet, choice: Choice = SUGGESTION) -> dict[str, Refusal | None]:
    """For extra_total and extra_effects: why one more cannot be bought on top of the choice (C24), or None."""
    roll = open_roll_of(sheet)

    def buy(extra_total: int, extra_effects: int) -> None:
        more = replace(SUGGESTION, extra_total=extra_total, extra_effects=extra_effects)
        read_choice(roll, more)
        check_can_pay(sheet.plot_points, more.cost, hinder=roll.moves.hinder)

    return {
        "extra_total": why_not(lambda: buy(choice.extra_total + 1, choice.extra_effects)),
        "extra_effects": why_not(lambda: buy(choice.extra_total, choice.extra_effects + 1)),
    }


def challenge_targets(sheet: Sheet, scene: Scene) -> tuple[int, ...]:
    """The sizes of die that the open roll's effect can be aimed at (C17)."""
    test = open_roll_of(sheet).test
    challenge = scene.opponent(test) if test and test.kind == "challenge" else None
    return tuple(sorted(set(challenge.dice))) if challenge else ()


def can_buy_success(sheet: Sheet) -> bool:
    """The open roll fails as it lies, but the PP that may be spent on it could turn that (C24, P17)."""
    roll = open_roll_of(sheet)
    spendable = max(0, sheet.plot_points - roll.moves.hinder)
    best = [roll.options(spendable)[0].total]
    if dice := hero_choices(sheet):
        best.append(roll.options(spendable - 1)[0].total + dice[-1])
    return roll.difficulty is not None and roll.options()[0].total <= roll.difficulty < max(best)


def spending_refusal(sheet: Sheet) -> Refusal | None:
    """Why no PP can raise the open roll's total, if none can."""
    return None if hero_choices(sheet) else purchase_refusals(sheet)["extra_total"]


def needs_choice(sheet: Sheet, *, scene: Scene = NO_SCENE, borrowed: bool = False) -> bool:
    """False when the suggestion is the only sensible reading. With `borrowed`, PP that could save the roll count.

    So do any that could raise a total which cannot be reopened afterwards, as when the opposition answers it.
    """
    roll = open_roll_of(sheet)
    test = roll.test
    if borrowed and rerolls(sheet) and (roll.hitches or not roll.options()[0].beats(roll.difficulty)):
        return True
    if test and test.kind == "defence" and test.is_answered:
        # Only the total counts, and the Challenge has yet to roll.
        return borrowed and spending_refusal(sheet) is None
    viable = [offer for offer in offers(sheet) if offer.success is not False]
    if not viable:
        return borrowed and can_buy_success(sheet)
    if borrowed and test and not test.can_reopen and spending_refusal(sheet) is None:
        return True
    has_picks = viable[0].heroic > 0 and not roll.only_steps
    return len(viable) > 1 or has_picks or len(challenge_targets(sheet, scene)) > 1


def tap_die(sheet: Sheet, choice: Choice, index: int) -> Choice:
    """The choice after a tap on a die: it leaves the total, fills the total, or else becomes the effect.

    `choice.total` must be spelt out. The new total may be a die short.
    """
    roll, total = open_roll_of(sheet), choice.total or ()
    fresh = Choice(extra_total=choice.extra_total)
    if index in total:
        return replace(fresh, total=tuple(each for each in total if each != index))
    if len(total) < min(roll.keeps(choice.extra_total), len(usable(roll.dice))):
        return replace(fresh, total=(*total, index))
    if roll.trusted or index == choice.effect:
        return replace(fresh, total=(index,))
    return replace(fresh, total=total, effect=index)


def is_final(sheet: Sheet, offer: Offer, scene: Scene) -> bool:
    """Taking this option leaves nothing more to decide."""
    has_picks = offer.heroic and not open_roll_of(sheet).only_steps
    return not has_picks and not (offer.success is not False and len(challenge_targets(sheet, scene)) > 1)
