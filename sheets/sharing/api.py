from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.links import public_address
from sheets.selectors import find_own
from sheets.sharing.actions import share_link


class ShareLinkAnswer(serializers.Serializer):
    url = serializers.CharField(allow_null=True, help_text="Null until the `share` action makes one.")


class ShareLink(APIView):
    @extend_schema(operation_id="characters_share_link", responses=ShareLinkAnswer)
    def get(self, request: Request, id: str) -> Response:
        """The read-only link. For the owner or the GM."""
        return Response({"url": share_link(public_address(request), find_own(user_of(request), id))})
