"""Words for every way of saying no, in the reader's language."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from core.rate_limits import Limit, spend, too_many
from dice.services import Refusal

Wording = StrOrPromise | Callable[[dict[str, Any]], str]

WORDINGS: dict[str, Wording] = {}
STATUSES = {
    "invalid": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "invitation_expired": 410,
    "precondition_failed": 412,
    "rate_limited": 429,
    "server_error": 500,
    "unavailable": 503,
}


class Refused(Refusal):
    """A refusal from outside the rules, already worded. Its details reach the API's problem document."""

    def __init__(self, code: str, message: StrOrPromise, *, rule: str = "", **details: Any) -> None:
        super().__init__(code, rule=rule, **details)
        self.message = str(message)


def invalid(message: StrOrPromise) -> Refused:
    return Refused("invalid", message)


def forbidden(message: StrOrPromise, *, rule: str = "") -> Refused:
    return Refused("forbidden", message, rule=rule)


def not_found() -> Refused:
    return Refused("not_found", _("There is nothing here, or it is not yours to see."))


def check_rate(limit: Limit, caller: str) -> None:
    """Counts one use, and refuses one too many."""
    if wait := spend({limit: caller}):
        raise Refused("rate_limited", too_many(wait))


def explain(wordings: Mapping[str, Wording]) -> None:
    """Registers the words for the rules' reasons: text with the details as placeholders, or a function of them."""
    if taken := WORDINGS.keys() & wordings.keys():
        raise ValueError(f"these reasons are already worded: {sorted(taken)}")
    WORDINGS.update(wordings)


def word(refusal: Refusal) -> str:
    if isinstance(refusal, Refused):
        return refusal.message
    wording = WORDINGS[refusal.reason]
    return wording(refusal.details) if callable(wording) else str(wording) % refusal.details


def status_of(refusal: Refusal) -> int:
    return STATUSES.get(refusal.code, 409)
