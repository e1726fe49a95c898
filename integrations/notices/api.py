"""The REST routes of what waits on the caller, and of how they are told."""

from django.db import transaction
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.sessions import user_of
from campaigns.waiting import oldest_first, waits_on
from core.api.paging import only_page, page_of
from core.inputs import Items, Reference, validated
from integrations.notices.preferences import HandlesInput, handles_of, mute, muted_by, save_handles
from tables.rights import require_whole_account


class Waiting(serializers.Serializer):
    campaign = serializers.CharField(source="table.id")
    campaign_name = serializers.CharField(source="table.name")
    character = serializers.CharField(source="character.id", allow_null=True)
    character_name = serializers.CharField(source="character.name", allow_null=True)
    kind = serializers.CharField(
        help_text="Cortex has test, challenge, defence, contest, recovery, asset, choice, rest and turn, and for a GM "
        "foe, attack, next and withdraw. Frequencies has roll, and for the Navigator return. More may come."
    )
    text = serializers.CharField(source="words", help_text="In the request's language.")
    about = serializers.CharField(allow_blank=True)
    since = serializers.DateTimeField()


class Notices(HandlesInput):
    muted = Items(child=Reference(), max_length=1000, required=False, help_text="The ids of all the muted campaigns.")


class WhatWaits(APIView):
    @extend_schema(operation_id="me_waiting", responses=page_of(Waiting))
    def get(self, request: Request) -> Response:
        """What waits on the caller in any campaign, muted or not, oldest first."""
        return only_page(Waiting(oldest_first(waits_on(user_of(request))), many=True).data)


class MyNotices(APIView):
    @extend_schema(operation_id="me_notices_read", responses=Notices)
    def get(self, request: Request) -> Response:
        """The handles by which a campaign's chat mentions the caller, and the campaigns that they have muted."""
        user = _whole_account(request)
        handles = handles_of(user)
        return Response({"discord_id": handles.discord_id, "telegram": handles.telegram, "muted": muted_by(user)})

    @extend_schema(operation_id="me_notices_edit", request=Notices, responses=Notices)
    def patch(self, request: Request) -> Response:
        """Changes the fields that are sent. Mentions are then in this request's language."""
        user, data = _whole_account(request), validated(Notices, request.data)
        with transaction.atomic():
            save_handles(request, user, data)
            if "muted" in data:
                for id in {*muted_by(user), *data["muted"]}:
                    mute(user, id, muted=id in data["muted"])
        return self.get(request)


def _whole_account(request: Request) -> User:
    user = user_of(request)
    require_whole_account(user)
    return user


urlpatterns = [path("me/waiting/", WhatWaits.as_view()), path("me/notices/", MyNotices.as_view())]
