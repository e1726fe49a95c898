"""Putting a campaign away, and deleting it."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.actions.moving import send_home
from campaigns.publishing.counts import keep_counts
from campaigns.selectors import campaign_of, require_shared
from core.refusals import Refused
from sheets.selectors import everyone_at
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.transactions import atomic_with_retry
from tables.wording import line
from tables.write import perform


@action(TABLES, "archive", permission=Permission.GM, words=line(gettext_lazy("The campaign is archived.")))
def archive_campaign(change: Change, table: Table, data: Data) -> None:
    """Puts the campaign away and closes it to newcomers. Its characters and its log stay as they are."""
    change.save(campaign_of(table), archived=True)


@action(
    TABLES,
    "restore",
    permission=Permission.GM,
    words=line(gettext_lazy("The campaign is back from the archive.")),
    refusals=("not_archived",),
)
def restore_campaign(change: Change, table: Table, data: Data) -> None:
    """Brings the campaign back from the archive."""
    campaign = campaign_of(table)
    if not campaign.archived:
        raise Refused("not_archived", _("This campaign is not archived."))
    change.save(campaign, archived=False)


@action(
    TABLES,
    "disband",
    permission=Permission.GM,
    words=line(gettext_lazy("The campaign is deleted.")),
    undoable=False,
    reached_by="DELETE /campaigns/{id}/",
)
def disband(change: Change, table: Table, data: Data) -> None:
    """Deletes the campaign and its log for good. Every character stays with its owner, outside any campaign."""
    require_shared(table)
    characters = everyone_at(table)
    owners = User.objects.in_bulk({character.owner_id for character in characters})
    for character in characters:
        send_home(change, character, owners[character.owner_id])


@atomic_with_retry
def delete_campaign(*, user: User, id: str, precondition: Callable[[Table], None] | None = None) -> None:
    table = perform(disband, user=user, subject_id=id, data={}, precondition=precondition).subject
    keep_counts([table.id])
    table.delete()
