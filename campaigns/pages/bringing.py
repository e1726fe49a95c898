"""Bringing a character from a page. Whether that needs a choice is asked at the click, so lists stay cheap."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from campaigns.actions.moving import bring
from campaigns.selectors import find_campaign
from sheets.games import GAMES
from sheets.selectors import find_character
from tables.pages.answers import catch_up
from tables.pages.views import perform_form, signed_in


def joining_page(user: User, character_id: str, campaign_id: str) -> str | None:
    character = find_character(user, character_id)
    return GAMES[character.system].joining_page(character, find_campaign(user, campaign_id))


@require_POST
def bring_or_ask(request: HttpRequest, id: str, campaign_id: str) -> HttpResponse:
    if address := joining_page(signed_in(request), id, campaign_id):
        return HttpResponseClientRedirect(address)
    return catch_up(request, perform_form(request, bring, id, data={"campaign": campaign_id}))
