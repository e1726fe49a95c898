from django.db import models
from django.utils import timezone

from accounts.models import User
from core import limits
from tables.rows import Row

MAX_ITEMS = 300


class LibraryItem(Row):
    """Never changed: a newer one of the same name is a new row, so no undo at one campaign spoils a save at another."""

    held_by = "owner"

    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20)
    name = models.CharField(max_length=limits.NAME)
    # As `prepare-scene` or `add-foe` takes it, or a whole ruleset.
    document = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    @property
    def scope(self) -> str:
        return self.id
