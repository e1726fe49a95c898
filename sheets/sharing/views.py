"""The page of a sheet's share link, and the page that the link opens."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.sessions import user_of
from core.links import works_only_here
from core.rendering import joined, render_html
from sheets import panels
from sheets.games import GAMES, games_for
from sheets.models import Character
from sheets.portraits.actions import portrait_response
from sheets.selectors import find_own
from sheets.sharing.actions import find_shared, share_link
from sheets.subjects import CHARACTERS
from sheets.viewer import PASSER_BY, viewer_of
from tables.pages.live import News, Reader, live_page

# The address is the secret, so neither a search engine nor a followed link may learn it.
# "no-referrer" would also blank the Origin header, and so break the language switch.
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Referrer-Policy": "same-origin"}


def _link_panel(reader: Reader, character: Character) -> SafeString:
    viewer = viewer_of(character, reader.user)
    link = share_link(reader.address, character) if viewer.manages else None
    context = {"character": character, "viewer": viewer, "link": link, "only_here": link and works_only_here(link)}
    return render_html("sheets/share_link.html", context)


@live_page("share", CHARACTERS, has_log=False)
def live_share(reader: Reader, character: Character, news: News) -> list[SafeString]:
    return [_link_panel(reader, character)]


@require_safe
@login_required
@cache_control(no_store=True)
def share(request: HttpRequest, id: str) -> HttpResponse:
    character = find_own(user_of(request), id)
    panel = _link_panel(Reader.of(request), character)
    return render(request, "sheets/share.html", {"character": character, "panel": panel})


@require_safe
@cache_control(no_store=True)
def shared_sheet(request: HttpRequest, code: str) -> HttpResponse:
    character = find_shared(code)
    # A dock holds the moves and the latest roll, which are the table's business.
    shown = [panel for panel in panels.playing(character) if panel not in GAMES[character.system].dock]
    context = {
        "character": character,
        "panels": joined(panels.render_changed([panels.HEADING, *shown], character, PASSER_BY)),
        "games": games_for(character.system),
    }
    return HttpResponse(render_to_string("sheets/shared.html", context, request), headers=UNLISTED)


@require_safe
def shared_portrait(request: HttpRequest, code: str, portrait_id: str) -> HttpResponse:
    response = portrait_response(find_shared(code), portrait_id)
    response["X-Robots-Tag"] = UNLISTED["X-Robots-Tag"]
    return response
