"""Who is looking at a sheet or a table, and what they may do there."""

from dataclasses import dataclass

from accounts.models import User
from dice.services import fold
from sheets.models import Character
from tables.models import Entry, Role, Seat, Table
from tables.switches import PHYSICAL_DICE


@dataclass(frozen=True)
class Viewer:
    user_id: str = ""
    gm: bool = False
    # Has the choices that are the player's alone.
    owns: bool = False
    can_act: bool = False
    enters_faces: bool = False
    # May share, copy, archive and hand over the character, which those who only play a hireling may not.
    manages: bool = False
    # The id of the lazy dialog that they are opening, if any.
    dialog: str = ""

    def sees_secret_of(self, confidant_id: str) -> bool:
        return self.gm or bool(self.user_id and self.user_id == confidant_id)


# Someone who holds a share link.
PASSER_BY = Viewer()


def owns(user: User, character: Character) -> bool:
    return character.owner_id == user.id and not character.commandeered


def waits_for(character: Character, name: str) -> bool:
    """Whether someone of this name played it before its campaign was imported."""
    return bool(character.former_player) and not character.hidden and fold(character.former_player) == fold(name)


def returns_to(character: Character, user: User) -> bool:
    """Whether the user is the player that it waits for. No importer or GM becomes that by a change of name (F8)."""
    if not waits_for(character, user.name) or character.importer_id == user.id:
        return False
    if not Seat.objects.filter(table=character.table_id, user=user, role=Role.GM).exists():
        return True
    joining = Entry.objects.filter(table=character.table_id, actor=user, action="join").order_by("sequence").last()
    return joining is None or waits_for(character, joining.actor_name)


def may_take(character: Character, user: User) -> bool:
    return returns_to(character, user) or (character.offered and character.table.role != Role.GM)


def viewer_of(character: Character, user: User) -> Viewer:
    gm = character.table.role == Role.GM
    manages = (gm or character.owner_id == user.id) and not character.archived
    can_act = manages or (character.hireling and not character.archived)
    enters_faces = can_act and (gm or PHYSICAL_DICE.on(character.table))
    return Viewer(user.id, gm, owns(user, character), can_act, enters_faces, manages)


def viewer_at(table: Table, user: User) -> Viewer:
    gm = table.role == Role.GM
    return Viewer(user.id, gm, can_act=gm, enters_faces=gm or PHYSICAL_DICE.on(table))
