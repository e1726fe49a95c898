"""What a sheet asks the server between actions. None of it changes anything."""

import json

from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET
from rest_framework.serializers import ChoiceField

from core.inputs import Items, validated
from core.refusals import forbidden, invalid, not_found
from dice.services import Refusal, cortex
from sheets.cortex.actions.open_roll import Settling
from sheets.cortex.choices import ChoiceInput, choice_of
from sheets.cortex.pages.calls import turn
from sheets.cortex.pages.dialogs import DIALOGS, rest
from sheets.cortex.pages.parts import form_fields
from sheets.cortex.pages.result import result
from sheets.cortex.pages.tray import edited_pool, picks_in, render_tray
from sheets.cortex.store import KEY
from sheets.models import Character
from sheets.panels import render_part
from sheets.selectors import find_character
from sheets.viewer import Viewer, viewer_of
from tables.pages.forms import form_data
from tables.pages.views import signed_in
from tables.registry import Data


class WantedChoice(ChoiceInput):
    """A declined pick is blank, so that the others keep their places."""

    heroic = Items(child=ChoiceField(cortex.HEROIC_PICKS, allow_blank=True), max_length=100, required=False)


def _played(request: HttpRequest, id: str) -> tuple[Character, Viewer]:
    user = signed_in(request)
    character = find_character(user, id)
    if character.system != KEY:
        raise not_found()
    viewer = viewer_of(character, user)
    if not viewer.can_act:
        raise forbidden(_("Only the character's player or the GM can do this."))
    return character, viewer


def _answer(template: str, context: Data, character: Character, viewer: Viewer) -> HttpResponse:
    return HttpResponse(render_part(template, context, character, viewer))


def _read(query: QueryDict) -> Data:
    if "pool" in query:
        return {"dice": cortex.parse_pool(query.get("pool", ""))}
    if cortex.names_doom(difficulty := query.get("difficulty", "")):
        return {"doom": True}
    read = cortex.parse_difficulty(difficulty)
    return {"number": read} if isinstance(read, int) else {"dice": read}


@require_GET
@never_cache
def typed(request: HttpRequest) -> HttpResponse:
    """How the query's `pool` or `difficulty` is read."""
    signed_in(request)
    try:
        context = _read(request.GET)
    except Refusal as refusal:
        context = {"refusal": refusal}
    return HttpResponse(render_to_string("cortex/as_read.html", context).strip())


@require_GET
@never_cache
def pool(request: HttpRequest, id: str) -> HttpResponse:
    """The tray for the picks in the query."""
    return HttpResponse(render_tray(*_played(request, id), request.GET))


@require_GET
@never_cache
def reading(request: HttpRequest, id: str) -> HttpResponse:
    """The open roll as the query's `choice` would read it."""
    character, viewer = _played(request, id)
    try:
        sent = json.loads(request.GET.get("choice", "{}"))
    except (ValueError, RecursionError):
        raise invalid(_("This request could not be read.")) from None
    shown = result(character, viewer, choice_of(validated(WantedChoice, sent)))
    if not (shown and shown.get("open")):
        raise Refusal("no_open_roll")
    return _answer("cortex/result.html", {"result": shown}, character, viewer)


@require_GET
@never_cache
def dialog(request: HttpRequest, id: str, name: str) -> HttpResponse:
    character, viewer = _played(request, id)
    if name == "save_pool":
        context: Data = {
            "fields": list(form_fields(picks_in(request.GET))),
            "edited": edited_pool(character, request.GET),
        }
    elif name == "rest":
        context = rest(character, viewer, validated(Settling, form_data(Settling, request.GET)).get("keep"))
    elif name == "turn":
        context = turn(character, viewer, request.GET.get("challenge", ""))
    elif name in DIALOGS:
        context = DIALOGS[name](character, viewer)
    else:
        raise not_found()
    if name == "take_stress" and not context["takes_stress"]:
        name = "complication"
    return _answer(f"cortex/dialogs/{name}.html", context, character, viewer)
