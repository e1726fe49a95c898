from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.sessions import user_of
from core.api.etags import IF_MATCH, if_match
from core.files.api import QueuedView
from core.files.queueing import queue
from core.files.uploads import body_of
from sheets.api.serializers import Character
from sheets.documents import character_document
from sheets.portraits.actions import portrait_data, portrait_response, set_portrait
from sheets.portraits.embedded import MEDIA_TYPE
from sheets.selectors import find_character, find_own
from tables.api.actions import answer_of, documented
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
