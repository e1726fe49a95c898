"""What happens to a foe in a scene."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from dice.foes.foe import MAX_FOES, MAX_NAME, STRESS_DICE, Foe, Trait
from dice.names import all_by_name, fold
from dice.refusal import Invalid, Refusal


def enter(foe: Foe, others: Sequence[Foe], *, id: str) -> Foe:
    """The foe as it joins the `others`: a second Guard is Guard 2."""
    if len(others) >= MAX_FOES:
        raise Invalid("too_many_foes", limit=MAX_FOES)
    taken = {fold(other.name) for other in others}
    names = (f"{foe.name[: MAX_NAME - 3]} {number}" if number > 1 else foe.name for number in count(1))
    traits = tuple(replace(trait, id=f"{id}-{place}") for place, trait in enumerate(foe.traits))
    return replace(foe, id=id, name=next(name for name in names if fold(name) not in taken), traits=traits)


def find_foe(foes: Sequence[Foe], key: str) -> Foe:
    if found := [foe for foe in foes if foe.id == key] or all_by_name(foes, key, lambda foe: foe.name):
        return found[0]
    raise Invalid("unknown_foe")


def pick(foes: Sequence[Foe], key: str) -> list[tuple[Foe, Trait]]:
    """The traits with dice that a key names: one by its id, its name or `Foe: Trait`, or all of a foe's."""
    rated = [(foe, trait) for foe in foes for trait in foe.traits if trait.dice]
    found = [(foe, trait) for foe, trait in rated if key in (foe.id, trait.id)]
    found = found or all_by_name(rated, key, lambda pair: pair[0].name)
    found = found or all_by_name(rated, key, lambda pair: f"{pair[0].name}: {pair[1].name}")
    if not found:
        found = all_by_name(rated, key, lambda pair: pair[1].name)
        # A foe that is out leaves no doubt about whose trait is meant.
        found = [pair for pair in found if not pair[0].out] or found[:1]
        if len(found) > 1:
            raise Invalid("foes_share_trait", name=key, foe=found[0][0].name)
    for foe, _trait in found:
        _check_in(foe)
    return found


def to_roll(foe: Foe, keys: Sequence[str] = ()) -> list[Trait]:
    """The foe's traits that the keys name, each once, or all that have dice."""
    _check_in(foe)
    picked = [[trait for _foe, trait in pick([foe], key)] for key in keys or [foe.id]]
    if not all(picked):
        raise Refusal("not_held", reason="foe_lacks_die", name=foe.name)
    return list(dict.fromkeys(trait for traits in picked for trait in traits))


def _check_in(foe: Foe) -> None:
    if foe.out:
        raise Refusal("foe_out", name=foe.name)


def take_stress(foe: Foe, die: int) -> Foe:
    """As a Cortex character does (C20), on one track. Past d12 the foe is out."""
    if die not in (4, *STRESS_DICE):
        raise Invalid("bad_die", die=die)
    _check_in(foe)
    if foe.stress == STRESS_DICE[-1]:
        return replace(foe, out=True)
    return replace(foe, stress=max(die, foe.stress + 2 if foe.stress else STRESS_DICE[0]))


def step_stress(foe: Foe, by: int) -> Foe:
    if by not in (1, -1):
        raise Invalid("bad_step", by=by)
    if by == 1:
        return take_stress(foe, STRESS_DICE[0])
    if not foe.stress:
        raise Refusal("not_held", reason="foe_has_no_stress", name=foe.name)
    return replace(foe, stress=foe.stress - 2 if foe.stress > STRESS_DICE[0] else None)


def lose_die(foe: Foe, *, trait: str | None = None, die: int | None = None) -> tuple[Foe, Trait]:
    """Also returns what was lost: by default the smallest die of its first trait. With its last, the foe is out."""
    _check_in(foe)
    rated = [each for each in foe.traits if each.dice and (die is None or die in each.dice)]
    if trait:
        rated = [each for each in rated if each.id == trait] or all_by_name(rated, trait, lambda each: each.name)
    if not rated:
        raise Refusal("not_held", reason="foe_lacks_die", name=foe.name)
    held, lost = rated[0], die or min(rated[0].dice)
    left = list(held.dice)
    left.remove(lost)
    traits = tuple(
        replace(each, dice=tuple(left)) if each is held else each for each in foe.traits if left or each is not held
    )
    return replace(foe, traits=traits, out=not any(each.dice for each in traits)), replace(held, dice=(lost,))


def set_out(foe: Foe, out: bool) -> Foe:
    if out:
        _check_in(foe)
    return replace(foe, out=out)
