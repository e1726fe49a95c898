from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from campaigns.actions.closing import delete_campaign, disband
from campaigns.actions.editing import edit_campaign
from campaigns.actions.invitations import accept_invitation, join
from campaigns.documents import (
    CampaignMember,
    CampaignSummary,
    campaign_document,
    campaign_schema,
    campaign_summary,
    member_document,
)
from campaigns.founding import found_campaign, new_table
from campaigns.selectors import campaigns_of, find_campaign, members_of
from core.api.etags import ETAG, IF_MATCH, documented_read, if_match, tagged
from core.api.paging import PageQuery, only_page, page, page_of, query_of
from core.errors import PROBLEM
from core.inputs import Input, validated
from tables import log
from tables.api import serializers as log_serializers
from tables.api.actions import documented, perform_request
from tables.api.entries import documented_log, entry_page
from tables.stream.opening import Start, open_stream

Campaign = campaign_schema()


class CampaignQuery(PageQuery):
    archived = serializers.BooleanField(default=False, help_text="The archived ones instead.")


class Campaigns(APIView):
    @extend_schema(operation_id="campaigns_list", parameters=[CampaignQuery], responses=page_of(CampaignSummary))
    def get(self, request: Request) -> Response:
        """The caller's campaigns, oldest first."""
        archived = query_of(request, CampaignQuery)["archived"]
        tables = campaigns_of(user_of(request)).filter(campaign__archived=archived).select_related("campaign")
        return page(request, tables, lambda found: map(campaign_summary, found))

    @documented(found_campaign, {201: Campaign}, operation_id="campaigns_create")
    def post(self, request: Request) -> Response:
        user = user_of(request)
        table = perform_request(request, found_campaign, new_table(user)).subject
        response = tagged(request, campaign_document(table, user), status=201)
        response["Location"] = f"{request.path}{table.id}/"
        return response


class OneCampaign(APIView):
    @documented_read(Campaign, operation_id="campaigns_read")
    def get(self, request: Request, id: str) -> Response:
        """A campaign: its settings, members, characters and scene."""
        user = user_of(request)
        return tagged(request, campaign_document(find_campaign(user, id), user))

    @documented(edit_campaign, {200: Campaign}, parameters=[IF_MATCH, ETAG], operation_id="campaigns_update")
    def patch(self, request: Request, id: str) -> Response:
        user = user_of(request)
        unchanged = if_match(request, lambda table: campaign_document(table, user))
        done = perform_request(request, edit_campaign, id, precondition=unchanged)
        return tagged(request, campaign_document(done.subject, user))

    @documented(disband, {204: None}, parameters=[IF_MATCH], operation_id="campaigns_delete")
    def delete(self, request: Request, id: str) -> Response:
        user = user_of(request)
        delete_campaign(user=user, id=id, precondition=if_match(request, lambda table: campaign_document(table, user)))
        return Response(status=204)


class Members(APIView):
    @extend_schema(operation_id="campaigns_members", responses=page_of(CampaignMember))
    def get(self, request: Request, id: str) -> Response:
        """A campaign's members, in the order in which they joined."""
        return only_page(map(member_document, members_of(find_campaign(user_of(request), id))))


class CampaignEntries(APIView):
    @documented_log(operation_id="campaigns_entries")
    def get(self, request: Request, id: str) -> Response:
        """A campaign's log, oldest first, without what is secret from the caller."""
        user = user_of(request)
        table = find_campaign(user, id)
        return entry_page(request, table, log.visible(user, table))


class Stream(APIView):
    @extend_schema(
        operation_id="campaigns_stream",
        parameters=[Start, OpenApiParameter("Last-Event-ID", int, "header", description="Replay what came after.")],
        responses={(200, "text/event-stream"): OpenApiResponse(str, "Each event's `data` is an entry, as JSON.")},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The log as server-sent events. Each event's `id` is its entry's sequence."""
        user = user_of(request)
        return open_stream(request, user=user, table=find_campaign(user, id))


class Joined(serializers.Serializer):
    entry = log_serializers.Entry(allow_null=True)
    campaign = Campaign()


class AcceptInvitation(APIView):
    @documented(
        join,
        {200: Joined, (410, PROBLEM): log_serializers.refusing(("invitation_expired",))},
        operation_id="invites_accept",
        description="Seats the caller as a player. Joining again changes nothing, and `entry` is then null.",
        tags=["campaigns"],
    )
    def post(self, request: Request, code: str) -> Response:
        user = user_of(request)
        validated(Input, request.data)
        id, entry = accept_invitation(user=user, code=code)
        campaign = campaign_document(find_campaign(user, id), user)
        return Response({"entry": entry and log.entry_document(entry), "campaign": campaign})
