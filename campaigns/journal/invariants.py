"""What holds for the journal after every write, an undo too."""

from django.utils.translation import gettext as _

from campaigns.journal.models import MAX_NOTES, Note, Session
from core.refusals import Refused, invalid
from tables.invariants import Write, invariant
from tables.models import Table


@invariant(Note)
def a_note_has_a_session_with_room(table: Table, writes: list[Write]) -> None:
    for id in {write.row.session_id for write in writes if write.before is None}:
        if not Session.objects.filter(id=id).exists():
            raise invalid(_("There is no such session in this campaign."))
        if Note.objects.filter(session=id).count() > MAX_NOTES:
            raise invalid(_("A session holds at most %(limit)s notes.") % {"limit": MAX_NOTES})


@invariant(Session, "ended")
def only_the_latest_session_runs(table: Table, writes: list[Write]) -> None:
    resumed = [write.row.number for write in writes if write.before and write.sets("ended", None)]
    if resumed and Session.objects.filter(table=table.id, number__gt=min(resumed)).exists():
        raise Refused("session_running", _("A later session has begun since."))
