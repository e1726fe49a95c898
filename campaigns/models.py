from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from core.ids import ID_LENGTH, new_id
from tables.models import Table
from tables.rows import WHOLE, Row

INVITATION_LIFE = timedelta(days=30)


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFE


class Campaign(Row):
    """What only a shared table has. Routes and documents know a campaign by its table's id."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="campaign")
    invite_code = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id)
    invite_expires = models.DateTimeField(default=invitation_expiry)
    # Shared by the GMs, and seen by nobody else.
    gm_notes = models.TextField(blank=True)
    # Put away: off the home page and closed to newcomers, with nothing lost.
    archived = models.BooleanField(default=False)

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        return field or WHOLE

    @property
    def inviting(self) -> bool:
        return not self.archived and self.invite_expires > timezone.now()


class OldInvitation(Row):
    """A code that was replaced, kept so that whoever follows it is told so."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    code = models.CharField(max_length=ID_LENGTH, unique=True)
