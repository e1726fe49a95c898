"""Named counters, such as hit points (U12)."""

from dataclasses import replace
from typing import Any

from dice.names import fold
from dice.refusal import Invalid, Refusal
from dice.supplies.outcomes import LineChanged
from dice.supplies.pack import MAX_COUNTERS, Counter, Pack, picked, replaced


def new_counter(*, name: str, value: int | None = None, maximum: int | None = None) -> Counter:
    """With no value it starts full, or else at 0."""
    return Counter(name, (maximum or 0) if value is None else value, maximum)


def find_counter(pack: Pack, counter: str) -> Counter:
    """By its id or its name."""
    if (found := picked(pack.counters, counter)) is None:
        raise Invalid("unknown_counter", name=counter)
    return found


def add_counter(pack: Pack, *, counter: Counter) -> tuple[Pack, LineChanged]:
    _check_name(pack, counter.name)
    if len(pack.counters) >= MAX_COUNTERS:
        raise Invalid("too_many_counters", limit=MAX_COUNTERS)
    return replace(pack, counters=(*pack.counters, counter)), LineChanged(None, counter)


def edit_counter(pack: Pack, *, counter: str, **terms: Any) -> tuple[Pack, LineChanged]:
    """A maximum that is lowered past the value takes the value with it."""
    held = find_counter(pack, counter)
    if fold(terms.get("name", held.name)) != fold(held.name):
        _check_name(pack, terms["name"])
    value = _capped(held.value, terms.get("maximum", held.maximum))
    return _changed(pack, held, replace(held, **{"value": value, **terms}))


def step_counter(pack: Pack, *, counter: str, by: int) -> tuple[Pack, LineChanged]:
    """It stops at its maximum, and may go below zero."""
    held = find_counter(pack, counter)
    if by > 0 and held.value == held.maximum:
        raise Refusal("at_maximum", reason="counter_full", rule="U12", name=held.name, maximum=held.maximum)
    return _changed(pack, held, replace(held, value=_capped(held.value + by, held.maximum)))


def remove_counter(pack: Pack, *, counter: str) -> tuple[Pack, LineChanged]:
    return _changed(pack, find_counter(pack, counter), None)


def _capped(value: int, maximum: int | None) -> int:
    return value if maximum is None else min(value, maximum)


def _check_name(pack: Pack, name: str) -> None:
    if any(fold(name) == fold(other.name) for other in pack.counters):
        raise Invalid("counter_name_taken", name=name)


def _changed(pack: Pack, before: Counter, after: Counter | None) -> tuple[Pack, LineChanged]:
    return replace(pack, counters=replaced(pack.counters, before, after)), LineChanged(before, after)
