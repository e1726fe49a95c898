"""The lists of scenes, of sessions and of a library."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from campaigns.journal.documents import JournalSession, session_document
from campaigns.journal.selectors import sessions_of, with_notes
from campaigns.library.items import LibraryItemDetail, item_document, library_of
from campaigns.selectors import find_campaign, find_campaign_to_run
from core.api.paging import PageQuery, page, page_of
from sheets.scenes.documents import SceneDetail, scene_document
from sheets.scenes.store import scenes_at


class Scenes(APIView):
    @extend_schema(operation_id="campaigns_scenes", parameters=[PageQuery], responses=page_of(SceneDetail))
    def get(self, request: Request, id: str) -> Response:
        """A campaign's scenes with all that they hold, oldest first. For the GM."""
        scenes = scenes_at(find_campaign_to_run(user_of(request), id))
        return page(request, scenes, lambda found: map(scene_document, found))


class Sessions(APIView):
    @extend_schema(operation_id="campaigns_sessions", parameters=[PageQuery], responses=page_of(JournalSession))
    def get(self, request: Request, id: str) -> Response:
        """A campaign's journal: its sessions, oldest first."""
        sessions = with_notes(sessions_of(find_campaign(user_of(request), id)))
        return page(request, sessions, lambda found: map(session_document, found), by="started")


class Library(APIView):
    @extend_schema(
        operation_id="library_list", parameters=[PageQuery], responses=page_of(LibraryItemDetail), tags=["campaigns"]
    )
    def get(self, request: Request) -> Response:
        """The caller's library of scenes, foes and rulesets, oldest first."""
        return page(request, library_of(user_of(request)), lambda found: map(item_document, found))
