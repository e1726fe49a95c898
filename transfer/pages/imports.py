"""The import page. The file stays in the browser and is sent with each preview, so nothing waits on the server."""

import hashlib

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.sessions import is_nameless, naming_page, user_of
from campaigns.library.items import RULESET
from campaigns.pages.entering import named_user
from campaigns.selectors import campaigns_of, running_campaigns_of
from core.files.queueing import Sender, queue
from core.files.uploads import uploaded
from core.ids import could_be_id, new_id
from core.middleware import takes_files
from core.refusals import word
from dice.services import Refusal
from sheets.games import GAMES, games_on
from sheets.imports.reading import MAX_BYTES
from sheets.models import Character
from sheets.ordinary import documents as saved_rolls
from sheets.portraits.embedded import data_uri
from sheets.selectors import find_character
from tables.models import Table
from tables.pages.views import signed_in
from tables.registry import Data
from transfer.importing import preview, store
from transfer.models import PendingImport
from transfer.notes import matched, store_notes
from transfer.plans import Fitting, Plan, PlannedCharacter
from transfer.rehearsal import Made, Upload

# More characters than these are previewed as text, and then by name alone.
MAX_DRAWN = 4
MAX_OUTLINED = 12
MAX_WARNINGS = 200
MAX_SETS = 200
# These refusals say nothing of the file.
PASSING = ("rate_limited", "unavailable")


@takes_files
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    return _answer(request, signed_in(request)) if request.method == "POST" else _form(request)


@login_required
def _form(request: HttpRequest) -> HttpResponse:
    campaigns = running_campaigns_of(user_of(request)).order_by("-created")
    context = {"campaigns": campaigns, "chosen": request.GET.get("campaign"), "notes_only": "notes" in request.GET}
    previewed = [key for key, game in GAMES.items() if game.has_preview]
    return render(request, "transfer/import.html", context | {"max_bytes": MAX_BYTES, "previewed_games": previewed})


@require_safe
@never_cache
def progress(request: HttpRequest, key: str) -> HttpResponse:
    pending = PendingImport.objects.filter(user_id=signed_in(request).id, key=key).first()
    return JsonResponse({"percent": pending and pending.percent})


def _answer(request: HttpRequest, user: User) -> HttpResponse:
    form = request.POST
    can_fit = _can_fit(user, form.get("campaign"))
    keep = form.get("sets", "keep") == "keep" or not can_fit
    # The targets that were offered for one campaign, or for the hack, mean nothing for another.
    offered_for = f"{form.get('campaign', '')} {keep}"
    pairs = zip(form.getlist("set"), form.getlist("target"), strict=False)
    fitting = Fitting(keep, dict(pairs) if form.get("offered_for", offered_for) == offered_for else {})
    notes_only = bool(form.get("campaign") and form.get("notes_only"))
    sender, confirms = Sender.of(request), "confirm" in form
    try:
        file = uploaded(request, "file")
        if confirms and form.get("your_name", "").strip():
            named_user(request, form["your_name"])
        with queue.turn(user, None if confirms else sender):
            upload = Upload(file.read(), user, fitting, form.get("campaign"))
            digest = hashlib.sha256(upload.content).hexdigest()
            chosen = f"{digest} {upload.into_id or ''} {notes_only}"
            # Each preview has a key of its own, so confirming it twice imports once.
            if could_be_id(key := form.get("confirm")) and form.get("previewed") == chosen:
                return _confirm_notes(request, upload, key) if notes_only else _confirm(request, upload, key)
            context = _preview_notes(upload) if notes_only else preview(upload, _preview, sender)
    except Refusal as refusal:
        if confirms or refusal.code in PASSING:
            # The preview stays, with its choices, and with its key, so that trying again imports once.
            raise
        return render(request, "transfer/preview.html", {"trouble": word(refusal)})
    context |= {"key": new_id(), "previewed": chosen, "changed": confirms, "your_name": form.get("your_name", "")}
    # A preview that offers no choice sends none back, and so keeps the sets.
    offered_for = f"{form.get('campaign', '')} {keep or not context.get('foreign')}"
    context |= {"keep": keep, "can_fit": can_fit, "offered_for": offered_for, "joins": bool(upload.into_id)}
    # The name tells which of a campaign's characters are the importer's own.
    context["asks_name"] = is_nameless(user) and bool(context.get("campaigns"))
    return render(request, "transfer/preview.html", context)


