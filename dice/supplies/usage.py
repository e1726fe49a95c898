"""Using things up: U1 to U3, and U17."""

from collections.abc import Sequence
from dataclasses import replace

from dice.refusal import Invalid
from dice.roller import Roller
from dice.supplies.catalogue import ORDINARY_RATIONS, Catalogue, Item, Kind
from dice.supplies.chain import after_use
from dice.supplies.outcomes import DayEnded, FightEnded, UsageRoll, Used
from dice.supplies.pack import Meal, Pack, held


def use(pack: Pack, catalogue: Catalogue, *, item: str, roller: Roller) -> tuple[Pack, Used]:
    """Roll the item's smallest die (U1). Ammunition is only marked, to be rolled when the fight ends (U2)."""
    found = catalogue.find(item)
    if found.waits_for_fight_end:
        marked = mark(pack, catalogue, item=item)
        roller.throw(())  # Faces entered for a throw that does not happen are refused, not ignored.
        return marked
    pack, rolls = _roll(pack, [found], roller)
    return pack, Used(found, rolls, marked=False)


def mark(pack: Pack, catalogue: Catalogue, *, item: str, marked: bool = True) -> tuple[Pack, Used]:
    """Say that this ammunition was used in the fight, or take that back."""
    found = catalogue.find(item)
    if not found.waits_for_fight_end:
        raise Invalid("not_ammunition", rule="U2", **found.details)
    pack.smallest(found)
    return pack.with_marks(found, marked=marked), Used(found, (), marked)


def marked_ammunition(pack: Pack, catalogue: Catalogue) -> list[Item]:
    """What the end of the fight will roll, in the order of its faces."""
    marked = catalogue.among(supply.item for supply in pack.supplies if supply.marked)
    return [item for item in marked if item.waits_for_fight_end]


def end_fight(pack: Pack, catalogue: Catalogue, *, roller: Roller) -> tuple[Pack, FightEnded]:
    """U2: one roll for each type of ammunition that was used."""
    pack, rolls = _roll(pack, marked_ammunition(pack, catalogue), roller)
    unmarked = tuple(replace(supply, marked=False) for supply in pack.supplies)
    return replace(pack, supplies=unmarked), FightEnded(rolls)


def food(pack: Pack, catalogue: Catalogue) -> list[Item]:
    """The food that the character holds, ordinary rations first."""
    edible = [item for item in held(pack, catalogue) if item.kind == Kind.FOOD]
    return sorted(edible, key=lambda item: item.key != ORDINARY_RATIONS)


def usual_meal(pack: Pack, catalogue: Catalogue) -> list[Item]:
    """U3: the one food, if any is held, that is eaten unless the player picks another."""
    return food(pack, catalogue)[:1]


def end_day(pack: Pack, catalogue: Catalogue, *, roller: Roller, item: str | None = None) -> tuple[Pack, DayEnded]:
    """U3: roll one food die, or go hungry."""
    meal = [catalogue.find(item)] if item else usual_meal(pack, catalogue)
    if meal and meal[0].kind != Kind.FOOD:
        raise Invalid("not_food", rule="U3", **meal[0].details)
    pack, rolls = _roll(pack, meal, roller)
    eaten = meal or pack.meal == Meal.EATEN
    return replace(pack, meal=Meal.EATEN if eaten else Meal.MISSED), DayEnded(rolls, hungry=not meal)


def party_meal(pack: Pack, catalogue: Catalogue) -> list[Item]:
    """U17: what the end of the party's day will roll."""
    return [] if pack.meal == Meal.EATEN else usual_meal(pack, catalogue)


def end_party_day(pack: Pack, catalogue: Catalogue, *, roller: Roller) -> tuple[Pack, DayEnded]:
    """U17: one member's part. Whoever has eaten is skipped, and whoever went hungry may have found food since."""
    after, rolls = _roll(pack, party_meal(pack, catalogue), roller)
    hungry, earlier = not rolls and pack.meal != Meal.EATEN, not rolls and pack.meal != Meal.DUE
    return replace(after, meal=Meal.DUE), DayEnded(rolls, hungry, earlier)


def dice_in_use(pack: Pack, items: Sequence[Item]) -> list[tuple[Item, int]]:
    """Each of these items with the die that a roll for it throws."""
    return [(item, pack.smallest(item).die) for item in items]


def _roll(pack: Pack, items: Sequence[Item], roller: Roller) -> tuple[Pack, tuple[UsageRoll, ...]]:
    supplies = [pack.smallest(item) for item in items]
    thrown = roller.throw([supply.die for supply in supplies])
    rolls = []
    for item, supply, rolled in zip(items, supplies, thrown, strict=True):
        after = after_use(supply.die, rolled.face)
        pack = pack.with_die(supply, after)
        left = pack.dice_of(item) if after is None else []
        rolls.append(UsageRoll(item, supply.die, rolled.face, after, left[0].die if left else None))
    return pack, tuple(rolls)
