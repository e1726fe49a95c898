"""What an undo must leave true of the item list and the stashes. The rules guard every other route."""

from dataclasses import replace

from dice.services import caseless, supplies
from sheets.supplies.item_list import catalogue_at, item_of
from sheets.supplies.models import ListedItem, Stash
from sheets.supplies.stashes import check_name, check_room
from tables.invariants import Write, invariant
from tables.models import Table
from tables.undo import undo

WATCHED = ("name", "for_sale")


@invariant(ListedItem, *WATCHED)
def the_list_has_room_and_no_name_twice(table: Table, writes: list[Write]) -> None:
    for write in writes:
        if write.action == undo.name and write.before:
            restored = item_of(write.row)
            was = replace(restored, **{name: write.before[name] for name in write.before.keys() & WATCHED})
            items = catalogue_at(Table(id=table.id)).items
            before = supplies.Catalogue(tuple(was if item.key == was.key else item for item in items))
            # Stored names may fold alike, and an undo only puts one of them back.
            before.with_item(restored, form=caseless)


@invariant(Stash, "name")
def the_stashes_have_room_and_no_name_twice(table: Table, writes: list[Write]) -> None:
    for write in writes:
        if write.action == undo.name and write.after:
            stashes = list(Stash.objects.filter(table=table.id))
            check_room(len(stashes))
            check_name(write.row, write.row.name, stashes)
