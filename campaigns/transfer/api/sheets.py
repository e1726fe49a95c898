from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from campaigns.transfer.api.imports import body_of
from campaigns.transfer.api.views import QueuedView
from campaigns.transfer.portraits import portrait_data, portrait_response, set_portrait
from campaigns.transfer.queueing import queue
from campaigns.transfer.sharing import find_own, share_link
from sheets.api.shapes import Character
from sheets.documents import character_document
from sheets.imports.portraits import MEDIA_TYPE
from sheets.selectors import find_character
from tables.api.actions import answer_of, documented
from tables.api.etags import IF_MATCH, if_match
from tables.log import entry_document
from tables.write import perform


class Portrait(QueuedView):
    @extend_schema(operation_id="characters_portrait", responses={(200, MEDIA_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, id: str) -> HttpResponse:
        """The character's picture, or 404 if it has none."""
        character = find_character(user_of(request), id)
        return portrait_response(character, character.portrait_id, "private, no-cache")

    @documented(
        set_portrait,
        {200: answer_of(set_portrait, {"character": Character})},
        request={"application/octet-stream": OpenApiTypes.BINARY},
        parameters=[IF_MATCH],
        refusals=("archived",),
    )
    def put(self, request: Request, id: str) -> Response:
        user = user_of(request)
        find_own(user, id)
        with queue.turn(user):
            data = portrait_data(body_of(request))
        unchanged = if_match(request, lambda character: character_document(character, user))
        key = request.headers.get("Idempotency-Key")
        done = perform(set_portrait, user=user, subject_id=id, data=data, key=key, precondition=unchanged)
        return Response({"entry": entry_document(done.entry), "character": character_document(done.subject, user)})


class ShareLinkAnswer(serializers.Serializer):
    url = serializers.CharField(allow_null=True, help_text="Null until the `share` action makes one.")


class ShareLink(APIView):
    @extend_schema(operation_id="characters_share_link", responses=ShareLinkAnswer)
    def get(self, request: Request, id: str) -> Response:
        """The read-only link. For the owner or the GM."""
        return Response({"url": share_link(request, find_own(user_of(request), id))})
