"""Downloads, the blank sheets, and the end of an account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.sessions import user_of
from campaigns.selectors import campaigns_of, find_campaign
from campaigns.transfer import deletion, exporting, texts
from campaigns.transfer.pages.pacing import count_file
from campaigns.transfer.queueing import Sender, queue
from sheets.games import GAMES
from sheets.selectors import find_character
from tables.refusals import Refused, not_found

CHARACTER_FILES = {"json": exporting.character_file, "md": texts.character_markdown}
CAMPAIGN_FILES = {"json": exporting.campaign_file, "md": texts.log_markdown, "csv": texts.log_csv}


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
def blank(request: HttpRequest, system: str) -> HttpResponse:
    if system not in GAMES:
        raise not_found()
    game = GAMES[system]
    return render(request, f"{system}/blank.html", {"game": game, "document": game.template()})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user, error = user_of(request), ""
    if request.method == "POST":
        try:
            deletion.delete_account(user=user, data={"name": request.POST.get("name", "")})
        except Refused as refusal:
            error = refusal.message
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    fates = [deletion.fate_of(table, user) for table in campaigns_of(user).order_by("created")]
    context = {"fates": fates, "error": error, "typed": request.POST.get("name", "")}
    return render(request, "transfer/delete_account.html", context, status=400 if error else 200)
