"""A member of the crew leaving play, going from one table to another, or being copied."""

from dice.services import frequencies
from sheets.frequencies.models import Detail, EarlierSelf
from sheets.frequencies.offers import end_offers
from sheets.frequencies.store import AWAY, crewmate_of, save
from sheets.models import Character
from tables.change import Change
from tables.models import Table


def leave_play(change: Change, character: Character) -> None:
    """Nobody is left waiting for their roll, or counting on their help."""
    end_offers(change, character)
    if character.frequencies.call:
        save(change, character, crewmate_of(character).without_call())


def move(change: Change, character: Character, destination: Table) -> str | None:
    """What this Navigator granted or saw stays here. A waiting return goes along, for the next one to answer."""
    sheet, away = character.frequencies, character.status in AWAY
    slipped_from = [id for id in sheet.slipped_from if id not in (character.table.id, destination.id)]
    if away and character.table.shared:
        slipped_from.append(character.table.id)
    reopens = destination.id in sheet.slipped_from and not away
    if reopens:
        _reopen_return(change, character)
        slipped_from.append(destination.id)
    change.save(
        sheet,
        advantage=False,
        disadvantage=False,
        return_id="",
        last_roll=None,
        secret_roll=None,
        confidant_id="",
        slipped_from=slipped_from,
    )
    return character.status if reopens else None


def _reopen_return(change: Change, character: Character) -> None:
    """F9: leaving the campaign and coming back does not skip its Navigator."""
    last = character.rows(EarlierSelf)[-1]
    earlier = frequencies.EarlierSelf(last.levels, last.signal, tuple(last.details), last.npc)
    new = next((detail for detail in character.rows(Detail) if detail.id == last.detail_id), None)
    back = crewmate_of(character, with_details=True)
    save(change, character, frequencies.reopen_return(back, earlier, detail=new.text if new else ""))
    change.delete(last)
    if new:
        change.delete(new)


def copy(change: Change, original: Character, duplicate: Character) -> None:
    """F9: nor does a copy skip the Navigator."""
    change.save(duplicate.frequencies, slipped_from=original.frequencies.slipped_from)
    ids = {old.id: new.id for old, new in zip(original.rows(Detail), duplicate.rows(Detail), strict=True)}
    for old, new in zip(original.rows(EarlierSelf), duplicate.rows(EarlierSelf), strict=True):
        change.save(new, detail_id=ids.get(old.detail_id, ""))
