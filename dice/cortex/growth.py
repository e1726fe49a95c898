"""The Growth pool and what it pays for (C10, C11, C29)."""

from dataclasses import dataclass
from itertools import permutations

from dice.cortex.chances import Odds, odds_of
from dice.cortex.ladder import MAX_GROWTH, check_die, shifted, stepped, steps_between, without
from dice.cortex.opposition import describe_test, oppose
from dice.cortex.pending import Test
from dice.cortex.reading import options
from dice.cortex.result import Draft, Play, Result
from dice.cortex.rulesets import HACK, Ruleset
from dice.cortex.state import Sheet
from dice.cortex.trait_stress import take_out_if_shaken
from dice.cortex.traits import Trait
from dice.refusal import Invalid, Refusal, why_not
from dice.roller import Roller


def check_has_growth(sheet: Sheet) -> None:
    if not sheet.ruleset.has_growth:
        raise Invalid("no_growth", rule="P21")


def check_growth_room(sheet: Sheet, count: int = 1) -> None:
    if len(sheet.growth) + count > MAX_GROWTH:
        raise Invalid("too_much_growth", limit=MAX_GROWTH)


def gain_growth(draft: Draft, die: int) -> None:
    """Never refuses: a rest or an open roll must not be held up by a full pool."""
    if die == 4 or not draft.sheet.ruleset.has_growth:
        return
    if len(draft.sheet.growth) >= MAX_GROWTH:
        draft.note("growth_full", die=die)
        return
    draft.edit(growth=tuple(sorted((*draft.sheet.growth, die))))
    draft.note("growth_gained", die=die)


def lose_growth(draft: Draft, die: int) -> None:
    if check_die(die) not in draft.sheet.growth:
        raise Refusal("not_held", reason="growth_not_held", die=die)
    draft.edit(growth=without(draft.sheet.growth, die))
    draft.note("growth_spent", die=die)


def resize(draft: Draft, trait: Trait, die: int) -> None:
    """Changes a base die for good. Temporary steps stay, as far as the ladder goes."""
    before, shift = draft.sheet, steps_between(die, shifted(die, trait.shift))
    draft.edit_trait(trait, die=die, shift=shift, challenged=min(trait.challenged, max(0, -shift)))
    draft.note("trait", set=trait.set, name=trait.name, before=trait.die, after=die)
    take_out_if_shaken(draft, before)


def add_growth(sheet: Sheet, die: int) -> Result:
    if check_die(die) == 4:
        raise Invalid("d4_growth", rule="C11")
    check_has_growth(sheet)
    check_growth_room(sheet)
    play = Play(sheet)
    gain_growth(play.actor, die)
    return play.result(die=die)


def remove_growth(sheet: Sheet, die: int) -> Result:
    play = Play(sheet)
    lose_growth(play.actor, die)
    return play.result(die=die)


@dataclass(frozen=True)
class Swap:
    """A re-evaluation, with the Growth dice that it takes and those that it gives back."""

    raised: Trait
    lowered: Trait
    pays: tuple[int, ...]
    gains: tuple[int, ...]


def _swap(up: Trait, down: Trait) -> Swap:
    new = (shifted(up.die, 1), shifted(down.die, -1))
    return Swap(up, down, tuple(sorted(d for d in new if d > 4)), tuple(sorted(d for d in (up.die, down.die) if d > 4)))


def _check_swap(sheet: Sheet, deal: Swap) -> None:
    check_has_growth(sheet)
    sheet.check_not_dropped(deal.raised)
    if not sheet.can_reevaluate:
        raise Refusal("already_reevaluated", rule="C10")
    stepped(deal.raised.die, 1, name=deal.raised.name, rule="C10")
    stepped(deal.lowered.die, -1, name=deal.lowered.name, rule="C10")
    if any(sheet.growth.count(die) < deal.pays.count(die) for die in deal.pays):
        raise Refusal("growth_missing", rule="C10", dice=list(deal.pays))
    check_growth_room(sheet, len(deal.gains) - len(deal.pays))


