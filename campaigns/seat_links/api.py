from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.links import address_for
from accounts.sessions import user_of
from campaigns.documents import campaign_document, campaign_schema
from campaigns.seat_links.actions import LIFE, accept_seat_link, issue_seat_link, make_link, take_seat
from campaigns.selectors import find_campaign
from core.api.etags import IF_MATCH, if_match
from core.inputs import Input, validated
from tables.api.actions import answer_of, documented
from tables.log import entry_document
from tables.write import entry_with_key


class NewSeatLink(answer_of(make_link, {})):  # type: ignore[misc]
    url = serializers.CharField(allow_null=True, help_text="It cannot be read again, so it is null in a repeat.")
    expires = serializers.DateTimeField()


class SeatLinks(APIView):
    @documented(make_link, {201: NewSeatLink}, parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        user, key = user_of(request), request.headers.get("Idempotency-Key")
        unchanged = if_match(request, lambda table: campaign_document(table, user))
        done, secret = issue_seat_link(user=user, id=id, data=request.data, key=key, precondition=unchanged)
        link = {"url": secret and address_for(request, secret), "expires": (done.entry.created + LIFE).isoformat()}
        return Response(
            {"entry": entry_document(done.entry), **link}, status=201, headers={"Cache-Control": "no-store"}
        )


class SeatLinkInput(Input):
    link = serializers.CharField(max_length=1000, help_text="The whole link. A used or expired one is a 404.")


class AcceptSeatLink(APIView):
    @documented(
        take_seat,
        {200: answer_of(take_seat, {"campaign": campaign_schema()})},
        operation_id="seat_links_accept",
        request=SeatLinkInput,
        description=str(take_seat.run.__doc__),
        tags=["campaigns"],
    )
    def post(self, request: Request) -> Response:
        user, key = user_of(request), request.headers.get("Idempotency-Key")
        text = validated(SeatLinkInput, request.data)["link"]
        # The first request has used the link up.
        entry = entry_with_key(user, key) or accept_seat_link(user=user, text=text, key=key)[0].entry
        campaign = campaign_document(find_campaign(user, entry.table_id), user)
        return Response({"entry": entry_document(entry), "campaign": campaign})
