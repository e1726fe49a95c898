"""A browser that is signed out loses its streams at once, without waiting for news."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import Device
from tables.models import Seat
from tables.stream.notify import notify


@receiver(post_delete, sender=Device)
def wake_streams(instance: Device, **details: Any) -> None:
    """Each checks its session as it reads."""
    for table_id in Seat.objects.filter(user=instance.user_id).values_list("table", flat=True):
        notify(table_id)
