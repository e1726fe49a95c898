"""The editor's page, its form for a draft, and saving."""

import json
from collections.abc import Iterable

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.sessions import user_of
from core.inputs import validated
from core.refusals import invalid, not_found
from core.rendering import render_html
from dice.services import cortex
from sheets.cortex.actions.rulesets import SetRulesetInput, set_ruleset
from sheets.cortex.documents import starting_sheet
from sheets.cortex.pages.sets import preview_sheet
from sheets.cortex.presets import PRESETS
from sheets.cortex.ruleset_editor import words
from sheets.cortex.ruleset_editor.draft import draft_of, lacks_for, stressed_set
from sheets.cortex.ruleset_editor.editing import Editing, digest_of
from sheets.cortex.ruleset_editor.serializers import Draft, count_traits
from sheets.cortex.rulesets import RULESET, ruleset_from, ruleset_of
from sheets.cortex.store import KEY
from sheets.cortex.words.terms import SETS
from sheets.imports.posted import posted_json
from sheets.models import Character, StartingSheet
from sheets.selectors import everyone_at
from sheets.subjects import CHARACTERS
from tables.models import Table
from tables.pages.answers import catch_up
from tables.pages.live import News, Reader, live_page
from tables.pages.updates import out_of_band
from tables.pages.views import perform_form, signed_in
from tables.registry import ACTIONS, TABLES, Data
from tables.rights import Permission, find_table, refusal_for


def _find(user: User, id: str) -> tuple[Table, Table | Character]:
    """The table, and whose ruleset it is to its user: a campaign's, or a lone character's."""
    table = find_table(user, id)
    if refusal := refusal_for(Permission.GM, role=table.role, owns=False):
        raise refusal
    holder = table if table.shared else next((each for each in everyone_at(table) if each.system == KEY), None)
    if holder is None:
        raise not_found()
    return table, holder


def _saved(table: Table) -> str:
    return render_html("cortex/ruleset/saved.html", {"digest": digest_of(ruleset_of(table))})


@live_page("ruleset", TABLES, has_log=False)
def live_ruleset(reader: Reader, table: Table, news: News) -> Iterable[str]:
    return [_saved(table)] if news.everything or RULESET in news.about(table.id) else []


def _parts(editing: Editing) -> dict[str, str]:
    """While a draft has a fault, the page keeps the last sheet that it had."""
    draft, ruleset = editing.draft, editing.ruleset
    context = {
        "table": editing.table,
        "editing": editing,
        "draft": draft,
        "errors": editing.errors,
        "draft_json": json.dumps(draft),
        "ruleset_json": json.dumps(ruleset) if ruleset else "",
        "words": words,
        "lacks_for": lacks_for,
        "stressed": stressed_set(draft),
        "cortex": cortex,
        "has_room": count_traits(draft) < cortex.MAX_TRAITS,
    }
    parts: dict[str, str] = {name: render_html(f"cortex/ruleset/{name}.html", context) for name in ("form", "bar")}
    if ruleset:
        has_own = editing.table.shared and any(each.system == KEY for each in editing.table.rows(StartingSheet))
        sheet = {"ruleset": ruleset_from(ruleset), "sheet": preview_sheet(starting_sheet(ruleset)), "has_own": has_own}
        parts["sheet"] = render_html("cortex/ruleset/sheet.html", sheet)
    return parts


def _bare() -> Data:
    return {"sets": [{"key": "distinctions", "title": str(SETS["distinctions"]), "prime": True, "moves": ["hinder"]}]}


@require_safe
@login_required
@never_cache
def page(request: HttpRequest, id: str) -> HttpResponse:
    table, holder = _find(user_of(request), id)
    context = {
        "table": table,
        "holder": holder,
        "presets": PRESETS.values(),
        "bare": json.dumps(_bare()),
        "saved": _saved(table),
        "max_name": cortex.MAX_NAME,
    }
    return render(request, "cortex/ruleset/page.html", context | _parts(Editing(table)))


def _posted_draft(request: HttpRequest) -> Data:
    return validated(Draft, posted_json(request.POST, "draft"))


@require_POST
def form(request: HttpRequest, id: str) -> HttpResponse:
    """For the `draft`; or one that begins with a `preset` or a whole `ruleset`; or with none, for what is saved."""
    table, _holder = _find(signed_in(request), id)
    draft = _posted_draft(request) if "draft" in request.POST else None
    if start := posted_json(request.POST, "ruleset") if "ruleset" in request.POST else request.POST.get("preset"):
        draft = draft_of(validated(SetRulesetInput, {"ruleset": start})["ruleset"], [digest_of(ruleset_of(table))])
    return HttpResponse("".join(map(out_of_band, _parts(Editing(table, draft).caught_up()).values())))


@require_POST
def save(request: HttpRequest, id: str) -> HttpResponse:
    """It first answers with a dialog, if a set that characters use would go and the form has no `match` for it."""
    table, holder = _find(signed_in(request), id)
    editing = Editing(table, _posted_draft(request))
    if editing.ruleset is None:
        raise invalid(_("This cannot be saved yet. %(reason)s") % {"reason": next(iter(editing.errors.values()))})
    dropped = [] if editing.in_conflict else editing.dropped()
    if any(f"match.{each['key']}" not in request.POST for each in dropped):
        context = {"table": table, "dropped": dropped, "sets": editing.ruleset["sets"]}
        return render(request, "cortex/ruleset/dropping.html", context)
    match = {each["key"]: request.POST[f"match.{each['key']}"] or None for each in dropped}
    data = {
        "ruleset": editing.ruleset,
        "match": match,
        "renamed_stress": editing.renamed_stress,
        "version": editing.version,
    }
    action = set_ruleset if table.shared else ACTIONS[CHARACTERS.name, set_ruleset.name]
    return catch_up(request, perform_form(request, action, holder.id, data=data))
