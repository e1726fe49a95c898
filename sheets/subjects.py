"""Characters as the subjects of actions."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Refused, invalid
from sheets.games import GAMES, games_for
from sheets.models import Character
from sheets.selectors import find_character, seen_at
from sheets.viewer import owns
from tables.change import Change
from tables.registry import Action, Data, Kind
from tables.rows import referred_to


class Characters(Kind):
    name = "characters"

    def table_id(self, id: str) -> QuerySet:
        return Character.objects.filter(id=id).values("table_id")

    def find(self, user: User, id: str) -> Character:
        return find_character(user, id)

    def owns(self, user: User, subject: Character) -> bool:
        return owns(user, subject)

    def is_open_to_all(self, subject: Character) -> bool:
        return subject.hireling

    def is_out_of_play(self, values: Data) -> bool:
        return any(values.get("status") in game.gone for game in GAMES.values())

    def begin(self, change: Change, subject: Character) -> None:
        game = GAMES.get(change.action.name.partition("/")[0])
        if game and game not in games_for(subject.system):
            raise invalid(_("This move belongs to another game."))
        if subject.archived and not change.action.when_archived:
            raise Refused("archived", _("This character is archived. Restore it first."))
        concern(change, subject)


CHARACTERS = Characters()


def concern(change: Change, character: Character) -> None:
    """Makes the entry one about this character, and as hidden as the character is."""
    change.about(character.id, character.name)
    change.touch(character.id)
    if character.hidden:
        change.keep_secret(character.owner_id)


def character_named(change: Change, reference: str, system: str | None = None) -> Character:
    """Another character at the table, among those that the actor can see."""
    seen = [each for each in seen_at(change.table, change.user.id) if system in (None, each.system)]
    found = referred_to(seen, reference)
    if len(found) != 1:
        raise invalid(_("There is no such character at this table."))
    return found[0]


def also_on_a_sheet(action: Action, **changes: Any) -> Action:
    """Offers a table's action through any of its characters too, so that a sheet outside any campaign has it."""

    def run(change: Change, character: Character, data: Data) -> Any:
        change.touched.discard(character.id)
        return action.run(change, character.table, data)

    run.__doc__ = action.run.__doc__
    return action.on(CHARACTERS, run=run, **changes)
