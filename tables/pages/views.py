"""The routes behind every live page."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.sessions import user_of
from core.ids import ID_LENGTH, could_be_id
from core.links import public_address
from core.refusals import Refused, not_found
from tables.pages.answers import catch_up, with_dialog
from tables.pages.forms import form_data
from tables.pages.live import PAGES
from tables.registry import ACTIONS, Action
from tables.rights import find_table
from tables.stream.opening import open_stream
from tables.stream.subscriptions import OpenPage
from tables.write import Done, perform

MAX_TAB_LENGTH = 40


def signed_in(request: HttpRequest) -> User:
    """For requests from a page, which should hear a refusal and not be sent to sign in."""
    if not request.user.is_authenticated:
        raise Refused("unauthenticated", _("You are signed out. Sign in again to go on."))
    return user_of(request)


def perform_form(request: HttpRequest, action: Action, subject_id: str | Callable[[], str], **options: Any) -> Done:
    if "data" not in options:
        options["data"] = form_data(action.input, request.POST)
    key = request.headers.get("Idempotency-Key")
    tab = _tab(request.headers.get("Stepdice-Tab", ""))
    return perform(action, user=signed_in(request), subject_id=subject_id, key=key, tab=tab, **options)


def _tab(text: str) -> str:
    """The random name that an open page gives itself."""
    return text[:MAX_TAB_LENGTH] if could_be_id(text) else ""


@require_POST
def do(request: HttpRequest, kind: str, id: str, name: str) -> HttpResponse:
    action = ACTIONS.get((kind, name))
    if action is None or action.reached_by:
        raise not_found()
    done = perform_form(request, action, id)
    if action.goes_to and done.entry.action == action.name:
        return HttpResponseClientRedirect(action.goes_to(done.entry))
    return catch_up(request, done)


@require_GET
@never_cache
def live(request: HttpRequest) -> HttpResponse:
    signed_in(request)
    return catch_up(request)


@require_GET
@never_cache
def dialog(request: HttpRequest, id: str) -> HttpResponse:
    signed_in(request)
    return with_dialog(request, id)


@require_GET
def stream(request: HttpRequest, id: str) -> HttpResponse:
    user = signed_in(request)
    page, subject_id = request.GET.get("page", ""), request.GET.get("subject", "")
    following = OpenPage(
        name=page if page in PAGES and could_be_id(subject_id) else "",
        subject_id=subject_id[:ID_LENGTH],
        tab=_tab(request.GET.get("tab", "")),
        address=public_address(request),
        session_key=request.session.session_key or "",
        session_hash=user.get_session_auth_hash(),
    )
    return open_stream(request, user=user, table=find_table(user, id), page=following)
