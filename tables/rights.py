"""Who sits where, and who may do what."""

from enum import Enum

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Token, User
from accounts.prepared import prepared
from core.refusals import Refused, forbidden, not_found
from tables.models import Role, Seat, Table


class Permission(Enum):
    MEMBER = "any member"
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


def reach_of(user: User) -> tuple[str, str]:
    """All that `seated` reads of a user, as the values of a prepared query."""
    return user.id, user.token.table_id if user.token else ""


def user_reaching(user_id: str, table_id: str) -> User:
    """The reverse of `reach_of`."""
    user = User(id=user_id)
    user.token = Token(table_id=table_id)
    return user


@prepared
def _table(id: str, *reach: str) -> QuerySet[Table]:
    return tables_of(user_reaching(*reach)).filter(id=id)


def find_table(user: User, id: str) -> Table:
    if found := _table(id, *reach_of(user)):
        return found[0]
    raise not_found()


def open_table(user: User, **fields: object) -> Table:
    """Makes a table, private unless `shared`, with the user as its GM."""
    if user.token and user.token.table_id:
        raise forbidden(_("This token reaches one campaign only."))
    table = Table.objects.create(**fields)
    Seat.objects.create(table=table, user=user, role=Role.GM)
    return table


def refusal_for(permission: Permission, *, role: str, owns: bool) -> Refused | None:
    gm = role == Role.GM
    if permission is Permission.GM and not gm:
        return forbidden(_("Only the GM can do this."))
    if permission is Permission.OWNER and not owns:
        return forbidden(_("Only the character's own player can do this."))
    if permission is Permission.OWNER_OR_GM and not (owns or gm):
        return forbidden(_("Only the character's player or the GM can do this."))
    return None
