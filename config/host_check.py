"""Turns away a request that came by a name or through a proxy that the operator has not declared, and says so."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)
Respond = Callable[[HttpRequest], HttpResponse]


def check_host(respond: Respond) -> Respond:
    if "*" in settings.ALLOWED_HOSTS and not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        # Health checks come by whatever address the machine has.
        if request.path == "/healthz" or not (fault := _fault(request)):
            return respond(request)
        logger.warning("%s", fault)
        # For the operator, so in the language of the manual.
        return HttpResponse(f"{fault}\n", status=400, content_type="text/plain")

    return middleware


def _fault(request: HttpRequest) -> str:
    try:
        request.get_host()
    except DisallowedHost:
        return "This server does not answer to that host name. Check STEPDICE_ADDRESS, or add it to STEPDICE_HOSTS."
    if settings.SECURE_SSL_REDIRECT and not request.is_secure() and request.headers.get("X-Forwarded-Proto") == "https":
        # Redirecting to HTTPS would go round for ever.
        return f"The proxy at {request.META.get('REMOTE_ADDR')} is not trusted. Add its address to STEPDICE_PROXIES."
    return ""
