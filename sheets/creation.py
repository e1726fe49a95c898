"""Making characters."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from core import limits
from core.ids import could_be_id
from core.inputs import validated
from core.refusals import invalid
from sheets.documents import AnyCreateSerializer, serializer_for, starting_template
from sheets.games import GAMES, games_for
from sheets.models import Character
from sheets.ordinary.documents import with_ids
from sheets.subjects import concern
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, open_table

# With nothing but these and its game's `terms`, a document asks for the starting template.
BARE = {"name", "system", "campaign", "npc", "hidden"}


def check_limit(table: Table, more: int = 0) -> None:
    if table.shared and Character.objects.filter(table=table.id, archived=False).count() + more > limits.CHARACTERS:
        raise invalid(_("A campaign holds at most %(limit)s characters.") % {"limit": limits.CHARACTERS})


def check_room(table: Table, wanted: int = 1) -> None:
    """What takes no place is let in, even past the limit."""
    if wanted:
        check_limit(table, wanted)


def create_character(change: Change, data: Data, *, founding: bool = False, **fields: Any) -> Character:
    """Saves a character of the actor's at the change's table, from a validated document."""
    check_room(change.table, 0 if fields.get("archived") else 1)
    given: Data = {name: data[name] for name in ("name", "system", "notes", "npc", "hidden") if name in data}
    given["saved_rolls"] = with_ids(data.get("saved_rolls", []))
    character = change.save(Character(table=change.table, owner_id=change.user.id, **(given | fields)))
    for game in games_for(character.system):
        game.create(change, character, data, founding=founding)
    return character


def table_for(user: User, campaign_id: object) -> str | Callable[[], str]:
    """The subject for adding a character: the campaign's table, or a new private one."""
    if campaign_id is None:
        return lambda: open_table(user).id
    if not could_be_id(campaign_id):
        raise invalid(_("There is no such campaign."))
    return campaign_id


def _words(entry: Entry) -> str:
    return _("%(name)s enters the story.") % {"name": entry.name}


@action(
    TABLES,
    "add-character",
    permission=Permission.MEMBER,
    input=AnyCreateSerializer,
    words=_words,
    undoable=False,
    reached_by="POST /characters/",
)
def add_character(change: Change, table: Table, data: Data) -> None:
    """Makes a character."""
    if data.get("campaign") and not table.shared:
        raise invalid(_("There is no such campaign."))
    if data.get("hidden") or data.get("npc"):
        change.require_gm()
    game = GAMES[data["system"]]
    if data.keys() <= BARE | game.terms:
        template = (not table.shared and game.template_for(data)) or starting_template(game.key, table)
        given = {name: value for name, value in data.items() if name in BARE}
        data = validated(serializer_for(game.key, "create"), template | given)
    concern(change, create_character(change, data))
