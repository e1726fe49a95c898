"""Signing up, in and out, and the account's own page."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import devices, sessions
from accounts.forms import ProfileForm, SignInForm, SignUpForm
from accounts.models import User
from accounts.sessions import guest_of, is_nameless, next_page, user_of
from accounts.throttling import ACCOUNT_CHANGES, SIGN_INS, SIGN_UPS, Throttle

form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@form_page
@never_cache
def sign_in(request: HttpRequest, adopt: Callable[..., None]) -> HttpResponse:
    """`adopt` hands a guest's things to the account. It comes from the apps that hold them."""
    guest = guest_of(request)
    if request.user.is_authenticated and not guest:
        return HttpResponseRedirect(next_page(request))
    tokens = ", ".join(guest.tokens.order_by("created").values_list("name", flat=True)) if guest else ""
    form, throttle = SignInForm(request, posted(request)), Throttle(request, SIGN_INS)
    if throttle.accepts(form):
        user = form.get_user()
        assert isinstance(user, User)
        if guest:
            adopt(guest=guest, user=user, device=devices.device_of(request))
            messages.success(request, _("What you made as a guest is now in your account."))
        if tokens:
            message = _("The guest's API tokens are revoked: %(names)s. Make new ones on your account's page.")
            messages.warning(request, message % {"names": tokens})
        sessions.sign_in(request, user)
        return HttpResponseRedirect(next_page(request))
    context = {"form": form, "next": next_page(request), "open": settings.OPEN_SIGN_UP, "tokens": tokens}
    context["elsewhere"] = devices.is_guest_elsewhere_too(request)
    return throttle.mark(render(request, "accounts/sign_in.html", context))


@form_page
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = guest_of(request)
    if request.user.is_authenticated and not guest:
        return HttpResponseRedirect(next_page(request))
    if not (guest or settings.OPEN_SIGN_UP):
        return render(request, "accounts/closed.html", status=403)
    # A copy, so that a refused form leaves the page's own user as it was.
    user = get_object_or_404(User, id=guest.id) if guest else User()
    named = guest and not is_nameless(guest)
    form = SignUpForm(user, posted(request), initial={"name": user.name if named else ""})
    throttle = Throttle(request, SIGN_UPS)
    if throttle.accepts(form) and form.register():
        devices.stay_signed_in(user)
        sessions.sign_in(request, user)
        messages.success(request, _("Your account is ready. You can sign in to it from any device."))
        return HttpResponseRedirect(next_page(request))
    context = {"form": form, "next": next_page(request)}
    return throttle.mark(render(request, "accounts/sign_up.html", context))


@form_page
@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("home")
    if request.method == "POST" and ("warned" in request.POST or not guest_of(request)):
        logout(request)
        return redirect("home")
    return render(request, "accounts/sign_out.html", {"elsewhere": devices.is_guest_elsewhere_too(request)})


@form_page
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, id=user_of(request).id)
    form, throttle = ProfileForm(user, posted(request)), Throttle(request, ACCOUNT_CHANGES)
    if throttle.accepts(form) and form.store(is_guest=user.is_guest):
        messages.success(request, _("Your details are saved."))
        return redirect("account")
    return throttle.mark(render(request, "accounts/account.html", {"form": form}))


@form_page
@never_cache
@login_required
def give_name(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, id=user_of(request).id)
    if not is_nameless(user):
        return HttpResponseRedirect(next_page(request))
    form, throttle = ProfileForm(user, posted(request)), Throttle(request, ACCOUNT_CHANGES)
    form.initial["name"] = ""
    if throttle.accepts(form) and form.store(is_guest=True):
        return HttpResponseRedirect(next_page(request))
    return throttle.mark(render(request, "accounts/name.html", {"form": form, "next": next_page(request)}))
