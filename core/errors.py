"""Answers a refusal in the form that its asker reads: a problem document, a note beside the click, or a page."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from core import refusals
from core.refusals import Refused
from dice.services import Refusal

PROBLEM = "application/problem+json"


def problem(refusal: Refusal) -> JsonResponse:
    """An RFC 9457 problem document."""
    status = refusals.status_of(refusal)
    document = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": refusals.word(refusal),
        **({"rule": refusal.rule} if refusal.rule else {}),
        **(refusal.details if isinstance(refusal, Refused) else {}),
    }
    return JsonResponse(document, status=status, content_type=PROBLEM)


def answer(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(refusal)
    status = refusals.status_of(refusal)
    context = {"refusal": refusal, "message": refusals.word(refusal), "status": status}
    if request.htmx:  # type: ignore[attr-defined]
        html = render_to_string("core/refusal.html", context)
        return HttpResponse(html, status=status, headers={"Stepdice-Refusal": refusal.code})
    # The account menu reads the database, which may be what failed.
    sound = status < HTTPStatus.INTERNAL_SERVER_ERROR and hasattr(request, "user")
    return HttpResponse(render_to_string("core/error.html", context, request if sound else None), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(request, refusals.invalid(_("This request could not be read.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(request, refusals.forbidden(_("You cannot do this.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(request, refusals.not_found())


def server_error(request: HttpRequest) -> HttpResponse:
    return answer(request, Refused("server_error", _("Something went wrong on the server. Please try again.")))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return answer(request, refusals.forbidden(_("This page is out of date, or cookies are off. Reload it.")))
