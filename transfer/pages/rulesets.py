"""The files of the ruleset editor and of the library's rulesets."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import user_of
from campaigns.library.items import find_ruleset
from core.files.processes import in_child
from core.files.queueing import Sender, queue
from core.files.uploads import count_file, uploaded
from core.middleware import takes_files
from sheets.imports.posted import posted_json
from tables.pages.views import signed_in
from transfer.rulesets import read_ruleset, ruleset_file


@require_POST
@login_required
def export_draft(request: HttpRequest) -> HttpResponseBase:
    with queue.turn(count_file(user_of(request)), Sender.of(request)):
        return ruleset_file(posted_json(request.POST, "ruleset")).response()


@require_safe
@login_required
def export_kept(request: HttpRequest, id: str) -> HttpResponseBase:
    with queue.turn(user := count_file(user_of(request)), Sender.of(request)):
        return ruleset_file(find_ruleset(user, id).document).response()


@takes_files
@require_POST
def read(request: HttpRequest) -> HttpResponse:
    """It stores nothing: the editor begins a draft with what it finds."""
    user, file = signed_in(request), uploaded(request, "file")
    with queue.turn(user, Sender.of(request)):
        return render(request, "library/found_ruleset.html", in_child(read_ruleset, file.read()))
