"""Every error of the API is a problem document with a stable code."""

from typing import Any

from django.http import HttpResponse
from rest_framework.exceptions import APIException, ValidationError

from core.errors import problem
from core.inputs import refusal_of
from core.refusals import STATUSES, Refused
from dice.services import Refusal

CODES = {status: code for code, status in STATUSES.items()}


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, Refusal):
        return problem(error)
    if isinstance(error, ValidationError):
        return problem(refusal_of(error.detail))
    if not isinstance(error, APIException):
        return None
    response = problem(Refused(CODES.get(error.status_code, "invalid"), str(error.detail)))
    if challenge := getattr(error, "auth_header", None):
        response["WWW-Authenticate"] = challenge
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = str(wait)
    return response
