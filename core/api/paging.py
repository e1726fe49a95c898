"""Lists, a page at a time. A cursor names a place, so rows added or removed meanwhile shift nothing."""

import base64
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from core.ids import could_be_id
from core.inputs import validated
from core.refusals import invalid


class PageQuery(serializers.Serializer):
    """Subclass it to add a list's filters."""

    cursor = serializers.CharField(required=False, max_length=200, help_text="Comes in the last page's `next`.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)


def query_of(request: Request, schema: type[serializers.Serializer]) -> dict[str, Any]:
    return validated(schema, request.query_params.dict())


def page(
    request: Request, rows: QuerySet, describe: Callable[[list[Any]], Iterable[Any]], *, by: str = "created"
) -> Response:
    """One page of rows, oldest first by a datetime field. `describe` is given the page's rows together."""
    query = query_of(request, PageQuery)
    if "cursor" in query:
        moment, id = _place(query["cursor"])
        rows = rows.filter(Q(**{f"{by}__gt": moment}) | Q(**{by: moment, "id__gt": id}))
    limit, following = query["limit"], None
    found = list(rows.order_by(by, "id")[: limit + 1])
    if len(found) > limit:
        last = found[limit - 1]
        cursor = base64.urlsafe_b64encode(f"{getattr(last, by).isoformat()} {last.id}".encode()).decode()
        following = replace_query_param(request.build_absolute_uri(), "cursor", cursor)
    return Response({"results": list(describe(found[:limit])), "next": following})


def only_page(results: Iterable[Any]) -> Response:
    """A list that is always short, in the same envelope."""
    return Response({"results": list(results), "next": None})


@cache
def page_of(item: type[serializers.Serializer]) -> type[serializers.Serializer]:
    """A list's envelope, for the schema."""
    fields = {
        "__module__": item.__module__,
        "results": item(many=True),
        "next": serializers.CharField(allow_null=True, help_text="The next page's URL."),
    }
    return type(f"{item.__name__}Page", (serializers.Serializer,), fields)


def _place(cursor: str) -> tuple[datetime, str]:
    try:
        text, id = base64.urlsafe_b64decode(cursor).decode("ascii").split(" ")
        moment = datetime.fromisoformat(text)
        if moment.tzname() == "UTC" and could_be_id(id):
            return moment, id
    except ValueError:
        pass
    raise invalid(_("This cursor did not come from this list."))
