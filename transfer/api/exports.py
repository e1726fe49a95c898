from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from accounts.models import User
from accounts.sessions import user_of
from campaigns.selectors import find_campaign
from core.files.api import QueuedView
from core.files.queueing import Sender, queue
from sheets.selectors import find_character
from transfer import exporting, texts
from transfer import serializers as file_serializers
from transfer.downloads import Download

JSON = {(200, "application/json"): file_serializers.StepdiceFile}
JSON_OR_ZIP = JSON | {(200, "application/zip"): OpenApiTypes.BINARY}
MARKDOWN = {(200, "text/markdown"): OpenApiTypes.STR}
CSV = {(200, "text/csv"): OpenApiTypes.STR}


def _download(
    name: str, find: Callable[[User, str], Any], write: Callable[[User, Any], Download], responses: Any, about: str
) -> Any:
    class DownloadView(QueuedView):
        @extend_schema(operation_id=name, description=about, responses=responses, tags=["files"])
        def get(self, request: Request, id: str) -> HttpResponseBase:
            user = user_of(request)
            with queue.turn(user, Sender.of(request)):
                return write(user, find(user, id)).response()

    return DownloadView.as_view()


character = _download(
    "characters_export", find_character, exporting.character_file, JSON, "The character as a file that can be imported."
)
character_markdown = _download(
    "characters_export_markdown", find_character, texts.character_markdown, MARKDOWN, "The sheet as Markdown."
)
campaign = _download(
    "campaigns_export",
    find_campaign,
    exporting.campaign_file,
    JSON_OR_ZIP,
    "What the caller may see of the campaign, with its log. Too much for one file comes as a zip archive of several.",
)
log_markdown = _download(
    "campaigns_export_markdown", find_campaign, texts.log_markdown, MARKDOWN, "The log as Markdown."
)
journal_markdown = _download(
    "campaigns_export_journal", find_campaign, texts.journal_markdown, MARKDOWN, "The journal as Markdown."
)
log_csv = _download(
    "campaigns_export_csv",
    find_campaign,
    texts.log_csv,
    CSV,
    "The log as CSV, separated by commas in English and by semicolons in Russian and French.",
)


class AccountExport(QueuedView):
    @extend_schema(operation_id="account_export", responses=JSON_OR_ZIP, tags=["files"])
    def get(self, request: Request) -> HttpResponseBase:
        """Every character and campaign of the caller's. Too much for one file comes as a zip archive of several."""
        with queue.turn(user := user_of(request), Sender.of(request)):
            return exporting.account_file(user).response()


class LibraryExport(QueuedView):
    @extend_schema(operation_id="library_export", responses=JSON_OR_ZIP, tags=["files"])
    def get(self, request: Request) -> HttpResponseBase:
        """The caller's library, as a file that can be imported."""
        with queue.turn(user := user_of(request), Sender.of(request)):
            return exporting.library_file(user).response()
