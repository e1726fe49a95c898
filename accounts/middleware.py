from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.devices import device_of
from accounts.models import Device
from core.refusals import Refused

# Noting every use would turn each read into a write.
LAST_USE_PRECISION = timedelta(minutes=5)
GetResponse = Callable[[HttpRequest], HttpResponse]


def note_device(get_response: GetResponse) -> GetResponse:
    """Lists a browser, and notes its use, when it loads a page or opens a stream. A click pays nothing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        loads = request.method == "GET" and "HX-Request" not in request.headers and response.status_code < 400
        # An answer that did not need the session must not come to vary with it. The API's user is a token's.
        if loads and request.session.accessed and request.user.is_authenticated and not request.user.token:
            # The page is shown even if the disk is full.
            with suppress(OperationalError, Refused):
                device, now = device_of(request), timezone.now()
                if now - device.last_used > LAST_USE_PRECISION:
                    Device.objects.filter(id=device.id).update(last_used=now)
        return response

    return middleware
