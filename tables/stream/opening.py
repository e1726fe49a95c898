"""The Django half of a stream."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from rest_framework import serializers

from accounts.models import User
from core.inputs import validated
from tables.models import Table
from tables.stream.asgi import SUBSCRIPTION
from tables.stream.subscriptions import OpenPage, Subscription


class Start(serializers.Serializer):
    after = serializers.IntegerField(min_value=0, required=False, help_text="Replay the entries after this sequence.")


def open_stream(request: HttpRequest, *, user: User, table: Table, page: OpenPage | None = None) -> HttpResponse:
    """Starts after Last-Event-ID, else after `?after=`, else now. The table must have been loaded for the user."""
    start = request.headers.get("Last-Event-ID") or request.GET.get("after")
    after = validated(Start, {"after": start} if start else {}).get("after", table.sequence)
    if request.method == "GET":
        token_id = user.token.id if user.token else None
        start_after = min(after, table.sequence)
        reader = Subscription(table.id, user.id, token_id, get_language() or "en", start_after, page)
        request.META.get("asgi.scope", {})[SUBSCRIPTION] = reader
    # Both headers keep proxies from holding events back.
    headers = {"Cache-Control": "no-cache, no-transform", "X-Accel-Buffering": "no"}
    return HttpResponse(content_type="text/event-stream", headers=headers)
