"""Shutting a trait or a group down, and restoring it (P8)."""

from dice.cortex.plot_points import earn
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.refusal import Refusal


def put_shutdown(draft: Draft, id: str, shutdown: bool) -> None:
    trait = draft.sheet.any_trait(id)
    if trait.shutdown != shutdown:
        draft.edit_trait(trait, shutdown=shutdown)
        draft.note("shut_down" if shutdown else "trait_restored", name=trait.name)


def shut_down(sheet: Sheet, key: str, *, limit: bool = False) -> Result:
    """A `limit` earns 1 PP."""
    trait = sheet.any_trait(key)
    sheet.check_not_shut_down(trait)
    if limit:
        sheet.check_not_dropped(trait)
    play = Play(sheet)
    put_shutdown(play.actor, trait.id, True)
    earn(play.actor, limit, "limit")
    return play.result(name=trait.name, limit=limit)


def restore_trait(sheet: Sheet, key: str) -> Result:
    trait = sheet.any_trait(key)
    if not trait.shutdown:
        if (parent := sheet.parent_of(trait)) and parent.shutdown:
            raise Refusal("not_shut_down", reason="parent_shut_down", rule="P8", name=trait.name, parent=parent.name)
        raise Refusal("not_shut_down", rule="P8", name=trait.name)
    play = Play(sheet)
    put_shutdown(play.actor, trait.id, False)
    return play.result(name=trait.name)
