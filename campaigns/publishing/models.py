from django.db import models

from core.ids import ID_LENGTH, new_id
from sheets.models import Character
from tables.models import Entry


class RollPage(models.Model):
    """No `Row`: making one changes nothing at the table, so the log, undo and exports know nothing of it."""

    # The secret in its address. The entry's own id would not do, since every member and webhook has that.
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    # The roll's first throw.
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="+")


class ErasedRolls(models.Model):
    """How many rolls a character made at a table that has been deleted."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    count = models.PositiveIntegerField()
    last = models.DateTimeField()
