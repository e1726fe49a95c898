"""A character's place: which campaign it is in, who plays it, and its part there."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sessions import user_of
from campaigns.pages.news import recast
from campaigns.selectors import members_of, running_campaigns_of
from sheets.models import Character
from sheets.panels import render_part
from sheets.selectors import find_character
from sheets.subjects import CHARACTERS
from sheets.viewer import viewer_of
from tables.pages.live import News, Reader, live_page


def _render(character: Character, user: User) -> str:
    members = members_of(character.table)
    others = running_campaigns_of(user).exclude(id=character.table_id)
    context = {
        "members": members,
        "player": next((member for member in members if member.user.id == character.owner_id), None),
        "campaigns": others.order_by("name"),
    }
    return render_part("campaigns/casting_choices.html", context, character, viewer_of(character, user))


@live_page("casting", CHARACTERS, has_log=False)
def live_casting(reader: Reader, character: Character, news: News) -> list[str]:
    return [_render(character, reader.user)] if recast(news) else []


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def casting_page(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    character = find_character(user, id)
    if not viewer_of(character, user).manages:
        return redirect(character)
    return render(request, "campaigns/casting.html", {"character": character, "choices": _render(character, user)})
