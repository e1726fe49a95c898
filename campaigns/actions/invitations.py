"""The link that lets people in."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.models import Campaign, OldInvitation, invitation_expiry
from campaigns.selectors import campaign_of
from core.ids import new_id
from core.refusals import Refused, invalid, not_found
from tables.change import Change
from tables.models import Entry, Role, Seat, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.transactions import atomic_with_retry, lock_table
from tables.wording import line
from tables.write import perform

MAX_MEMBERS = 200


def replace_invitation(change: Change, table: Table) -> None:
    campaign = campaign_of(table)
    change.save(OldInvitation(table=table, code=campaign.invite_code))
    change.save(campaign, invite_code=new_id(), invite_expires=invitation_expiry())


@action(
    TABLES,
    "renew-invitation",
    permission=Permission.GM,
    words=line(gettext_lazy("The invitation is renewed. The old link no longer works.")),
    # Undoing it would revive a link that may have leaked.
    undoable=False,
)
def renew_invitation(change: Change, table: Table, data: Data) -> None:
    """Replaces the invitation's code. The new one lasts 30 days."""
    change.keep_for_gms()
    replace_invitation(change, table)


@action(
    TABLES,
    "join",
    permission=Permission.MEMBER,
    words=line(gettext_lazy("%(actor)s joins the campaign.")),
    undoable=False,
    reached_by="POST /invites/{code}/accept/",
)
def join(change: Change, table: Table, data: Data) -> None:
    """Seats the caller as a player. Joining again changes nothing, and has no entry."""
    if table.seats.count() > MAX_MEMBERS:
        raise invalid(_("A campaign holds at most %(limit)s members.") % {"limit": MAX_MEMBERS})


def invited_to(code: str, user_id: str | None) -> Table:
    """The table that a code opens. For someone already seated there, an old code still leads to it."""
    campaign = Campaign.objects.select_related("table").filter(invite_code=code).first()
    found = campaign or OldInvitation.objects.select_related("table").filter(code=code).first()
    if found is None:
        raise not_found()
    if (campaign and campaign.inviting) or (user_id and found.table.seats.filter(user=user_id).exists()):
        return found.table
    if campaign is None:
        raise Refused("invitation_expired", _("This invitation has been replaced. Ask the GM for the new link."))
    raise Refused("invitation_expired", _("This invitation has expired. Ask the GM for a new link."))


@atomic_with_retry
def accept_invitation(*, user: User, code: str) -> tuple[str, Entry | None]:
    """The table's id, and the entry unless the user sat there already."""
    lock_table(invited_to(code, user.id).id)
    # The GM may have renewed it, or deleted the campaign, while we waited for the lock.
    table = invited_to(code, user.id)
    _seat, new = Seat.objects.get_or_create(table=table, user=user, defaults={"role": Role.PLAYER})
    return table.id, perform(join, user=user, subject_id=table.id, data={}).entry if new else None
