"""Gear, which is counted and has no usage die (U11)."""

from dataclasses import replace
from typing import Any

from dice.names import fold
from dice.refusal import Invalid, Refusal
from dice.supplies.outcomes import LineChanged
from dice.supplies.pack import MAX_GEAR, Gear, Pack, picked, replaced


def find_gear(pack: Pack, gear: str) -> Gear:
    """By its id or its name."""
    if (found := picked(pack.gear, gear)) is None:
        raise Refusal("not_held", reason="gear_not_held", rule="U11", name=gear)
    return found


def add_gear(pack: Pack, *, gear: Gear) -> tuple[Pack, LineChanged]:
    """It joins a line with the same name, weight and note, or else gets a line of its own."""
    for held in pack.gear:
        if (fold(held.name), held.weight, held.note) == (fold(gear.name), gear.weight, gear.note):
            return _changed(pack, held, replace(held, number=held.number + gear.number))
    if len(pack.gear) >= MAX_GEAR:
        raise Invalid("too_much_gear", limit=MAX_GEAR)
    return replace(pack, gear=(*pack.gear, replace(gear, id=None))), LineChanged(None, gear)


def edit_gear(pack: Pack, *, gear: str, **terms: Any) -> tuple[Pack, LineChanged]:
    held = find_gear(pack, gear)
    return _changed(pack, held, replace(held, **terms))


def step_gear(pack: Pack, *, gear: str, by: int) -> tuple[Pack, LineChanged]:
    """The line goes with its last piece."""
    held = find_gear(pack, gear)
    if (number := held.number + by) < 0:
        raise Refusal("not_held", reason="not_that_many", rule="U11", name=held.name, number=held.number)
    return _changed(pack, held, replace(held, number=number) if number else None)


def remove_gear(pack: Pack, *, gear: str) -> tuple[Pack, LineChanged]:
    return _changed(pack, find_gear(pack, gear), None)


def _changed(pack: Pack, before: Gear, after: Gear | None) -> tuple[Pack, LineChanged]:
    return replace(pack, gear=replaced(pack.gear, before, after)), LineChanged(before, after)
