"""Downloads, and the blank sheets."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from campaigns.selectors import find_campaign
from core.files.queueing import Sender, queue
from core.files.uploads import count_file
from sheets.selectors import find_character
from transfer import exporting, texts

CHARACTER_FILES = {"json": exporting.character_file, "md": texts.character_markdown}
CAMPAIGN_FILES = {
    "json": exporting.campaign_file,
    "md": texts.log_markdown,
    "csv": texts.log_csv,
    "journal": texts.journal_markdown,
}


@require_safe
@login_required
def character(request: HttpRequest, id: str, form: str) -> HttpResponseBase:
    with queue.turn(user := count_file(user_of(request)), Sender.of(request)):
        return CHARACTER_FILES[form](user, find_character(user, id)).response()


@require_safe
@login_required
def campaign(request: HttpRequest, id: str, form: str) -> HttpResponseBase:
    with queue.turn(user := count_file(user_of(request)), Sender.of(request)):
        return CAMPAIGN_FILES[form](user, find_campaign(user, id)).response()


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponseBase:
    with queue.turn(user := count_file(user_of(request)), Sender.of(request)):
        return exporting.account_file(user).response()


@require_safe
@login_required
def library(request: HttpRequest) -> HttpResponseBase:
    with queue.turn(user := count_file(user_of(request)), Sender.of(request)):
        return exporting.library_file(user).response()
