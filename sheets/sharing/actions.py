"""Making and revoking a share link, and finding the sheet that it opens."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.ids import new_id
from core.refusals import Refused, not_found
from sheets.models import Character
from sheets.selectors import with_sheets
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.wording import line


@action(CHARACTERS, "share", words=line(gettext_lazy("%(name)s can now be read by a link.")), undoable=False)
def share(change: Change, character: Character, data: Data) -> None:
    """Makes a read-only link, unless there is one. `GET /characters/{id}/share-link/` gives it."""
    _set_link(change, character, character.share_code or new_id(), character.sharer_id or change.user.id)


@action(
    CHARACTERS,
    "revoke-share",
    words=line(gettext_lazy("%(name)s: the link is revoked.")),
    refusals=("not_shared",),
    undoable=False,
    when_archived=True,
)
def revoke_share(change: Change, character: Character, data: Data) -> None:
    """Ends the read-only link for good. Sharing again makes another."""
    if character.share_code is None:
        raise Refused("not_shared", _("This character has no link."))
    _set_link(change, character, None, None)


def _set_link(change: Change, character: Character, code: str | None, sharer_id: str | None) -> None:
    change.save(character, share_code=code, sharer_id=sharer_id)
    # This is never undone, so it must not stand in the way of undoing what came before.
    change.touched.clear()


def share_link(address: str, character: Character) -> str | None:
    if character.share_code is None:
        return None
    return address + reverse("shared-sheet", args=[character.share_code])


def find_shared(code: str) -> Character:
    characters = with_sheets(Character.objects.filter(share_code=code, archived=False)).select_related("table")
    if (character := characters.first()) is None:
        raise not_found()
    character.table.role, character.table.subject = "", character
    return character
