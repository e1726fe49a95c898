"""Who sits where, and who may do what."""

from enum import Enum

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Refused, forbidden, not_found
from tables.models import Role, Seat, Table
from tables.rows import list_name


class Permission(Enum):
    MEMBER = "any member"
    PLAYERS = "the owner or the GM, and on a hireling any member"
    OWNER_OR_GM = "the owner or the GM"
    GM = "the GM"
    OWNER = "the owner alone"


def seated(user: User, through: str = "") -> dict[str, str]:
    """A filter for the tables that the user sits at and their token reaches. `through` is the path to the table."""
    conditions = {f"{through}seats__user": user.id}
    if user.token and user.token.table_id:
        conditions[f"{through}id"] = user.token.table_id
    return conditions


def tables_of(user: User) -> QuerySet[Table]:
    tables: QuerySet = Table.objects.filter(**seated(user))
    return tables.annotate(role=F("seats__role"))


def find_table(user: User, id: str) -> Table:
    try:
        return tables_of(user).get(id=id)
    except Table.DoesNotExist:
        raise not_found() from None


def seats_with_tables(table_id: str) -> list[Seat]:
    """Each has its user, and its own copy of the table as `find_table` would give it, with the seats loaded."""
    seats = list(Seat.objects.filter(table=table_id).select_related("user", "table"))
    for seat in seats:
        seat.table.role = seat.role
        setattr(seat.table, list_name(Seat), seats)
    return seats


def require_whole_account(user: User) -> None:
    if user.token and user.token.table_id:
        raise forbidden(_("This token reaches one campaign only."))


def require_campaign(table: Table) -> None:
    """For what a character can do only at a shared table."""
    if not table.shared:
        raise Refused("no_campaign", _("This character is not in a campaign."))


def open_table(user: User, **fields: object) -> Table:
    """Makes a table, private unless `shared`, with the user as its GM."""
    require_whole_account(user)
    table = Table.objects.create(**fields)
    Seat.objects.create(table=table, user=user, role=Role.GM)
    return table


def refusal_for(permission: Permission, *, role: str, owns: bool) -> Refused | None:
    gm = role == Role.GM
    if permission is Permission.GM and not gm:
        return forbidden(_("Only the GM can do this."))
    if permission is Permission.OWNER and not owns:
        return forbidden(_("Only the character's own player can do this."))
    if permission in (Permission.PLAYERS, Permission.OWNER_OR_GM) and not (owns or gm):
        return forbidden(_("Only the character's player or the GM can do this."))
    return None
