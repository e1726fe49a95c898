"""The browsers that a user is signed in on."""

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.browsers import browser_name
from accounts.models import Device, DeviceLink, User
from accounts.session_store import SessionStore
from accounts.sessions import guest_of, user_of
from core.refusals import Refused


def device_of(request: HttpRequest) -> Device:
    """The browser of a signed-in request. A session that has no device yet gets one."""
    if not request.session.session_key:
        request.session.save()
    fields = {"user": user_of(request), "name": browser_name(request.headers.get("User-Agent", ""))}
    try:
        return Device.objects.get_or_create(session_id=request.session.session_key, defaults=fields)[0]
    except IntegrityError:
        # The session or its user went while this request ran.
        raise Refused("unauthenticated", _("You are signed out. Sign in again to go on.")) from None


def devices_of(user: User) -> list[Device]:
    """Those whose sessions Django would still accept, the last used first."""
    devices = user.devices.filter(session__expire_date__gt=timezone.now()).select_related("session")
    accepted = user.get_session_auth_hash()
    return [
        each for each in devices.order_by("-last_used") if each.session.get_decoded().get(HASH_SESSION_KEY) == accepted
    ]


def is_guest_elsewhere_too(request: HttpRequest) -> bool:
    guest, here = guest_of(request), request.session.session_key
    return guest is not None and any(each.session_id != here for each in devices_of(guest))


@transaction.atomic
def end_device(device: Device) -> None:
    """And the links that were made on it, or whoever holds it could come straight back."""
    DeviceLink.objects.filter(made_on=device.id).delete()
    Session.objects.filter(pk=device.session_id).delete()


@transaction.atomic
def sign_out_everywhere(user: User, *, but: Device | None = None) -> None:
    """Ends the user's unused links too."""
    user.device_links.all().delete()
    others = user.devices.exclude(id=but.id) if but else user.devices.all()
    Session.objects.filter(pk__in=list(others.values_list("session", flat=True))).delete()


@transaction.atomic
def stay_signed_in(user: User) -> None:
    """For a guest who has chosen a password, which Django would take as a reason to sign their devices out.

    Their unused links end, as with any new password.
    """
    user.device_links.all().delete()
    for session in Session.objects.select_for_update().filter(pk__in=user.devices.values("session")):
        data = session.get_decoded() | {HASH_SESSION_KEY: user.get_session_auth_hash()}
        session.session_data = SessionStore().encode(data)
        session.save(update_fields=["session_data"])
