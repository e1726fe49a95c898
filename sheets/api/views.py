from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.api.etags import ETAG, IF_MATCH, documented_read, if_match, tagged
from core.api.paging import PageQuery, page, page_of, query_of
from core.inputs import Reference
from sheets.actions import edit
from sheets.api import serializers as sheet_serializers
from sheets.creation import add_character, table_for
from sheets.documents import character_document
from sheets.games import GAMES
from sheets.selectors import find_character, prefetch_documents, visible_characters, with_sheets
from tables import log
from tables.api.actions import documented, perform_request
from tables.api.entries import documented_log, entry_page


class CharacterQuery(PageQuery):
    campaign = Reference(required=False, help_text="Only those in the campaign with this id.")
    system = serializers.ChoiceField(tuple(GAMES), required=False)
    archived = serializers.BooleanField(default=False, help_text="The archived ones instead.")
    mine = serializers.BooleanField(required=False, help_text="Only the caller's own, or only other people's.")


class Characters(APIView):
    @extend_schema(
        operation_id="characters_list", parameters=[CharacterQuery], responses=page_of(sheet_serializers.Character)
    )
    def get(self, request: Request) -> Response:
        """Every character that the caller can see, oldest first."""
        user, query = user_of(request), query_of(request, CharacterQuery)
        characters = with_sheets(visible_characters(user)).filter(archived=query["archived"])
        if "campaign" in query:
            characters = characters.filter(table=query["campaign"])
        if "system" in query:
            characters = characters.filter(system=query["system"])
        if "mine" in query:
            characters = characters.filter(owner=user.id) if query["mine"] else characters.exclude(owner=user.id)
        return page(
            request, characters, lambda found: (character_document(each, user) for each in prefetch_documents(found))
        )

    @documented(
        add_character,
        {201: sheet_serializers.Character},
        operation_id="characters_create",
        description="Makes a character. With only `name`, `system` and `campaign`, it is the starting template.",
    )
    def post(self, request: Request) -> Response:
        user = user_of(request)
        done = perform_request(request, add_character, table_for(user, dict(request.data).get("campaign")))
        character = find_character(user, done.entry.character_id)
        response = tagged(request, character_document(character, user), status=201)
        response["Location"] = f"{request.path}{character.id}/"
        return response


class OneCharacter(APIView):
    @documented_read(sheet_serializers.Character, operation_id="characters_read")
    def get(self, request: Request, id: str) -> Response:
        """A character's sheet."""
        user = user_of(request)
        return tagged(request, character_document(find_character(user, id), user))

    @documented(
        edit,
        {200: sheet_serializers.Character},
        parameters=[IF_MATCH, ETAG],
        refusals=["archived"],
        operation_id="characters_update",
    )
    def patch(self, request: Request, id: str) -> Response:
        user = user_of(request)
        unchanged = if_match(request, lambda character: character_document(character, user))
        done = perform_request(request, edit, id, precondition=unchanged)
        return tagged(request, character_document(done.subject, user))


class CharacterEntries(APIView):
    @documented_log(operation_id="characters_entries")
    def get(self, request: Request, id: str) -> Response:
        """What has happened to a character, oldest first."""
        user = user_of(request)
        table = find_character(user, id).table
        return entry_page(request, table, log.concerning(log.visible(user, table), id))
