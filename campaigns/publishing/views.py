"""A roll's public page, and what a member's page is answered when it copies a roll."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.publishing import access
from campaigns.publishing.counts import other_rolls
from campaigns.publishing.rolls import Roll
from campaigns.publishing.texts import facts, texts
from core.links import public_address, works_only_here
from core.rendering import render_html
from sheets.games import GAMES
from sheets.sharing.views import UNLISTED
from tables.models import Entry
from tables.pages.views import signed_in
from tables.registry import Data, action_of
from tables.rolls import told


def _throw(entry: Entry) -> Data:
    """Its dice's template is given a blank entry, since a log's markup may hold ids."""
    return {"entry": Entry(undone=entry.undone), "action": action_of(entry), "outcome": told(entry).outcome}


def _context(roll: Roll) -> Data:
    game = roll.first.action.partition("/")[0]
    return {
        "roll": roll,
        "facts": facts(roll),
        "others": other_rolls(roll.first),
        "standing": _throw(roll.latest),
        "set_aside": [_throw(entry) for entry in roll.set_aside],
        "accent": game if game in GAMES else "",
    }


@require_safe
@never_cache
def roll_page(request: HttpRequest, code: str) -> HttpResponse:
    roll = access.find_published(code)
    # A chat that fetches a preview asks for no language, and its readers are the table's.
    asks = "Accept-Language" in request.headers or settings.LANGUAGE_COOKIE_NAME in request.COOKIES
    with translation.override(language := translation.get_language() if asks else roll.first.table.language):
        # With no request, the page has no form and so sets no cookie.
        page = render_html("publishing/roll.html", _context(roll) | {"link": public_address(request) + request.path})
    return HttpResponse(page, headers=UNLISTED | {"Content-Language": language})


@require_POST
def copy_roll(request: HttpRequest, id: str) -> HttpResponse:
    page, roll = access.publish(user=signed_in(request), entry_id=id)
    link = access.link_to(page, public_address(request))
    context = {"entry_id": id, "link": link, "texts": texts(roll, link), "only_here": works_only_here(link)}
    return HttpResponse(render_html("publishing/copied.html", context))


@require_POST
def withdraw_roll(request: HttpRequest, id: str) -> HttpResponse:
    access.withdraw(user=signed_in(request), entry_id=id)
    return HttpResponse(render_html("publishing/withdrawn.html"))
