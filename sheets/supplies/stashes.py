"""A campaign's stashes (U15): rows to the rules' frozen pack, and back."""

from dataclasses import replace

from django.utils.translation import gettext as _

from core.refusals import invalid
from dice.services import fold, supplies
from sheets.supplies.models import Stash
from sheets.supplies.store import as_json, belongings_in, belongings_of
from tables.change import Change
from tables.models import Table
from tables.rights import require_campaign
from tables.rows import referred_to

MAX_STASHES = 20


def stashes_at(table: Table) -> list[Stash]:
    return table.rows(Stash) if table.shared else []


def find_stash(table: Table, reference: str) -> Stash:
    if not (found := referred_to(stashes_at(table), reference)):
        raise invalid(_("There is no such stash at this table."))
    return found[0]


def contents_of(stash: Stash) -> supplies.Pack:
    return replace(belongings_in(stash), supplies=tuple(supplies.Supply(**die) for die in stash.dice), stash=True)


def save_contents(change: Change, stash: Stash, pack: supplies.Pack) -> None:
    change.save(stash, dice=as_json(pack.supplies), **belongings_of(pack))


def new_stash(table: Table, name: str) -> Stash:
    """It is not saved yet."""
    require_campaign(table)
    others = stashes_at(table)
    check_room(len(others) + 1)
    stash = Stash(table=table, name=name, position=max((other.position for other in others), default=0) + 1)
    check_name(stash, name, others)
    return stash


def check_name(stash: Stash, name: str, stashes: list[Stash]) -> None:
    if any(other.id != stash.id and fold(other.name) == fold(name) for other in stashes):
        raise invalid(_("There is already a stash called %(name)s.") % {"name": name})


def check_room(count: int) -> None:
    if count > MAX_STASHES:
        raise invalid(_("A campaign has at most %(limit)s stashes.") % {"limit": MAX_STASHES})
