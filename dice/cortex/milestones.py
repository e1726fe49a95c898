"""Milestones and XP (P21)."""

from collections.abc import Mapping
from dataclasses import replace

from dice.cortex.ladder import MAX_STATEMENT
from dice.cortex.names import clean_name, find, swap
from dice.cortex.namesakes import check_namesakes
from dice.cortex.records import MAX_MILESTONES, MAX_XP, MILESTONE_XP, Milestone
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.refusal import Invalid, Refusal


def _check_has_milestones(sheet: Sheet) -> None:
    if sheet.ruleset.advancement != "milestones":
        raise Invalid("no_milestones", rule="P21")


def find_milestone(sheet: Sheet, key: str) -> Milestone:
    if milestone := find(sheet.milestones, key):
        return milestone
    raise Invalid("unknown_milestone", rule="P21")


def _place(xp: int) -> int:
    if xp not in MILESTONE_XP:
        raise Invalid("bad_trigger", rule="P21")
    return MILESTONE_XP.index(xp)


def clean_milestones(milestones: tuple[Milestone, ...]) -> tuple[Milestone, ...]:
    if len(milestones) > MAX_MILESTONES:
        raise Invalid("too_many_milestones", rule="P21", limit=MAX_MILESTONES)
    for each in milestones:
        if len(each.triggers) != len(MILESTONE_XP):
            raise Invalid("bad_trigger", rule="P21")
        if max(map(len, each.triggers)) > MAX_STATEMENT:
            raise Invalid("long_name", limit=MAX_STATEMENT)
    check_namesakes("milestones", [each.name for each in milestones])
    return tuple(replace(each, name=clean_name(each.name)) for each in milestones)


def _put(sheet: Sheet, old: Milestone | None, new: Milestone | None, name: str) -> Result:
    play = Play(sheet)
    play.actor.edit(milestones=clean_milestones(swap(sheet.milestones, old, new)))
    return play.result(name=name)


def _worded(milestone: Milestone, triggers: Mapping[int, str]) -> Milestone:
    given = {_place(xp): text for xp, text in triggers.items()}
    return replace(milestone, triggers=tuple(given.get(place, text) for place, text in enumerate(milestone.triggers)))


def add_milestone(sheet: Sheet, *, id: str, name: str, triggers: Mapping[int, str]) -> Result:
    """`triggers` has the words of each by its XP."""
    _check_has_milestones(sheet)
    return _put(sheet, None, _worded(Milestone(id, name), triggers), name)


def edit_milestone(sheet: Sheet, key: str, *, name: str | None = None, triggers: Mapping[int, str]) -> Result:
    old = find_milestone(sheet, key)
    return _put(sheet, old, _worded(replace(old, name=name or old.name), triggers), name or old.name)


def remove_milestone(sheet: Sheet, key: str) -> Result:
    old = find_milestone(sheet, key)
    return _put(sheet, old, None, old.name)


def gain_xp(draft: Draft, by: int) -> None:
    held = draft.sheet.xp
    if held + by < 0:
        raise Refusal("not_enough_xp", rule="P21", cost=-by, held=held)
    if held + by > MAX_XP:
        raise Invalid("bad_xp", rule="P21", limit=MAX_XP)
    if by:
        draft.edit(xp=held + by)
        draft.note("xp", had=held, left=held + by)


def change_xp(sheet: Sheet, by: int) -> Result:
    """XP from another ruleset can still be taken away."""
    if by >= 0 or not sheet.xp:
        _check_has_milestones(sheet)
    play = Play(sheet)
    gain_xp(play.actor, by)
    return play.result(by=by, xp=sheet.xp + by)


def tick_milestone(sheet: Sheet, key: str, xp: int) -> Result:
    """1 XP at any time, 3 XP once a scene, and 10 XP once, which completes it."""
    _check_has_milestones(sheet)
    milestone, place = find_milestone(sheet, key), _place(xp)
    if milestone.completed:
        raise Refusal("milestone_completed", rule="P21", name=milestone.name)
    if milestone.ticked and place == 1:
        raise Refusal("already_ticked", rule="P21", name=milestone.name)
    play = Play(sheet)
    after = replace(milestone, ticked=milestone.ticked or place == 1, completed=place == 2)
    play.actor.edit(milestones=swap(sheet.milestones, milestone, after))
    gain_xp(play.actor, xp)
    if after.completed:
        play.actor.note("milestone_completed", name=milestone.name)
    return play.result(name=milestone.name, xp=xp, trigger=milestone.triggers[place])
