"""What waits on the reader, for the home page and the tab's title."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts.models import User
from campaigns.waiting import oldest_first, waits_on
from integrations.notices.models import Attention
from tables.models import Table
from tables.pages.answers import position_of
from tables.pages.views import signed_in

# An editor, a history or the settings follow the table too, but show no turn.
SHOW_TURNS = ("sheet", "table")


@require_GET
@never_cache
def listed(request: HttpRequest) -> HttpResponse:
    return render(request, "notices/waiting.html", {"waits": oldest_first(waits_on(signed_in(request)))})


@require_GET
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    """A page that is being looked at has shown its own turns, so no notice is to repeat them."""
    user, at = signed_in(request), position_of(request)
    waits = waits_on(user)
    if at and at.page.name in SHOW_TURNS and "looking" in request.GET:
        here = (wait.table for wait in waits if at.subject_id in (wait.table.id, wait.subject.id))
        if (table := next(here, None)) and table.id == at.table_id:
            _note_seen(user, table, at.subject_id, min(at.seen, table.sequence))
    return JsonResponse({"count": len(waits)})


def _note_seen(user: User, table: Table, subject_id: str, sequence: int) -> None:
    seen = Attention.objects.filter(user=user.id, table=table).values_list("seen", flat=True).first() or {}
    if seen.get(subject_id, 0) < sequence:
        with transaction.atomic():
            attention, _new = Attention.objects.select_for_update().get_or_create(user_id=user.id, table=table)
            attention.seen |= {subject_id: sequence}
            attention.save(update_fields=["seen"])
