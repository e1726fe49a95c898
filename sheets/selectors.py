"""Reading characters. Pages, the API and exports all come through here, so all hide the same things."""

from collections.abc import Collection, Sequence

from django.db.models import F, Q, QuerySet

from accounts.models import User
from core.refusals import not_found
from sheets.games import GAMES, games_for, games_on
from sheets.models import Character, PrivateNote
from tables.models import Role, Table
from tables.rights import Permission, refusal_for, seated
from tables.rows import prefetch_rows


def with_sheets(characters: QuerySet[Character]) -> QuerySet[Character]:
    return characters.select_related(*(name for game in GAMES.values() for name in game.joined))


def visible_characters(user: User) -> QuerySet[Character]:
    """Each has the user's `role` at its table."""
    characters = Character.objects.filter(**seated(user, "table__")).annotate(role=F("table__seats__role"))
    return characters.filter(Q(hidden=False) | Q(role=Role.GM) | Q(owner=user.id)).select_related("table")


def find_character(user: User, id: str) -> Character:
    try:
        character = with_sheets(visible_characters(user)).get(id=id)
    except Character.DoesNotExist:
        raise not_found() from None
    character.table.role, character.table.subject = character.role, character  # type: ignore[attr-defined]
    return character


def prefetch_documents(characters: list[Character]) -> list[Character]:
    """Loads all that the documents of these `visible_characters` read, in a query for each kind of row."""
    tables: dict[str, Table] = {}
    for character in characters:
        # One copy of each table, so that its rows load once.
        character.table = tables.setdefault(character.table_id, character.table)
        character.table.role = character.role  # type: ignore[attr-defined]
    prefetch_rows(characters, PrivateNote)
    for game in GAMES.values():
        game.prefetch_documents([each for each in characters if game in games_for(each.system)])
    return characters


def prefetch_cards(characters: Sequence[Character]) -> None:
    for game in GAMES.values():
        if own := [each for each in characters if game in games_on(each)]:
            game.prefetch_cards(own)


def find_own(user: User, id: str) -> Character:
    """A character whose link and portrait are the user's to manage."""
    character = find_character(user, id)
    if refusal := refusal_for(Permission.OWNER_OR_GM, role=character.table.role, owns=character.owner_id == user.id):
        raise refusal
    return character


def characters_at(table: Table) -> list[Character]:
    """Everyone who is not archived, the hidden included: for the rules. What is shown goes through `seen_at`."""
    if not hasattr(table, "character_list"):
        table.character_list = list(with_sheets(table.characters.filter(archived=False)))  # type: ignore[attr-defined]
    # An action may have archived or moved one since.
    present = [each for each in loaded_characters(table) if each.table_id == table.id and not each.archived]
    return sorted(present, key=lambda each: each.order)


def everyone_at(table: Table) -> list[Character]:
    """The archived too."""
    return [*characters_at(table), *with_sheets(table.characters.filter(archived=True))]


def loaded_characters(table: Table) -> list[Character]:
    """Those that the table has in memory, one copy of each. It makes no query."""
    others = [each for each in getattr(table, "character_list", ()) if each != table.subject]
    return [table.subject, *others] if table.subject else others


def seen_at(table: Table, user_id: str, *, among: Collection[str] | None = None) -> list[Character]:
    """With `among`, only those of these ids are read."""
    found = (
        characters_at(table) if among is None else with_sheets(table.characters.filter(archived=False, id__in=among))
    )
    return [each for each in found if table.role == Role.GM or not each.hidden or each.owner_id == user_id]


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
