"""A library's limit, which an undo and an import must keep too."""

from django.utils.translation import gettext as _

from campaigns.library.models import MAX_ITEMS, LibraryItem
from core.refusals import invalid
from tables.invariants import Write, invariant
from tables.models import Table


def check_room(count: int) -> None:
    if count > MAX_ITEMS:
        raise invalid(_("A library holds at most %(limit)s scenes, foes and rulesets.") % {"limit": MAX_ITEMS})


@invariant(LibraryItem)
def a_library_has_room(table: Table, writes: list[Write]) -> None:
    # A guest's library joins their account's, so one may be over its limit, and must still be able to shrink.
    if sum(1 if write.before is None else -1 for write in writes) > 0:
        check_room(LibraryItem.objects.filter(owner=writes[0].row.owner_id).count())
