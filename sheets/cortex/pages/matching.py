"""How a character's sets will be matched at a campaign with other sets."""

from sheets.models import Character
from tables.models import Table


def address(character: Character, destination: Table) -> str | None:
    return None