def reevaluate(sheet: Sheet, *, raised: str, lowered: str) -> Result:
    if not sheet.ruleset.hack:
        raise Invalid("hack_only", rule="C10")
    up, down = sheet.trait("motives", raised), sheet.trait("motives", lowered)
    if up is down:
        raise Invalid("same_motive", rule="C10", name=up.name)
    deal = _swap(up, down)
    _check_swap(sheet, deal)
    play = Play(sheet)
    resize(play.actor, up, shifted(up.die, 1))
    resize(play.actor, down, shifted(down.die, -1))
    for die in deal.pays:
        lose_growth(play.actor, die)
    for die in deal.gains:
        gain_growth(play.actor, die)
    play.actor.edit(can_reevaluate=False)
    return play.result(raised=up.name, lowered=down.name)


def reevaluations(sheet: Sheet) -> tuple[Swap, ...]:
    """The swaps that Growth can pay for now."""

    def allowed(deal: Swap) -> bool:
        return why_not(lambda: _check_swap(sheet, deal)) is None

    motives = [trait for trait in sheet.traits_in("motives") if trait.die and sheet.ruleset.hack]
    return tuple(filter(allowed, (_swap(up, down) for up, down in permutations(motives, 2))))


def advancement_die(ruleset: Ruleset, set: str) -> int | None:
    return set_die(ruleset, set) if ruleset.has_growth else None


def set_die(ruleset: Ruleset, set: str) -> int | None:
    """The die that opposes a trait of that set (C29, P21). Distinctions and a constant sum do not advance."""
    own = ruleset.by_key.get(set)
    if own is None or own.use == "none" or own.constant_sum or set == "distinctions":
        return None
    if ruleset.hack and set == "motives":
        return None
    return 12 if own.prime else 6 if own.picks == "any" or own.use == "resource" else 8


ADVANCEMENT_DICE = {key: die for key in HACK.by_key if (die := advancement_die(HACK, key))}


def _advancement(sheet: Sheet, set: str, name: str) -> tuple[Trait, tuple[int, int]]:
    if (against := advancement_die(sheet.ruleset, set)) is None:
        raise Invalid("cannot_advance" if sheet.ruleset.hack else "set_cannot_advance", rule="C29", set=set)
    trait = sheet.trait(set, name)
    new = stepped(trait.die, 1, name=trait.name, rule="C29")
    if not sheet.growth:
        raise Refusal("growth_missing", reason="growth_empty", rule="C29")
    return trait, (new, against)


def can_advance(sheet: Sheet) -> bool:
    return bool(sheet.growth) and any(advancement_die(sheet.ruleset, t.set) and 0 < t.die < 12 for t in sheet.traits)


def advancement_odds(sheet: Sheet, set: str, name: str) -> Odds:
    """Refuses as `advance` would."""
    return odds_of(sheet.growth, _advancement(sheet, set, name)[1])


def advance(sheet: Sheet, set: str, name: str, *, roller: Roller, opposition: Roller) -> Result:
    """Growth, in ascending order, against the trait's new size and then its set's die (C29)."""
    trait, against = _advancement(sheet, set, name)
    play = Play(sheet)
    test = oppose(play, Test(), against, opposition)
    dice = roller.throw(sorted(sheet.growth))
    best = options(dice)[0]
    success = best.beats(test.difficulty)
    if success:
        resize(play.actor, trait, against[0])
        play.actor.edit(growth=())
        play.actor.note("growth_emptied", dice=sheet.growth)
    return play.result(
        set=set,
        name=trait.name,
        die=against[0],
        dice=dice,
        total=best.total,
        total_indexes=best.total_indexes,
        difficulty=test.difficulty,
        opposition=describe_test(test),
        success=success,
    )
