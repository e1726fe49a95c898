"""Reading campaigns and their members."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from core.refusals import invalid, not_found
from dice.services import all_by_name
from sheets.models import Character
from tables.models import Role, Seat, Table
from tables.rights import Permission, find_table, refusal_for, tables_of


@dataclass(frozen=True)
class Member:
    seat: Seat
    user: User

    @property
    def gm(self) -> bool:
        return self.seat.role == Role.GM


def campaigns_of(user: User) -> QuerySet[Table]:
    return tables_of(user).filter(shared=True)


def running_campaigns_of(user: User) -> QuerySet[Table]:
    return campaigns_of(user).filter(campaign__archived=False)


def find_campaign(user: User, id: str) -> Table:
    table = find_table(user, id)
    require_shared(table)
    return table


def find_campaign_to_run(user: User, id: str) -> Table:
    table = find_campaign(user, id)
    if refusal := refusal_for(Permission.GM, role=table.role, owns=False):
        raise refusal
    return table


def require_shared(table: Table) -> None:
    """A private table has an id too, but it is no campaign."""
    if not table.shared:
        raise not_found()


def campaign_of(table: Table) -> Campaign:
    require_shared(table)
    try:
        return table.campaign
    except Campaign.DoesNotExist:
        # It was deleted just after its table was read.
        raise not_found() from None


def members_of(table: Table) -> list[Member]:
    """In the order in which they joined."""
    seats = table.rows(Seat, "user")
    if not seats:
        # It was deleted just after its table was read.
        raise not_found()
    return [Member(seat, seat.user) for seat in seats]


def member_named(table: Table, reference: str) -> Member:
    members = members_of(table)
    found = [each for each in members if each.user.id == reference]
    found = found or all_by_name(members, reference, lambda each: each.user.name)
    if len(found) != 1:
        raise invalid(_("There is no such member in this campaign."))
    return found[0]


def unattached_characters(user: User) -> QuerySet[Character]:
    """Those that the user could bring to a campaign without leaving another."""
    own = Character.objects.filter(owner=user.id, commandeered=False, archived=False)
    return own.filter(table__shared=False, table__seats__user=user.id).only("name", "system").order_by("-created")
