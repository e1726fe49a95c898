"""Serves the OpenAPI schema."""

from functools import cache
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.api.etags import tagged


@cache
def openapi() -> dict[str, Any]:
    """Made once: it takes a second or so, and anyone may ask."""
    with translation.override("en"):
        return SchemaGenerator().get_schema(public=True)


class Schema(APIView):
    permission_classes = [AllowAny]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return tagged(request, openapi())
