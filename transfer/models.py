from django.db import models
from django.utils import timezone

from core.ids import ID_LENGTH, new_id


class PendingImport(models.Model):
    """An import under way. One that a crash left behind says which tables to clear away."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    # Not a foreign key: deleting the account must not lose track of the tables.
    user_id = models.CharField(max_length=ID_LENGTH)
    # What its page asks for its progress by.
    key = models.CharField(max_length=ID_LENGTH, blank=True)
    percent = models.PositiveSmallIntegerField(default=0)
    table_ids = models.JSONField(default=list)
    touched = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id
