from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core import limits
from tables.models import Table
from tables.rows import WHOLE, Row

MAX_SESSIONS = 1000
# Of one session.
MAX_NOTES = 100


class Session(Row):
    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)
    # The sequences of the entries that start and end it.
    first = models.PositiveBigIntegerField()
    last = models.PositiveBigIntegerField(null=True)
    title = models.CharField(max_length=limits.NAME, blank=True)
    recap = models.TextField(blank=True)
    # {a Section's key: [the facts of each line]}
    summary = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_session_a_number"),
            models.UniqueConstraint(fields=["table"], condition=models.Q(ended=None), name="one_running_session"),
        ]

    def get_absolute_url(self) -> str:
        return f"/campaigns/{self.table_id}/journal/{self.number}/"

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        # Its end can be undone, to make the summary again, and keep what the GM has written since.
        return WHOLE if field is None else field if field in ("title", "recap") else "end"

    @property
    def heading(self) -> str:
        text = _("Session %(number)s: %(title)s") if self.title else _("Session %(number)s")
        return text % {"number": self.number, "title": self.title}


class Note(Row):
    """What a member adds to a session's page. Like a message, it outlives their seat and their account."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    # Undoing a session's start must not take its notes along.
    session = models.ForeignKey(Session, models.RESTRICT, related_name="notes")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    author_name = models.CharField(max_length=limits.NAME)
    text = models.TextField()
    created = models.DateTimeField(default=timezone.now)
