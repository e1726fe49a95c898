"""Rows to the rules' frozen state, and back."""

from typing import Any

from dice.services import frequencies
from sheets.frequencies.models import Detail, EarlierSelf
from sheets.models import Character
from tables.change import Change

KEY = "frequencies"
AWAY = (frequencies.Status.SLIPPED.value, frequencies.Status.RETURNING.value)


def crewmate_of(character: Character, *, with_details: bool = False) -> frequencies.Crewmate:
    """Only the Slip and the return read the details, so other moves are spared the query."""
    row = character.frequencies
    return frequencies.Crewmate(
        frequencies.tune(row.levels, scrambled=row.scrambled),
        signal=row.signal,
        details=tuple(details_of(character)) if with_details else (),
        npc=character.npc,
        slipped=character.status in AWAY,
        returning=row.returning and frequencies.Return(**row.returning),
        id=character.id,
        advantage=row.advantage,
        disadvantage=row.disadvantage,
        last_terms=row.last_terms and frequencies.Return(**row.last_terms),
        call=row.call and frequencies.Call(**row.call),
    )


def details_of(character: Character) -> list[str]:
    return [detail.text for detail in character.rows(Detail)]


def save(change: Change, character: Character, crewmate: frequencies.Crewmate, **values: Any) -> None:
    """Stores all but the details. `values` are more for the FrequenciesSheet."""
    change.save(
        character, status=crewmate.status.value, npc=crewmate.npc, offered=character.offered and not crewmate.npc
    )
    change.save(
        character.frequencies,
        **crewmate.levels,
        signal=crewmate.signal,
        scrambled=[each.name for each in crewmate.frequencies if each.scrambled],
        advantage=crewmate.advantage,
        disadvantage=crewmate.disadvantage,
        call=crewmate.call and crewmate.call.as_dict(),
        returning=crewmate.returning and crewmate.returning.as_dict(),
        last_terms=crewmate.last_terms and crewmate.last_terms.as_dict(),
        **{"return_id": "", **values},
    )


def add_detail(change: Change, character: Character, text: str) -> Detail:
    last = max((detail.position for detail in character.rows(Detail)), default=0)
    return change.save(Detail(character=character, text=text, position=last + 1))


def add_earlier_self(
    change: Change, character: Character, earlier: frequencies.EarlierSelf, detail_id: str = ""
) -> None:
    row = EarlierSelf(character=character, position=len(character.rows(EarlierSelf)) + 1, detail_id=detail_id)
    change.save(row, **earlier.levels, signal=earlier.signal, details=list(earlier.details), npc=earlier.npc)
