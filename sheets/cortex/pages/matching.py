"""How a character's sets will be matched at a campaign with other sets."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from core.refusals import not_found
from sheets.cortex.moving import match_for
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.store import KEY, sheet_of
from sheets.models import Character
from sheets.selectors import find_character
from sheets.viewer import viewer_of
from tables.models import Table
from tables.rights import find_table


def address(character: Character, destination: Table) -> str | None:
    if character.table_id == destination.id or not match_for(character, destination):
        return None
    return reverse("cortex-joining", args=[character.id, destination.id])


@require_safe
@login_required
@never_cache
def page(request: HttpRequest, id: str, campaign_id: str) -> HttpResponse:
    user = user_of(request)
    character, destination = find_character(user, id), find_table(user, campaign_id)
    if character.system != KEY or not destination.shared:
        raise not_found()
    if character.table_id == destination.id or not viewer_of(character, user).manages:
        return redirect(character)
    sheet = sheet_of(character)
    held = [
        {
            "key": key,
            "title": sheet.title_of(key),
            "names": [trait.name for trait in sheet.traits_in(key) if not trait.parent],
            "target": target,
        }
        for key, target in match_for(character, destination).items()
    ]
    context = {"character": character, "destination": destination, "held": held, "sets": ruleset_of(destination).sets}
    return render(request, "cortex/joining.html", context)
