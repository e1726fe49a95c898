"""The links that open an account in one more browser."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.links import dead_link, digest_of, new_secret
from accounts.models import Device, DeviceLink

LIFE = timedelta(minutes=15)
MAX_UNUSED = 5


def unused_links() -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(expires__gt=timezone.now()).order_by("-expires")


@transaction.atomic
def make_device_link(*, device: Device, path: str) -> str:
    """Returns its secret, which cannot be read again. One too many takes the place of the oldest."""
    kept = unused_links().filter(user=device.user_id).values_list("id", flat=True)[: MAX_UNUSED - 1]
    DeviceLink.objects.filter(user=device.user_id).exclude(id__in=list(kept)).delete()
    secret = new_secret()
    DeviceLink.objects.create(
        user_id=device.user_id, made_on=device, digest=digest_of(secret), path=path, expires=timezone.now() + LIFE
    )
    return secret


def find_device_link(text: str) -> DeviceLink | None:
    return unused_links().select_related("user").filter(digest=digest_of(text)).first()


def use_up(link: DeviceLink) -> None:
    """Of two requests that race, only one deletes the row."""
    deleted, _by_model = unused_links().filter(id=link.id).delete()
    if not deleted:
        raise dead_link()
