"""Rows to the rules' frozen pack, and back."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext as _

from core.ids import new_id
from core.refusals import Refused
from dice.services import supplies
from sheets.games import GAMES
from sheets.models import Character
from sheets.selectors import party
from sheets.supplies.house_rules import FOR_EVERYONE
from sheets.supplies.models import Belongings, Companion, Supply, to_cents, to_coins
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

KEY = "supplies"


def always_carries(character: Character) -> bool:
    """Whether the panel is on whatever its own switch says."""
    return character.system == KEY or FOR_EVERYONE.on(character.table)


def carries(character: Character) -> bool:
    return always_carries(character) or character.purse.panel_on


def in_play(character: Character) -> bool:
    return character.status not in GAMES[character.system].gone


def require_in_play(character: Character) -> None:
    if not in_play(character):
        raise Refused("out_of_play", _("This character is out of the story, and neither uses nor buys supplies."))


def prefetch_packs(characters: Iterable[Character]) -> None:
    prefetch_rows((each for each in characters if each.purse.stocked), Supply, Companion)


def party_packs(table: Table) -> dict[Character, supplies.Pack]:
    """Of those whose sheets show supplies."""
    carriers = [character for character in party(table) if carries(character)]
    prefetch_packs(carriers)
    return {character: pack_of(character) for character in carriers}


def pack_of(character: Character) -> supplies.Pack:
    held, companions = _rows(character)
    return replace(
        belongings_in(character.purse),
        supplies=tuple(supplies.Supply(row.item, row.die, row.marked, row.id) for row in held),
        companions=tuple(row.name for row in companions),
        counters=tuple(supplies.Counter(**counter) for counter in character.purse.counters),
        meal=supplies.Meal(character.purse.meal),
    )


def belongings_in(row: Belongings) -> supplies.Pack:
    gear = tuple(supplies.Gear(**gear) for gear in row.gear)
    return supplies.Pack(to_coins(row.cents), gear=gear, capacity=row.capacity)


def belongings_of(pack: supplies.Pack) -> Data:
    """The values of a `Belongings` row."""
    return {"cents": to_cents(pack.coins), "gear": as_json(pack.gear), "capacity": pack.capacity}


def as_json(things: Iterable[supplies.Gear | supplies.Counter | supplies.Supply]) -> list[Data]:
    """What a rule has added gets its id here."""
    return [asdict(thing) | {"id": thing.id or new_id()} for thing in things]


def save(change: Change, character: Character, pack: supplies.Pack, **purse: Any) -> None:
    """Stores the pack. Whatever it gains switches the panel on. `purse` has more values for that row."""
    held, companions = _rows(character)
    row = character.purse
    lists = (pack.supplies, held), (pack.companions, companions), (pack.gear, row.gear), (pack.counters, row.counters)
    gained = to_cents(pack.coins) > row.cents or any(len(now) > len(before) for now, before in lists)
    _save_dice(change, character, held, pack)
    _save_companions(change, character, companions, pack)
    values = belongings_of(pack) | {
        "counters": as_json(pack.counters),
        # Only a party's day asks who has eaten.
        "meal": pack.meal.value if character.table.shared else "",
        "stocked": bool(pack.supplies or pack.companions),
        "panel_on": row.panel_on or gained,
        "last_roll": None,
    }
    change.save(row, **values | purse)


def save_roll(change: Change, character: Character, pack: supplies.Pack, outcome: Data) -> Data:
    """Stores the pack, and what was rolled for the sheet to show."""
    last = {"entry": change.entry.id, "by": change.user.id, "rolls": outcome["rolls"], "hungry": outcome.get("hungry")}
    save(change, character, pack, last_roll=last if last["rolls"] or last["hungry"] else None)
    return outcome


def _rows(character: Character) -> tuple[list[Supply], list[Companion]]:
    return (character.rows(Supply), character.rows(Companion)) if character.purse.stocked else ([], [])


def _save_dice(change: Change, character: Character, held: list[Supply], pack: supplies.Pack) -> None:
    rows: dict[str | None, Supply] = {row.id: row for row in held}
    for supply in pack.supplies:
        row = rows.pop(supply.id, None) or Supply(character=character)
        change.save(row, item=supply.item, die=supply.die, marked=supply.marked)
    for row in rows.values():
        change.delete(row)


def _save_companions(change: Change, character: Character, rows: list[Companion], pack: supplies.Pack) -> None:
    known = {row.name for row in rows}
    left = [row for row in rows if row.name not in pack.companions]
    end = max((row.position for row in rows), default=0)
    for place, name in enumerate(pack.companions, start=1):
        if name not in known:
            # One name going as another comes is a renaming, which keeps its row and place.
            change.save(left.pop() if left else Companion(character=character, position=end + place), name=name)
    for row in left:
        change.delete(row)
