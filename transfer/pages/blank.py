"""A sheet to print and fill in by hand."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from core.ids import could_be_id
from core.refusals import not_found
from sheets.games import GAMES
from sheets.preset_templates import preset_template, ruleset_title
from sheets.selectors import find_character
from tables.rights import find_table


@require_safe
def blank(request: HttpRequest, system: str) -> HttpResponse:
    """For the ruleset of a `campaign` or a `character`, or for the preset that `ruleset` names."""
    if system not in GAMES:
        raise not_found()
    game, campaign, character = GAMES[system], request.GET.get("campaign"), request.GET.get("character")
    if not (campaign or character):
        document = preset_template(game, request.GET.get("ruleset"))
    elif not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    elif not could_be_id(character or campaign):
        raise not_found()
    else:
        user = user_of(request)
        table = find_character(user, character).table if character else find_table(user, str(campaign))
        document = game.template_at(table, game.template(), standard=True)
    context = {"game": game, "document": document, "title": ruleset_title(game, document)}
    return render(request, f"{system}/blank.html", context)
