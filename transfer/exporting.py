"""What goes into our own files. Each holds only what its exporter may see."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.journal import documents as journal
from campaigns.library.items import filed_item, library_of
from campaigns.library.models import MAX_ITEMS
from campaigns.selectors import campaign_of, campaigns_of, members_of
from core.files.queueing import throttled
from sheets.documents import export_document
from sheets.games import GAMES
from sheets.imports.reading import MAX_BYTES, MAX_VALUES
from sheets.models import Character, Portrait, StartingSheet
from sheets.portraits.embedded import data_uri
from sheets.scenes import documents as scenes
from sheets.selectors import prefetch_documents, private_note, visible_characters, with_sheets
from sheets.viewer import viewer_at
from tables.models import Role, Table
from tables.registry import Data
from tables.rights import require_whole_account
from tables.switches import PUBLIC_ROLLS
from transfer import serializers as file_serializers
from transfer.contents import Contents, as_json, bundled, count_values, joined_or_bundled
from transfer.downloads import Download
from transfer.log_export import Log

# The rest of a campaign's file is kept for its log.
CHARACTERS_SHARE = 0.6
CHARACTERS_AT_ONCE = 5


def character_file(user: User, character: Character) -> Download:
    return Contents(character.name, {"characters": _filed(user, [character])}).download()


def campaign_file(user: User, table: Table) -> Download:
    return bundled(table.name, _campaign(user, table))


def library_file(user: User) -> Download:
    return bundled(_("Library"), iter(_library(user) or [Contents(_("Library"), {"library": []})]))


def _library(user: User) -> list[Contents]:
    """More than one file only where a guest's library has joined a full one."""
    items = [filed_item(item) for item in library_of(user)]
    starts = range(0, len(items), MAX_ITEMS)
    return [
        Contents(_("Library"), {"library": items[start : start + MAX_ITEMS]}, overflow=start > 0) for start in starts
    ]


def account_file(user: User) -> Download:
    """Everything in one file or, if that would be too large to import, a file for each campaign and character."""
    require_whole_account(user)
    about = {"account": {"name": user.name, "email": user.email, "created": user.created.isoformat()}}
    return joined_or_bundled(user.name, _account(user), about)


def _account(user: User) -> Iterator[Contents]:
    for table in campaigns_of(user).order_by("created", "id"):
        yield from _campaign(user, table)
    for character, filed in _characters(user, _ids(visible_characters(user).filter(table__shared=False))):
        filed["table"] = _table(user, character.table)
        log = Log(user, character.table, {character.id})
        character.table.forget_rows()
        yield Contents(character.name, {"characters": [filed]}, [(filed["table"], log)])
    yield from _library(user)


def _campaign(user: User, table: Table) -> Iterator[Contents]:
    """The campaign, and then the characters that its file has no room for: the archived go first."""
    found = visible_characters(user).filter(table=table.id)
    ids, kept, size, values = _ids(found), {}, 0, 0
    for character, filed in _characters(user, _ids(found, "archived")[: file_serializers.MAX_CHARACTERS], table):
        text = as_json({"campaigns": [{"characters": [filed]}]})
        with_it = size + len(text), values + count_values(text)
        if with_it[0] <= CHARACTERS_SHARE * MAX_BYTES and with_it[1] <= CHARACTERS_SHARE * MAX_VALUES:
            kept[character.id] = filed
            size, values = with_it
    members = [{"name": member.user.name, "role": member.seat.role} for member in members_of(table)]
    campaign = {
        "name": table.name,
        "game": table.game,
        "language": table.language,
        "members": members,
        "archived": campaign_of(table).archived,
        **({"gm_notes": campaign_of(table).gm_notes} if table.role == Role.GM else {}),
        "starting_sheets": {sheet.system: sheet.document for sheet in table.rows(StartingSheet)},
        **_table(user, table),
        **scenes.export(table),
        **journal.export(table, user),
        "characters": [kept[id] for id in ids if id in kept],
    }
    yield Contents(table.name, {"campaigns": [campaign]}, [(campaign, Log(user, table, set(kept)))])
    for character, filed in _characters(user, [id for id in ids if id not in kept], table):
        yield Contents(character.name, {"characters": [filed | {"members": members}]}, overflow=True)


def _table(user: User, table: Table) -> Data:
    viewer = viewer_at(table, user)
    # The first version does not know this switch, and on is its default.
    switches = {key: on for key, on in table.switches.items() if not (on and key == PUBLIC_ROLLS.key)}
    return {"switches": switches, "games": {key: game.export_table(table, viewer) for key, game in GAMES.items()}}


def _ids(characters: QuerySet[Character], *first_by: str) -> list[str]:
    """Sorted here, since a database's order of text depends on its collation."""
    return [row[-1] for row in sorted(characters.values_list(*first_by, "created", "id"))]


def _characters(user: User, ids: list[str], table: Table | None = None) -> Iterator[tuple[Character, Data]]:
    """A few at a time, so that only their rows are in memory."""
    for start in throttled(range(0, len(ids), CHARACTERS_AT_ONCE)):
        wanted = ids[start : start + CHARACTERS_AT_ONCE]
        found = with_sheets(visible_characters(user)).filter(**({"table": table.id} if table else {})).in_bulk(wanted)
        some = [found[id] for id in wanted if id in found]
        for character in some:
            # One copy of a campaign, so that its rows load once.
            character.table = table or character.table
        yield from zip(some, _filed(user, prefetch_documents(some)), strict=True)
        for character in some:
            character.forget_rows()


def _filed(user: User, characters: Sequence[Character]) -> list[Data]:
    images = dict(Portrait.objects.filter(id__in=[each.portrait_id for each in characters]).values_list("id", "image"))
    players = dict(User.objects.filter(id__in={each.owner_id for each in characters}).values_list("id", "name"))
    return [
        {
            "id": character.id,
            "created": character.created.isoformat(),
            "player": character.former_player or players.get(character.owner_id, ""),
            "sheet": export_document(character),
            "archived": character.archived,
            "hidden": character.hidden,
            "offered": character.offered,
            **({"hireling": True} if character.hireling else {}),
            "private_note": note.text if (note := private_note(character, user.id)) else "",
            "portrait": data_uri(bytes(image)) if (image := images.get(character.portrait_id or "")) else None,
        }
        for character in characters
    ]
