from functools import partial
from typing import Any

from django.urls import path

from campaigns.api import story, views
from campaigns.documents import campaign_if_seated, campaign_schema
from campaigns.seat_links import api as seat_links
from tables.api.actions import action_routes
from tables.registry import TABLES

CampaignIfSeated: Any = partial(campaign_schema(), allow_null=True)

urlpatterns = [
    path("campaigns/", views.Campaigns.as_view()),
    path("campaigns/<id:id>/", views.OneCampaign.as_view()),
    path("campaigns/<id:id>/members/", views.Members.as_view()),
    path("campaigns/<id:id>/entries/", views.CampaignEntries.as_view()),
    path("campaigns/<id:id>/stream/", views.Stream.as_view()),
    path("campaigns/<id:id>/scenes/", story.Scenes.as_view()),
    path("campaigns/<id:id>/sessions/", story.Sessions.as_view()),
    path("campaigns/<id:id>/seat-links/", seat_links.SeatLinks.as_view()),
    path("seat-links/accept/", seat_links.AcceptSeatLink.as_view()),
    path("library/", story.Library.as_view()),
    path("invites/<id:code>/accept/", views.AcceptInvitation.as_view()),
    *action_routes(
        TABLES, lambda table, user: {"campaign": campaign_if_seated(table, user)}, {"campaign": CampaignIfSeated}
    ),
]
