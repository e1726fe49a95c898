from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import user_of
from core.files.queueing import queue
from core.files.uploads import uploaded
from core.middleware import takes_files
from sheets.portraits.actions import portrait_data, portrait_response, set_portrait
from sheets.selectors import find_character, find_own
from tables.pages.answers import catch_up
from tables.pages.views import perform_form, signed_in


@takes_files
@require_POST
def upload_portrait(request: HttpRequest, id: str) -> HttpResponse:
    find_own(signed_in(request), id)
    picture = uploaded(request, "picture")
    with queue.turn(user_of(request)):
        data = portrait_data(picture.read())
    return catch_up(request, perform_form(request, set_portrait, id, data=data))


@require_safe
def portrait(request: HttpRequest, id: str, portrait_id: str) -> HttpResponse:
    return portrait_response(find_character(signed_in(request), id), portrait_id)
