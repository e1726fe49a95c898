"""Reading sessions. Every member sees all of them."""

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.journal.models import Note, Session
from campaigns.selectors import find_campaign, require_shared
from core.refusals import invalid, not_found
from tables.models import Table
from tables.registry import Kind


def sessions_of(table: Table) -> QuerySet[Session]:
    require_shared(table)
    return table.session_set.order_by("number")


def with_notes(sessions: QuerySet[Session]) -> QuerySet[Session]:
    return sessions.prefetch_related(Prefetch("notes", Note.objects.order_by("created", "id")))


def running_session(table: Table) -> Session | None:
    return sessions_of(table).filter(ended=None).first()


def running_and_last(table: Table) -> tuple[Session | None, Session | None]:
    """The one that runs, and the latest that has ended."""
    latest = list(sessions_of(table).reverse()[:2]) if table.shared else []
    return next((each for each in latest if not each.ended), None), next((each for each in latest if each.ended), None)


def session_numbered(table: Table, number: int | None) -> Session:
    """By default, the latest."""
    if session := sessions_of(table).filter(**({"number": number} if number else {})).last():
        return session
    raise invalid(_("There is no such session in this campaign."))


class Sessions(Kind):
    """The subject of a session's page. Its actions are the campaign's."""

    name = "sessions"

    def find(self, user: User, id: str) -> Session:
        if not (session := Session.objects.filter(id=id).first()):
            raise not_found()
        session.table = find_campaign(user, session.table_id)
        return session


SESSIONS = Sessions()
