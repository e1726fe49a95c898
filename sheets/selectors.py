"""Reading characters. Pages, the API and exports all come through here, so all hide the same things."""

from django.db.models import F, Q, QuerySet

from accounts.models import User
from accounts.prepared import prepared
from core.refusals import not_found
from sheets.games import GAMES
from sheets.models import Character, PrivateNote
from tables.models import Role, Table
from tables.rights import Permission, reach_of, refusal_for, seated, user_reaching


def with_sheets(characters: QuerySet[Character]) -> QuerySet[Character]:
    return characters.select_related(*(name for game in GAMES.values() for name in game.joined))


def visible_characters(user: User) -> QuerySet[Character]:
    """Pass what this yields through `seat`."""
    characters = Character.objects.filter(**seated(user, "table__")).annotate(role=F("table__seats__role"))
    return characters.filter(Q(hidden=False) | Q(role=Role.GM) | Q(owner=user.id)).select_related("table")


def seat(characters: list[Character]) -> list[Character]:
    """Readies characters from `visible_characters` to be read together."""
    for character in characters:
        character.table.role = character.role  # type: ignore[attr-defined]
        character.table.memo["subject"] = character
        character.peers = characters
    return characters


@prepared
def _character(id: str, *reach: str) -> QuerySet[Character]:
    return with_sheets(visible_characters(user_reaching(*reach))).filter(id=id)


@prepared
def _not_archived(table_id: str) -> QuerySet[Character]:
    return with_sheets(Character.objects.filter(table=table_id, archived=False))


def find_character(user: User, id: str) -> Character:
    found = seat(_character(id, *reach_of(user)))
    if not found:
        raise not_found()
    return found[0]


def find_own(user: User, id: str) -> Character:
    """A character whose link and portrait are the user's to manage."""
    character = find_character(user, id)
    if refusal := refusal_for(Permission.OWNER_OR_GM, role=character.table.role, owns=character.owner_id == user.id):
        raise refusal
    return character


def characters_at(table: Table) -> list[Character]:
    """Everyone who is not archived, the hidden included: for the rules. What is shown goes through `seen_at`."""
    if "characters" not in table.memo:
        subject = table.memo.get("subject")
        found = _not_archived(table.id)
        characters = sorted((subject if subject == row else row for row in found), key=lambda row: row.order)
        for character in characters:
            character.table, character.peers = table, characters
        table.memo["characters"] = characters
    return table.memo["characters"]


def seen_at(table: Table, user_id: str) -> list[Character]:
    gm = table.role == Role.GM
    return [each for each in characters_at(table) if gm or not each.hidden or each.owner_id == user_id]


def party(table: Table, system: str | None = None) -> list[Character]:
    """The players' characters who are still with the party."""
    return [
        character
        for character in characters_at(table)
        if not (character.npc or character.hidden or character.offered)
        and character.status not in GAMES[character.system].gone
        and system in (None, character.system)
    ]


def private_note(character: Character, user_id: str) -> PrivateNote | None:
    return next((note for note in character.rows(PrivateNote) if note.author_id == user_id), None)
