"""Starting a campaign and joining one. Neither needs an account: a name makes a guest."""

from http import HTTPStatus
from typing import Any
from zlib import crc32

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect
from rest_framework import serializers

from accounts.models import User
from accounts.sessions import is_nameless, user_of, user_or_new_guest
from accounts.throttling import GUESTS
from campaigns.actions.casting import take
from campaigns.actions.invitations import accept_invitation, invited_to
from campaigns.actions.moving import bring
from campaigns.founding import NewCampaign, found_campaign, new_table
from campaigns.pages.bringing import joining_page
from campaigns.selectors import members_of, unattached_characters
from core.inputs import Input, Name, Reference, validated
from core.rate_limits import address_of
from core.refusals import check_rate, word
from dice.services import Refusal
from sheets.games import GAMES
from sheets.selectors import characters_at
from sheets.viewer import returns_to, waits_for
from tables.models import Table
from tables.pages.forms import form_data
from tables.pages.views import perform_form
from tables.registry import Data


class Newcomer(Input):
    your_name = Name(label=_("Your name"))


def _asks_name(request: HttpRequest) -> bool:
    return not request.user.is_authenticated or is_nameless(user_of(request))


def named_user(request: HttpRequest, name: Any) -> User:
    if request.user.is_authenticated and not (name and _asks_name(request)):
        return user_of(request)
    name = validated(Newcomer, {"your_name": name}, strict_names=True)["your_name"]
    if request.user.is_authenticated:
        user_of(request).name = name
        User.objects.filter(id=user_of(request).id).update(name=name)
    else:
        check_rate(GUESTS, address_of(request))
    return user_or_new_guest(request, name=name)


@require_http_methods(["GET", "HEAD", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    if not (settings.OPEN_SIGN_UP or request.user.is_authenticated):
        return redirect_to_login(request.path)
    if request.method != "POST":
        chosen = request.GET.get("game", "")
        context = {"games": GAMES.values(), "chosen": chosen in GAMES and chosen, "asks_name": _asks_name(request)}
        return render(request, "campaigns/new.html", context)
    data = form_data(NewCampaign, request.POST)
    name = data.pop("your_name", "")
    # Before a guest is made for it.
    validated(NewCampaign, data, strict_names=True)
    done = perform_form(request, found_campaign, new_table(named_user(request, name)), data=data)
    return HttpResponseClientRedirect(done.subject.get_absolute_url())


class Joining(Input):
    """With none of `take`, `bring` and `make`, the newcomer goes to the table and chooses there."""

    your_name = serializers.CharField(default="", allow_blank=True)
    take = Reference(required=False)
    bring = Reference(required=False)
    make = serializers.BooleanField(default=False)
    # Whether the page showed the characters that wait for this name. It may be sent before it could.
    saw_waiting = serializers.BooleanField(default=False)


def _join(request: HttpRequest, code: str, table: Table) -> str:
    """Returns where to go next."""
    wish = validated(Joining, form_data(Joining, request.POST))
    user = named_user(request, wish["your_name"])
    accept_invitation(user=user, code=code)
    if "take" in wish:
        try:
            return perform_form(request, take, wish["take"], data={}).subject.get_absolute_url()
        except Refusal as refusal:
            # They have joined all the same, and the table shows who is still free.
            messages.warning(request, word(refusal))
    if "bring" in wish:
        if address := joining_page(user, wish["bring"], table.id):
            return address
        return perform_form(request, bring, wish["bring"], data={"campaign": table.id}).subject.get_absolute_url()
    # The table page offers them first of all.
    missed = not wish["saw_waiting"] and any(returns_to(each, user) for each in characters_at(table))
    if wish["make"] and not missed:
        return reverse("new-character", args=[table.game, table.id])
    return table.get_absolute_url()


def _choices(request: HttpRequest, table: Table, user: User | None) -> Data:
    name = request.GET.get("your_name", "") if user is None or is_nameless(user) else user.name
    waiting = [each for each in characters_at(table) if waits_for(each, name)]
    offered = [each for each in characters_at(table) if each.offered and not each.hidden and each not in waiting]
    return {
        "asks_name": _asks_name(request),
        "waiting": waiting,
        "offered": offered,
        "unattached": unattached_characters(user) if user else [],
        # The page sends it back, so that its choices are sent again only when they differ.
        "shown": crc32(" ".join(each.id + each.name for each in (*waiting, *offered)).encode()),
    }


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    user = user_of(request) if request.user.is_authenticated else None
    table = invited_to(code, user.id if user else None)
    if request.method == "POST":
        return HttpResponseClientRedirect(_join(request, code, table))
    choices = _choices(request, table, user)
    if request.GET.get("shown") == str(choices["shown"]):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if "shown" in request.GET:
        return render(request, "campaigns/invitation_choices.html", choices)
    members = members_of(table)
    if any(member.user == user for member in members):
        return redirect(table)
    context = {"table": table, "game": GAMES[table.game], "gms": [member.user.name for member in members if member.gm]}
    return render(request, "campaigns/invitation.html", context | choices)