def _can_fit(user: User, campaign_id: str | None) -> bool:
    """Fitting a file to sets that the campaign does not play would only lose what they cannot hold."""
    into = campaigns_of(user).filter(id=campaign_id).first() if could_be_id(campaign_id) else None
    return into is None or all(game.plays_default(into) for game in GAMES.values() if game.foreign_targets)


def _confirm(request: HttpRequest, upload: Upload, key: str) -> HttpResponse:
    imported = store(upload, _only_rulesets, key=key, progress_key=key)
    made = imported.made
    places = [Table(id=id).get_absolute_url() for id in made.campaign_ids]
    places += [Character(id=id).get_absolute_url() for id in made.character_ids]
    if len(places) == 1:
        place = places[0]
    else:
        kept = _("The ruleset is in your library. Open it from the ruleset editor, in a campaign's settings.")
        messages.success(request, kept if imported.answer else _("The file is imported."))
        place = Table(id=upload.into_id).get_absolute_url() if upload.into_id else reverse("home")
    among_others = made.campaign_ids or upload.into_id
    return HttpResponseClientRedirect(naming_page(place) if among_others and is_nameless(upload.user) else place)


def _confirm_notes(request: HttpRequest, upload: Upload, key: str) -> HttpResponse:
    store_notes(found := matched(upload), key=key)
    messages.success(request, _("Your private notes are imported."))
    return HttpResponseClientRedirect(found.into.get_absolute_url())


def _only_rulesets(plan: Plan, made: Made, user: User) -> bool:
    return not (plan.characters or plan.campaigns) and all(item["kind"] == RULESET for item in plan.library)


def _preview_notes(upload: Upload) -> Data:
    found = matched(upload)
    return {"notes": found.notes, **_warnings(found.warnings)}


def _preview(plan: Plan, made: Made, user: User) -> Data:
    """Plain values only, and few enough that the worker renders them quickly."""
    outlined, drawn = len(plan.characters) <= MAX_OUTLINED, len(plan.characters) <= MAX_DRAWN
    characters = [
        {
            "name": planned.sheet["name"],
            "game": planned.sheet["system"],
            "title": GAMES[planned.sheet["system"]].ruleset_title(planned.sheet),
            **(_details(planned, user, drawn=drawn) if outlined else {}),
        }
        for planned in plan.characters
    ]
    campaigns = [
        each.fields
        | {"entries": each.table.log.count, "names": [*map(_with_player, each.characters)]}
        | {"title": GAMES[each.fields["game"]].ruleset_title(each.table.games.get(each.fields["game"], {}))}
        for each in plan.campaigns
    ]
    sets = {"sets": plan.sets[:MAX_SETS], "targets": plan.targets, "foreign": plan.foreign}
    library: Data = {"library": [item["name"] for item in plan.library], "rulesets": _only_rulesets(plan, made, user)}
    if plan.blank:
        key, document = plan.blank
        library["blank"] = {"game": key, "sheet": GAMES[key].preview(document)}
    return {"characters": characters, "campaigns": campaigns, **library, **sets, **_warnings(plan.warnings)}


def _with_player(planned: PlannedCharacter) -> str:
    name, player = planned.sheet["name"], planned.fields.get("former_player")
    return _("%(name)s (waits for %(player)s)") % {"name": name, "player": player} if player else name


def _details(planned: PlannedCharacter, user: User, *, drawn: bool) -> Data:
    character = find_character(user, planned.id)
    sheets, outline = [], []
    for game in games_on(character):
        if drawn and game.has_preview:
            sheets.append(game.preview(game.export(character)))
        else:
            outline += [(str(heading), [*map(str, lines)]) for heading, lines in game.outline(character) if lines]
    return {
        "sheets": sheets,
        "outline": outline + saved_rolls.outline(character),
        "notes": character.notes,
        "portrait": data_uri(planned.portrait) if planned.portrait else "",
    }


def _warnings(warnings: list[str]) -> Data:
    return {"warnings": warnings[:MAX_WARNINGS], "more_warnings": max(0, len(warnings) - MAX_WARNINGS)}
