"""Making, changing and removing stashes (U15)."""

from django.utils.translation import gettext_lazy as _

from core.inputs import Input, Reference
from core.refusals import Refused
from sheets.supplies.fields import Capacity, ThingName
from sheets.supplies.models import Stash
from sheets.supplies.outcomes import StashChanged
from sheets.supplies.stashes import check_name, find_stash, new_stash, stashes_at
from sheets.supplies.words.sharing import stash_edited
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line

OPTIONS = {"permission": Permission.MEMBER, "outcome": StashChanged}


def _told(stash: Stash) -> Data:
    return {"stash": stash.id, "title": stash.name, "capacity": stash.capacity}


class NewStashInput(Input):
    name = ThingName()
    capacity = Capacity(required=False)


@action(
    TABLES,
    "supplies/add-stash",
    input=NewStashInput,
    words=line(_("The party has a new stash: %(title)s.")),
    refusals=("no_campaign",),
    **OPTIONS,
)
def add_stash(change: Change, table: Table, data: Data) -> Data:
    """Adds an empty stash, such as a mule, a cart or the party's purse. Any member puts in and takes out."""
    return _told(change.save(new_stash(table, data["name"]), capacity=data.get("capacity")))


class OneStashInput(Input):
    stash = Reference(label=_("Stash"), help_text="A stash's id or name.")


class EditStashInput(OneStashInput, NewStashInput):
    name = ThingName(required=False)


@action(TABLES, "supplies/edit-stash", input=EditStashInput, words=stash_edited, **OPTIONS)
def edit_stash(change: Change, table: Table, data: Data) -> Data:
    """Renames a stash, or sets its capacity."""
    stash = find_stash(table, data["stash"])
    renamed = {"was": stash.name} if data.get("name", stash.name) != stash.name else {}
    if renamed:
        check_name(stash, data["name"], stashes_at(table))
    return _told(change.save(stash, **{name: data[name] for name in data.keys() - {"stash"}})) | renamed


@action(
    TABLES,
    "supplies/remove-stash",
    input=OneStashInput,
    words=line(_("The party loses a stash: %(title)s.")),
    refusals=("not_empty",),
    **OPTIONS,
)
def remove_stash(change: Change, table: Table, data: Data) -> Data:
    """Removes a stash. Only the GM can remove one that still holds something, which is lost with it."""
    stash = find_stash(table, data["stash"])
    if (stash.cents or stash.gear or stash.dice) and not change.by_gm:
        raise Refused("not_empty", _("Empty this stash first. Only the GM can remove a full one."), rule="U15")
    change.delete(stash)
    return _told(stash)
