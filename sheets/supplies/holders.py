"""Characters and stashes alike, as things pass between them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from core.refusals import Refused, invalid
from dice.services import supplies
from sheets.models import Character
from sheets.selectors import party, seen_at
from sheets.supplies import store
from sheets.supplies.models import Stash
from sheets.supplies.stashes import contents_of, save_contents, stashes_at
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import Row, referred_to

Holder = Character | Stash


def held_by(holder: Holder) -> supplies.Pack:
    return contents_of(holder) if isinstance(holder, Stash) else store.pack_of(holder)


def save_held(change: Change, holder: Holder, pack: supplies.Pack) -> None:
    if isinstance(holder, Stash):
        save_contents(change, holder, pack)
    else:
        store.save(change, holder, pack)


def named(holder: Holder | None) -> Data | None:
    """As an outcome keeps it."""
    return {"id": holder.id, "name": holder.name, "stash": isinstance(holder, Stash)} if holder else None


def receivers_at(table: Table, user_id: str) -> list[Character]:
    """The characters that this user can give to (U14)."""
    return [each for each in seen_at(table, user_id) if store.carries(each) and store.in_play(each)]


def usual_sharers(table: Table) -> list[Character]:
    """U16: the party, but for its hirelings, who are paid instead."""
    return [each for each in party(table) if store.carries(each) and not each.hireling]


def find_receiver(change: Change, reference: str, *, or_stash: bool = True) -> Holder:
    """A character whom the actor cannot see is refused as one who does not exist."""
    known: list[Row] = [*seen_at(change.table, change.user.id), *(stashes_at(change.table) if or_stash else ())]
    match referred_to(known, reference):
        case [Stash() as stash]:
            return stash
        case [Character() as character] if not store.in_play(character):
            raise Refused("out_of_play", _("%(name)s is out of the story.") % {"name": character.name}, rule="U14")
        case [Character() as character] if not store.carries(character):
            message = _("%(name)s has no supplies on their sheet. Switch them on under Edit.")
            raise Refused("no_supplies", message % {"name": character.name}, rule="U14")
        case [Character() as character]:
            return character
        case []:
            raise invalid(_("There is no such receiver at this table."))
    raise invalid(_("Several receivers have this name. Give an id instead."))


def conceal(change: Change, holders: Iterable[Holder | None]) -> None:
    """An entry that names a hidden character is as hidden as they are. Only a GM sees those of two players."""
    if owners := {each.owner_id for each in holders if isinstance(each, Character) and each.hidden}:
        change.keep_secret(owners.pop() if len(owners) == 1 else None)
