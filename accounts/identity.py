"""Users are told apart by their folded names."""

from core import limits

# Released migrations import it from here.
from core.ids import new_id as new_id
from dice.services import fold

NAME_LENGTH = limits.NAME
# Folding can lengthen a name: ß becomes ss.
USERNAME_LENGTH = 3 * NAME_LENGTH


def username_for(name: str) -> str:
    """Folded here because SQLite folds only ASCII."""
    return fold(name)[:USERNAME_LENGTH].rstrip()
