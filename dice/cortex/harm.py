"""Stress and trauma rising and falling (C19 to C21, C23)."""

from dataclasses import replace

from dice.cortex.growth import gain_growth
from dice.cortex.ladder import MAX_TRAITS, check_die
from dice.cortex.names import find, stress_name, swap
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.cortex.trait_stress import take_out_if_shaken
from dice.cortex.traits import Stress, Trauma, new_stress
from dice.refusal import Invalid


def _put_stress(draft: Draft, old: Stress | None, new: Stress | None, name: str, cause: str) -> None:
    before = draft.sheet
    draft.edit(stress=swap(before.stress, old, new))
    draft.note("stress", name=name, before=old.die if old else None, after=new.die if new else None, cause=cause)
    take_out_if_shaken(draft, before)


def _put_trauma(draft: Draft, old: Trauma | None, new: Trauma | None, name: str) -> None:
    draft.edit(trauma=swap(draft.sheet.trauma, old, new))
    draft.note("trauma", name=name, before=old.die if old else None, after=new.die if new else None)


def start_stress(draft: Draft, stress: Stress, cause: str) -> None:
    _put_stress(draft, None, stress, stress.name, cause)


def raise_stress(draft: Draft, held: Stress, cause: str, *, incoming: int = 0) -> None:
    """One step up, or to the incoming die if that is larger (C20); past d12, out, with any trauma (C21, P10)."""
    if held.die < 12:
        die = max(held.die + 2, incoming)
        _put_stress(draft, held, replace(held, die=die, peak=max(held.peak, die)), held.name, cause)
    elif held.overflows and (draft.sheet.ruleset.trauma or draft.sheet.status == "active"):
        if draft.sheet.ruleset.trauma:
            raise_trauma(draft, held.name)
        if draft.sheet.status == "active":
            draft.set_status("out")
    else:
        draft.note("stress_capped", name=held.name, cause=cause)


def lower_stress(draft: Draft, held: Stress, cause: str) -> None:
    if held.die == 6:
        remove_stress(draft, held, cause)
    else:
        _put_stress(draft, held, replace(held, die=held.die - 2, peak=max(held.peak, held.die)), held.name, cause)


def remove_stress(draft: Draft, held: Stress, cause: str) -> None:
    _put_stress(draft, held, None, held.name, cause)
    if held.kind == "gm":
        gain_growth(draft, max(held.peak, held.die))


def inflict(draft: Draft, name: str, die: int, cause: str) -> None:
    """C20. A name that is not held starts a basic stress."""
    if held := find(draft.sheet.stress, name):
        raise_stress(draft, held, cause, incoming=die)
    else:
        start_stress(draft, new_stress(name, max(die, 6)), cause)


def raise_trauma(draft: Draft, name: str) -> None:
    held = find(draft.sheet.trauma, name)
    if held is None:
        name = stress_name(name)
        _put_trauma(draft, None, Trauma(name, 6), name)
    elif held.die < 12:
        _put_trauma(draft, held, replace(held, die=held.die + 2), held.name)
    else:
        draft.set_status("lost")


def lower_trauma(draft: Draft, held: Trauma) -> None:
    _put_trauma(draft, held, replace(held, die=held.die - 2) if held.die > 6 else None, held.name)


def check_stress_room(sheet: Sheet) -> None:
    if max(len(sheet.stress), len(sheet.trauma)) >= MAX_TRAITS:
        raise Invalid("too_many_traits", limit=MAX_TRAITS)


def take_stress(
    sheet: Sheet,
    name: str,
    die: int,
    *,
    kind: str = "basic",
    pushable: bool | None = None,
    falls_at_rest: bool | None = None,
    overflows: bool | None = None,
    note: str = "",
) -> Result:
    """C20. The kind, switches and note count only for a stress that is not held yet."""
    check_die(die)
    play = Play(sheet)
    stress = find(sheet.stress, name)
    if stress:
        raise_stress(play.actor, stress, "taken", incoming=die)
    else:
        check_stress_room(sheet)
        stress = new_stress(
            name, max(die, 6), kind=kind, pushable=pushable, falls_at_rest=falls_at_rest, overflows=overflows, note=note
        )
        start_stress(play.actor, stress, "taken")
    return play.result(name=stress.name, die=die)


def set_stress(sheet: Sheet, name: str, die: int) -> Result:
    """Puts a stress at exactly that size, as a tap on its track does."""
    held = find(sheet.stress, name)
    new = new_stress(held.name if held else name, die)
    if held:
        new = replace(held, die=die, peak=max(held.peak, held.die, die))
    else:
        check_stress_room(sheet)
    play = Play(sheet)
    _put_stress(play.actor, held, new, new.name, "edit")
    return play.result(name=new.name, die=die)


def clear_stress(sheet: Sheet, name: str) -> Result:
    held = sheet.held_stress(name, rule="C19")
    play = Play(sheet)
    remove_stress(play.actor, held, "edit")
    return play.result(name=held.name)


def rejoin(sheet: Sheet, *, even_if_lost: bool = False) -> Result:
    """Lets a character who is out play on (C21). A lost one stays lost unless the table overrules that."""
    play = Play(sheet)
    if sheet.status == "out" or even_if_lost:
        play.actor.set_status("active")
    return play.result(status=play.actor.sheet.status)
