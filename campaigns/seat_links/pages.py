"""The GM's page that makes a seat's link, and what whoever opens it is asked."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.links import redirect_without_secret, shown_once
from accounts.sessions import is_nameless, sign_in, user_of
from campaigns.seat_links.actions import (
    accept_seat_link,
    issue_seat_link,
    refusal_to_make,
    refusal_to_take,
    unused_links,
)
from campaigns.seat_links.models import SeatLink
from campaigns.selectors import find_campaign_to_run, members_of
from core.refusals import not_found
from sheets.models import Character
from tables.pages.views import signed_in


@require_safe
@login_required
@never_cache
def seat_page(request: HttpRequest, id: str, member_id: str) -> HttpResponse:
    return _render(request, id, member_id)


@require_POST
@never_cache
def make(request: HttpRequest, id: str, member_id: str) -> HttpResponse:
    key = request.headers.get("Idempotency-Key")
    _done, secret = issue_seat_link(user=signed_in(request), id=id, data={"member": member_id}, key=key)
    return _render(request, id, member_id, secret)


def _render(request: HttpRequest, id: str, member_id: str, secret: str | None = None) -> HttpResponse:
    table = find_campaign_to_run(user_of(request), id)
    member = next((each for each in members_of(table) if each.user.id == member_id), None)
    if member is None:
        raise not_found()
    context = {
        "table": table,
        "user": member.user,
        "refusal": refusal_to_make(member),
        "unused": unused_links().filter(seat=member.seat.id).first(),
        "link": secret and shown_once(request, secret),
    }
    return render(request, "campaigns/seat_link.html", context)


def offer_seat(request: HttpRequest, link: SeatLink, *, agreed: bool) -> HttpResponse:
    seat, user = link.seat, user_of(request) if request.user.is_authenticated else None
    if refusal := refusal_to_take(link, request.user.pk):
        messages.warning(request, refusal.message)
        return redirect_without_secret(seat.table.get_absolute_url())
    characters = list(Character.objects.filter(table=seat.table_id, owner=seat.user_id, archived=False, hidden=False))
    if not agreed:
        context = {"link": link, "characters": characters, "named": user and not is_nameless(user)}
        return render(request, "campaigns/use_seat_link.html", context)
    _done, taker = accept_seat_link(user=user, text=request.POST["link"])
    if user is None:
        sign_in(request, taker)
    return redirect(characters[0] if len(characters) == 1 else seat.table)
