"""The table page's log, filtered and a page at a time."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import reswap
from django_stubs_ext import StrOrPromise
from rest_framework import serializers

from accounts.models import User
from campaigns.actions.editing import say
from campaigns.selectors import find_campaign
from core.inputs import Reference, validated
from core.refusals import not_found
from sheets.selectors import seen_at
from tables import log, search
from tables.models import Audience, Entry, Table
from tables.pages.lines import render_lines
from tables.pages.views import signed_in
from tables.registry import Data

PAGE_SIZE = 20


@dataclass(frozen=True)
class EntryKind:
    key: str
    title: StrOrPromise
    entries: Q


# Keeping a roll throws nothing, but is half of its item.
ROLLS = Q(thrown=True) | Q(outcome__has_key="continues")
KINDS = (
    EntryKind("rolls", pgettext_lazy("log filter", "Rolls"), ROLLS),
    EntryKind("changes", pgettext_lazy("log filter", "Changes"), ~ROLLS & ~Q(action=say.name)),
    EntryKind("messages", pgettext_lazy("log filter", "Messages"), Q(action=say.name)),
    EntryKind("secrets", pgettext_lazy("log filter", "Secrets"), ~Q(audience=Audience.TABLE)),
)


class Filters(serializers.Serializer):
    character = Reference(required=False, allow_blank=True)
    kind = serializers.ChoiceField([kind.key for kind in KINDS], required=False, allow_blank=True)
    q = search.Query()
    before = serializers.IntegerField(min_value=0, max_value=2**53, required=False)
    after = serializers.IntegerField(min_value=0, max_value=2**53, required=False)


def page_of_lines(user: User, table: Table, filters: Data) -> tuple[SafeString, bool]:
    """The lines, newest first, and whether there are earlier ones."""
    found = search.first_of(
        _filtered(user, table, filters),
        table,
        PAGE_SIZE + 1,
        query=filters.get("q", ""),
        after=filters.get("after", 0),
        before=min(filters.get("before", table.sequence + 1), table.sequence + 1),
        newest_first=True,
    )
    return render_lines(found[:PAGE_SIZE], user=user, table=table), len(found) > PAGE_SIZE


def _filtered(user: User, table: Table, filters: Data) -> QuerySet[Entry]:
    entries = log.visible(user, table).filter(*(kind.entries for kind in KINDS if kind.key == filters.get("kind")))
    if filters.get("character"):
        if not any(each.id == filters["character"] for each in seen_at(table, user.id)):
            raise not_found()
        entries = log.concerning(entries, filters["character"])
    return entries


@require_safe
@never_cache
def log_lines(request: HttpRequest, id: str) -> HttpResponse:
    user = signed_in(request)
    filters = validated(Filters, request.GET.dict())
    lines, more = page_of_lines(user, find_campaign(user, id), filters)
    response = HttpResponse(lines, headers={"Stepdice-More": "true"} if more else {})
    # Too many new lines to reach those on the page take their place.
    return reswap(response, "innerHTML") if more and "after" in filters and "before" not in filters else response
