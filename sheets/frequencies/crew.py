"""Who is there to help (F4)."""

from dice.services import frequencies
from sheets.frequencies.store import KEY, crewmate_of
from sheets.models import Character
from sheets.selectors import seen_at


def is_aboard(character: Character) -> bool:
    """One that waits for a player has not joined yet."""
    return character.system == KEY and not character.offered


def as_helper(character: Character, how: str = "") -> frequencies.Helper:
    crewmate = crewmate_of(character) if is_aboard(character) else None
    return frequencies.Helper(character.id, character.name, crewmate, how, unseen=character.hidden)


def crew_of(character: Character, user_id: str) -> dict[str, frequencies.Helper]:
    """The others of the crew whom the user can see, by id."""
    others = seen_at(character.table, user_id) if character.table.shared else []
    return {other.id: as_helper(other) for other in others if is_aboard(other) and other.id != character.id}
