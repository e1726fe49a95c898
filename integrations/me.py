"""Tells a program whose token it holds."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of


class Token(serializers.Serializer):
    name = serializers.CharField()
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    campaign = serializers.CharField(allow_null=True, help_text="The id of the one campaign that it reaches, if any.")


class Caller(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    guest = serializers.BooleanField()
    token = Token()


class Me(APIView):
    @extend_schema(operation_id="me_read", responses=Caller)
    def get(self, request: Request) -> Response:
        """The caller, and what their token may do."""
        user = user_of(request)
        assert user.token
        token = {"name": user.token.name, "read_only": user.token.read_only, "campaign": user.token.table_id or None}
        return Response({"id": user.id, "name": user.name, "guest": user.is_guest, "token": token})
