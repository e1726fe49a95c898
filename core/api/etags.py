"""A document's ETag spares a reader the download, and keeps an editor from overwriting what they have not seen."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from core.refusals import Refused

ETAG = OpenApiParameter("ETag", str, "header", response=[200], description="This version of the document.")
IF_MATCH = OpenApiParameter("If-Match", str, "header", description="An ETag. If it is out of date, the answer is 412.")
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="An ETag. If current, the answer is 304.")


def tagged(request: Request, document: Any, *, status: int = 200) -> Response:
    """The document with its ETag, or 304 to a reader who has it already."""
    etag = _etag_of(document)
    headers = {"ETag": etag, "Cache-Control": "private, no-cache"}
    if request.method in ("GET", "HEAD") and _names(request.headers.get("If-None-Match", ""), etag):
        return Response(status=304, headers=headers)
    return Response(document, status=status, headers=headers)


def if_match(request: Request, describe: Callable[[Any], Any]) -> Callable[[Any], None]:
    """A `precondition` for `perform`. `describe` makes the subject's document."""

    def check(subject: Any) -> None:
        header = request.headers.get("If-Match")
        if header is not None and not _names(header, _etag_of(describe(subject))):
            raise Refused("precondition_failed", _("This has changed since you read it. Read it again."))

    return check


def documented_read(shown: Any, **options: Any) -> Callable[[Any], Any]:
    """The schema of a `get` that answers with `tagged`."""
    responses = {200: shown, 304: OpenApiResponse(description="Unchanged.")}
    return extend_schema(parameters=[IF_NONE_MATCH, ETAG], responses=responses, **options)


def _etag_of(document: Any) -> str:
    return f'"{hashlib.sha256(json.dumps(document, sort_keys=True, default=str).encode()).hexdigest()[:32]}"'


def _names(header: str, etag: str) -> bool:
    # Gzip marks an ETag as weak on its way out, though it still names exactly this document.
    return any(each.removeprefix("W/") in ("*", etag) for each in parse_etags(header))
