"""For programs: the ready-made characters and campaigns, and the end of an account."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from campaigns.documents import campaign_document, campaign_schema
from campaigns.founding import new_table
from campaigns.selectors import find_campaign
from core.api.etags import tagged
from home import deletion
from home.examples import example_campaign, example_character
from sheets.api import serializers as sheet_serializers
from sheets.creation import table_for
from sheets.documents import character_document
from sheets.selectors import find_character
from tables.api.actions import documented, perform_request

ANYONE = "For anyone whose token is not held to one campaign."


class ExampleCharacters(APIView):
    @documented(
        example_character,
        {201: sheet_serializers.Character},
        operation_id="examples_character",
        description=f"Makes one of a game's `examples`, counted from 0, outside any campaign.\n\n{ANYONE}",
    )
    def post(self, request: Request) -> Response:
        user = user_of(request)
        done = perform_request(request, example_character, table_for(user, None))
        return tagged(request, character_document(find_character(user, done.entry.character_id), user), status=201)


class ExampleCampaigns(APIView):
    @documented(
        example_campaign,
        {201: campaign_schema()},
        operation_id="examples_campaign",
        description=f"{example_campaign.run.__doc__}\n\n{ANYONE}",
    )
    def post(self, request: Request) -> Response:
        user = user_of(request)
        done = perform_request(request, example_campaign, new_table(user))
        return tagged(request, campaign_document(find_campaign(user, done.subject.id), user), status=201)


class AccountDeletion(APIView):
    @documented(
        deletion.bequeath,
        {204: None},
        operation_id="account_delete",
        request=deletion.DeletionInput,
        description="Deletes the caller's account for good, if tokens are its only way in. Campaigns keep a GM.",
    )
    def post(self, request: Request) -> Response:
        deletion.delete_account(user=user_of(request), data=dict(request.data))
        return Response(status=204)
