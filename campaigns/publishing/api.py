from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from campaigns.publishing import access
from campaigns.publishing.texts import texts
from core.api.etags import IF_MATCH, if_match
from core.errors import PROBLEM
from core.inputs import Input, validated
from core.links import public_address
from tables.api.serializers import refusing
from tables.log import entry_document


class PublishedRoll(serializers.Serializer):
    url = serializers.CharField(help_text="A page that needs no account. It stays the same until it is withdrawn.")
    text = serializers.CharField(help_text="The roll as it now stands, with the link, in the caller's language.")
    markdown = serializers.CharField()
    bbcode = serializers.CharField()


class Publish(APIView):
    @extend_schema(
        operation_id="entries_publish",
        request=None,
        parameters=[IF_MATCH],
        responses={200: PublishedRoll, (409, PROBLEM): refusing(access.REFUSALS)},
    )
    def post(self, request: Request, id: str) -> Response:
        """Gives a roll a public page, by any of its entries. Nothing is logged. For the roll's player or the GM."""
        validated(Input, request.data)
        page, roll = access.publish(user=user_of(request), entry_id=id, precondition=if_match(request, entry_document))
        url = access.link_to(page, public_address(request))
        return Response({"url": url, **texts(roll, url)})


class Unpublish(APIView):
    @extend_schema(operation_id="entries_unpublish", request=None, parameters=[IF_MATCH], responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Ends a roll's page for good, if it has one. Publishing again makes another. For its player or the GM."""
        validated(Input, request.data)
        access.withdraw(user=user_of(request), entry_id=id, precondition=if_match(request, entry_document))
        return Response(status=204)
