"""The page where a user chooses how to be told of their turns."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import i18n
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.devices import device_of
from accounts.sessions import user_of
from campaigns.selectors import running_campaigns_of
from core.inputs import validated
from integrations.notices import preferences, push, subscriptions
from integrations.notices.models import Handles, Subscription
from tables.pages.forms import form_data
from tables.pages.views import signed_in


@require_safe
@login_required
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    return _render(request)


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    schema = subscriptions.SubscriptionInput
    subscriptions.subscribe(request, signed_in(request), validated(schema, form_data(schema, request.POST)))
    return _render(request)


@require_POST
def test(request: HttpRequest, id: str) -> HttpResponse:
    subscriptions.ask_for_test(signed_in(request), id)
    return _render(request)


@require_POST
def unsubscribe(request: HttpRequest, id: str) -> HttpResponse:
    subscriptions.subscriptions_of(signed_in(request)).filter(id=id).delete()
    return _render(request)


@require_POST
def handles(request: HttpRequest) -> HttpResponse:
    schema = preferences.HandlesInput
    preferences.save_handles(request, signed_in(request), validated(schema, form_data(schema, request.POST)))
    return _render(request, saved=True)


@require_POST
def mute(request: HttpRequest, id: str) -> HttpResponse:
    preferences.mute(signed_in(request), id, muted=request.POST.get("muted") == "true")
    return _render(request)


def set_language(request: HttpRequest) -> HttpResponse:
    """Django's own, after which notices come in the new language too."""
    response = i18n.set_language(request)
    chosen = response.cookies.get(settings.LANGUAGE_COOKIE_NAME)
    if chosen and chosen.value in dict(settings.LANGUAGES) and request.user.is_authenticated:
        Handles.objects.filter(user=request.user.pk).update(language=chosen.value)
        Subscription.objects.filter(device=device_of(request)).update(language=chosen.value)
    return response


def _render(request: HttpRequest, *, saved: bool = False) -> HttpResponse:
    user = user_of(request)
    context = {
        "subscriptions": subscriptions.subscriptions_of(user),
        "device": device_of(request),
        "push_key": push.keys().for_browsers,
        "handles": preferences.handles_of(user),
        "saved": saved,
        "campaigns": running_campaigns_of(user).order_by("name"),
        "muted": preferences.muted_by(user),
    }
    return render(request, "notices/page.html", context)
