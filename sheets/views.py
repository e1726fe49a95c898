import re

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect
from rest_framework.serializers import Serializer

from accounts.sessions import user_of
from core.refusals import Refused, invalid, not_found
from core.rendering import joined
from sheets import panels
from sheets.creation import add_character, table_for
from sheets.documents import serializer_for, starting_template
from sheets.games import GAMES, games_for
from sheets.models import Character
from sheets.packed_form import unpack
from sheets.preset_templates import preset_template, ruleset_title
from sheets.selectors import find_character
from sheets.suggestions import suggested_template
from sheets.viewer import viewer_of
from tables.pages.forms import form_data
from tables.pages.lines import recent_lines
from tables.pages.views import perform_form
from tables.rights import find_table


@require_safe
@login_required
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, id: str, editing: bool = False) -> HttpResponse:
    user = user_of(request)
    character = find_character(user, id)
    viewer = viewer_of(character, user)
    if editing and not viewer.can_act:
        return redirect(character)
    body = panels.editing(character) if editing else panels.playing(character)
    around = {} if editing else panels.around(character)
    context = {
        "character": character,
        "editing": editing,
        "heading": panels.render_panel(panels.EDITED_HEADING if editing else panels.HEADING, character, viewer),
        "panels": joined(panels.render_changed(body, character, viewer)),
        **{place: joined(panels.render_changed(each, character, viewer)) for place, each in around.items()},
        "lines": recent_lines(user=user, table=character.table),
        "games": games_for(character.system),
    }
    return render(request, "sheets/sheet.html", context)


def _with_row(refusal: Refused, schema: type[Serializer], titles: dict[str, str]) -> Refused:
    """If the first error is in a row of one of the form's lists, the refusal says which. Row 2.1 is inside row 2."""
    match refusal.details.get("errors"):
        case [{"field": str(path), "detail": detail}, *_others]:
            labels = {name: str(field.label) for name, field in schema().fields.items()}
            for start, title in (*titles.items(), *labels.items()):
                inner = re.escape(start.rpartition(".")[2])
                if found := re.match(rf"{re.escape(start)}\.(\d+)(?:\.{inner}\.(\d+))?", path):
                    row = ".".join(str(int(number) + 1) for number in found.groups() if number)
                    facts = {"list": title, "row": row, "message": detail}
                    return invalid(_("%(list)s, row %(row)s: %(message)s") % facts)
    return refusal


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def create(request: HttpRequest, system: str, campaign_id: str | None = None) -> HttpResponse:
    if system not in GAMES:
        raise not_found()
    user, game = user_of(request), GAMES[system]
    table = find_table(user, campaign_id) if campaign_id else None
    if request.method == "POST":
        schema = serializer_for(system, "create")
        form, titles = unpack(request.POST)
        data = form_data(schema, form) | {"system": system, "campaign": campaign_id}
        # The form shows only the sheet's own game. What the template carries besides, such as supplies, comes along.
        carried = {name for each in games_for(system)[1:] for name in each.create_serializer().fields}
        data |= {
            name: value for name, value in starting_template(system, table).items() if name in {*carried, "saved_rolls"}
        }
        try:
            done = perform_form(request, add_character, table_for(user, campaign_id), data=data)
        except Refused as refusal:
            raise _with_row(refusal, schema, titles) from None
        return HttpResponseClientRedirect(Character(id=done.entry.character_id).get_absolute_url())
    asked = request.GET.get("ruleset")
    document = suggested_template(game, table, user.id) if table else preset_template(game, asked)
    context = {
        "game": game,
        "table": table,
        "document": document,
        "title": ruleset_title(game, document),
        "asked": asked,
    }
    return render(request, "sheets/create.html", context)
