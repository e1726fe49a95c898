import logging
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from core import errors, limits
from core.refusals import Refused, invalid
from dice.services import Refusal

logger = logging.getLogger(__name__)
View = TypeVar("View")


def takes_files(view: View) -> View:
    """Lets a view receive a file, which may be larger than other requests."""
    view.takes_files = True  # type: ignore[attr-defined]
    return view


class RefusalMiddleware:
    """Refuses a request that is too large, and answers whatever refusal a view raises."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        limit = limits.FILE_REQUEST_BYTES if getattr(view, "takes_files", False) else limits.REQUEST_BYTES
        if int(request.META.get("CONTENT_LENGTH") or 0) <= limit:
            return None
        message = _("This is too large: the limit is %(size)s MB.") % {"size": limit // limits.MEGABYTE}
        return errors.answer(request, invalid(message))

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, OperationalError | InterfaceError):
            logger.error("The database failed: %s", exception)
            exception = Refused("unavailable", _("The database did not answer, so this failed. Please try again."))
        return errors.answer(request, exception) if isinstance(exception, Refusal) else None
