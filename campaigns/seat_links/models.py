from django.db import models

from core.ids import ID_LENGTH, new_id
from tables.models import Seat


class SeatLink(models.Model):
    """Not a `Row`: the log must not hold it, and no undo may bring it back. It is deleted as it is used."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    # The seat of the GM who made it.
    maker = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()
