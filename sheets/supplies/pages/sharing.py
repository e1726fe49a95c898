"""Stashes, and whom a dialog offers as receivers."""

from dataclasses import dataclass

from dice.services import Refusal, supplies
from sheets.models import Character
from sheets.supplies.holders import Holder, held_by, receivers_at, usual_sharers
from sheets.supplies.item_list import catalogue_at
from sheets.supplies.models import Stash
from sheets.supplies.pages.shared import findable
from sheets.supplies.stashes import contents_of, stashes_at
from sheets.supplies.store import prefetch_packs
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data


@dataclass(frozen=True)
class Receiver:
    holder: Holder
    pack: supplies.Pack
    load: int
    refusal: Refusal | None


def receivers(giver: Holder, viewer: Viewer, die: str = "", first: Character | None = None) -> list[Receiver]:
    """Read only when a dialog opens. `die` is the id of the usage die on offer, if it is one."""
    table, catalogue = giver.table, catalogue_at(giver.table)
    characters = receivers_at(table, viewer.user_id)
    prefetch_packs(characters)
    characters.sort(key=lambda each: (each != first, each.npc or each.hidden, each.owner_id != viewer.user_id))
    holders: list[Holder] = [*characters, *stashes_at(table)]
    source, packs = held_by(giver), {holder: held_by(holder) for holder in holders if holder != giver}
    return [
        Receiver(
            holder,
            pack,
            supplies.load(pack, catalogue),
            supplies.gift_refusal(source, pack, catalogue, die) if die else None,
        )
        for holder, pack in packs.items()
    ]


def sharers(table: Table, viewer: Viewer) -> list[tuple[Character, bool]]:
    """Everyone who could get a share, and whether they do unless the reader says otherwise."""
    usual = usual_sharers(table)
    return [(each, each in usual) for each in receivers_at(table, viewer.user_id)]


def _stash(stash: Stash, viewer: Viewer) -> Data:
    pack, catalogue = contents_of(stash), catalogue_at(stash.table)
    return {
        "stash": stash,
        "pack": pack,
        "dice": [(item, supply) for item, dice in supplies.held(pack, catalogue).items() for supply in dice],
        "load": supplies.load(pack, catalogue),
        "overload": supplies.overload(pack, catalogue),
        "findable": findable(pack, catalogue, viewer),
    }


def stashes_context(table: Table, viewer: Viewer) -> Data:
    return {"stashes": [_stash(stash, viewer) for stash in stashes_at(table)], "chain": supplies.CHAIN}
