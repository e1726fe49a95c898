"""The page where a GM keeps a campaign's webhooks."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import user_of
from integrations.webhooks.actions import add_webhook
from integrations.webhooks.selectors import campaign_run_by, find_webhook, webhooks_of
from tables.pages.views import perform_form, signed_in
from tables.registry import Action


@require_safe
@login_required
@never_cache
def page(request: HttpRequest, id: str) -> HttpResponse:
    return _render(request, id)


@require_safe
@never_cache
def state(request: HttpRequest, id: str, webhook: str) -> HttpResponse:
    found = find_webhook(campaign_run_by(signed_in(request), id), webhook)
    return render(request, "integrations/delivery.html", {"webhook": found})


@require_POST
def add(request: HttpRequest, id: str) -> HttpResponse:
    perform_form(request, add_webhook, id)
    return _render(request, id)


@require_POST
def act(request: HttpRequest, id: str, webhook: str, action: Action) -> HttpResponse:
    perform_form(request, action, id, data={"webhook": webhook})
    return _render(request, id)


def _render(request: HttpRequest, id: str) -> HttpResponse:
    table = campaign_run_by(user_of(request), id)
    return render(request, "integrations/webhooks.html", {"table": table, "webhooks": webhooks_of(table)})
