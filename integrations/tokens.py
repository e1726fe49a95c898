"""The page where a user makes and revokes API tokens. No token can do either, so a leaked one cannot multiply."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from rest_framework import serializers

from accounts.sessions import user_of
from accounts.tokens import MAX_TOKENS, issue_token
from core.inputs import Input, Name, Reference, validated
from core.refusals import invalid
from tables.pages.forms import form_data
from tables.pages.views import signed_in
from tables.rights import find_table, tables_of
from tables.stream.notify import notify
from tables.transactions import lock_account


class NewToken(Input):
    name = Name()
    read_only = serializers.BooleanField(default=False)  # type: ignore[assignment]
    campaign = Reference(required=False)


@require_safe
@login_required
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    return _render(request)


@require_POST
@never_cache
def issue(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    data = validated(NewToken, form_data(NewToken, request.POST))
    table_id = find_table(user, data["campaign"]).id if "campaign" in data else ""
    # The session's key is mixed in, so that only this browser's repeat is shown the secret.
    key = request.headers.get("Idempotency-Key")
    key = key and f"{request.session.session_key} {key}"
    with transaction.atomic():
        # One at a time, or two could each take the last place.
        lock_account(user.id)
        _token, secret = issue_token(
            user=user, name=data["name"], read_only=data["read_only"], table_id=table_id, key=key
        )
        if user.tokens.count() > MAX_TOKENS:
            raise invalid(_("The limit of tokens is %(limit)s. Revoke one first.") % {"limit": MAX_TOKENS})
    return _render(request, secret)


@require_POST
def revoke(request: HttpRequest, id: str) -> HttpResponse:
    user = signed_in(request)
    with transaction.atomic():
        user.tokens.filter(id=id).delete()
        # Streams check their token whenever their table has news.
        for table_id in tables_of(user).values_list("id", flat=True):
            notify(table_id)
    return _render(request)


def _render(request: HttpRequest, secret: str = "") -> HttpResponse:
    user = user_of(request)
    campaigns = dict(tables_of(user).filter(shared=True).order_by("name").values_list("id", "name"))
    context = {
        "tokens": [(token, campaigns.get(token.table_id)) for token in user.tokens.order_by("-created")],
        "campaigns": campaigns.items(),
        "chosen": request.GET.get("campaign"),
        "secret": secret,
        "api": request.build_absolute_uri("/api/v1/"),
    }
    return render(request, "integrations/tokens.html", context)
