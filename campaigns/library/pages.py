"""The library's part in the ruleset editor."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.library.actions import keep_in_library
from campaigns.library.items import find_ruleset
from sheets.imports.posted import posted_json
from tables.pages.answers import catch_up
from tables.pages.views import perform_form, signed_in


@require_safe
def ruleset(request: HttpRequest, id: str) -> HttpResponse:
    return render(request, "library/found_ruleset.html", {"ruleset": find_ruleset(signed_in(request), id).document})


@require_POST
def keep_ruleset(request: HttpRequest, id: str) -> HttpResponse:
    data = {"ruleset": posted_json(request.POST, "ruleset")}
    return catch_up(request, perform_form(request, keep_in_library, id, data=data))
