"""The home page and its buttons, and the end of an account."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.sessions import next_page, user_of, user_or_new_guest
from accounts.throttling import GUESTS
from campaigns.founding import new_table
from campaigns.selectors import campaigns_of
from core.ids import new_id
from core.rate_limits import address_of
from core.refusals import Refused, check_rate, forbidden, not_found
from home import deletion
from home.examples import example_campaign, example_character
from home.shelves import shelves_of
from sheets.creation import table_for
from sheets.games import GAMES
from sheets.models import Character
from tables import log
from tables.pages.views import perform_form
from tables.registry import Action, Data
from tables.write import Done, perform


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "games": [{"game": game, "examples": game.examples()} for game in GAMES.values()],
        "open": settings.OPEN_SIGN_UP or request.user.is_authenticated,
        "once": new_id(),
    }
    if request.user.is_authenticated:
        return render(request, "home/shelves.html", context | shelves_of(user_of(request)))
    return render(request, "home/welcome.html", context)


def _visitor(request: HttpRequest) -> User:
    if request.user.is_authenticated:
        return user_of(request)
    if not settings.OPEN_SIGN_UP:
        raise forbidden(_("This server takes new players by invitation only. Ask your GM for a link."))
    check_rate(GUESTS, address_of(request))
    return user_or_new_guest(request)


def _make(request: HttpRequest, action: Action, table: Callable[[User], str | Callable[[], str]], data: Data) -> Done:
    if data["game"] not in GAMES:
        raise not_found()
    if preset := request.GET.get("ruleset"):
        if preset not in GAMES[data["game"]].presets:
            raise not_found()
        data |= {"ruleset": preset}
    user = _visitor(request)
    # `once` is made with the page, so each of its buttons makes one thing however often it is pressed.
    key = request.get_full_path() if "once" in request.GET else None
    return perform(action, user=user, subject_id=table(user), data=data, key=key)


@require_POST
def try_character(request: HttpRequest, game: str, number: int) -> HttpResponse:
    done = _make(request, example_character, lambda user: table_for(user, None), {"game": game, "number": number})
    return HttpResponseClientRedirect(Character(id=done.entry.character_id).get_absolute_url())


@require_POST
def try_campaign(request: HttpRequest, game: str) -> HttpResponse:
    done = _make(request, example_campaign, new_table, {"game": game})
    return HttpResponseClientRedirect(done.subject.get_absolute_url())


@require_POST
def be_guest(request: HttpRequest) -> HttpResponse:
    _visitor(request)
    return HttpResponseClientRedirect(next_page(request))


@require_POST
def restore(request: HttpRequest, id: str, action: Action) -> HttpResponse:
    messages.success(request, log.words(perform_form(request, action, id).entry))
    return HttpResponseClientRedirect(reverse("home"))


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user, error = user_of(request), ""
    if request.method == "POST":
        try:
            deletion.delete_account(user=user, data={"name": request.POST.get("name", "")})
        except Refused as refusal:
            error = refusal.message
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    fates = [deletion.fate_of(table, user) for table in campaigns_of(user).order_by("created")]
    context = {"fates": fates, "error": error, "typed": request.POST.get("name", "")}
    return render(request, "home/delete_account.html", context, status=400 if error else 200)
