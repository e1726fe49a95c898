"""The log as a paged list, and one entry of it."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.api.etags import documented_read, tagged
from core.api.paging import page_of, query_of
from core.inputs import Reference
from tables import log, search
from tables.api import serializers as log_serializers
from tables.models import Entry, Table
from tables.undo import ENTRIES


class EntryQuery(serializers.Serializer):
    after = serializers.IntegerField(min_value=0, max_value=2**53, default=0, help_text="Only after this sequence.")
    before = serializers.IntegerField(min_value=0, max_value=2**53, required=False, help_text="Only before this one.")
    newest_first = serializers.BooleanField(default=False)
    action = Reference(required=False, help_text="Only this action, such as `cortex/roll`.")
    character = Reference(required=False, help_text="Only what concerns the character with this id.")
    actor = Reference(required=False, help_text="Only what the user with this id did.")
    thrown = serializers.BooleanField(required=False, help_text="Only entries with, or without, dice.")
    undone = serializers.BooleanField(required=False)
    q = search.Query()
    limit = serializers.IntegerField(min_value=1, max_value=200, default=100)


def entry_page(request: Request, table: Table, entries: QuerySet[Entry]) -> Response:
    query = query_of(request, EntryQuery)
    entries = entries.filter(**{name: query[name] for name in ("action", "actor", "thrown", "undone") if name in query})
    if "character" in query:
        entries = log.concerning(entries, query["character"])
    cursor = "before" if query["newest_first"] else "after"
    limit, following = query["limit"], None
    place = {"after": query["after"], "before": query.get("before", 2**53), "newest_first": query["newest_first"]}
    found = search.first_of(entries, table, limit + 1, query=query.get("q", ""), **place)
    if len(found) > limit:
        following = replace_query_param(request.build_absolute_uri(), cursor, found[limit - 1].sequence)
    return Response({"results": [log.entry_document(entry) for entry in found[:limit]], "next": following})


def documented_log(**options: Any) -> Callable[[Any], Any]:
    """The schema of a `get` that answers with `entry_page`."""
    return extend_schema(parameters=[EntryQuery], responses=page_of(log_serializers.Entry), **options)


class OneEntry(APIView):
    @documented_read(log_serializers.Entry, operation_id="entries_read")
    def get(self, request: Request, id: str) -> Response:
        """One entry of the log."""
        return tagged(request, log.entry_document(ENTRIES.find(user_of(request), id)))
