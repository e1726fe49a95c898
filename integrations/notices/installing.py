"""What makes the site installable: its manifest, and a service worker that keeps no page."""

import json
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from core.rendering import render_html

PAPER = "#efe6d4"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    document = {"id": "/", "name": "Stepdice", "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"background_color": PAPER, "theme_color": PAPER}
    return JsonResponse(document | colours, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """The offline page is part of the script, whose address names a language, so it changes with its reader's."""
    language = request.GET.get("language")
    with translation.override(language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE):
        offline = render_html("notices/offline.html", {})
    site = {
        "offline": offline,
        "icon": static("img/icon-192.png"),
        "badge": static("img/badge.png"),
    }
    script = Path(str(finders.find("js/notices/service-worker.js"))).read_text(encoding="utf-8")
    return HttpResponse(f"const SITE = {json.dumps(site)};\n{script}", content_type="text/javascript; charset=utf-8")
