"""A page loads one stylesheet and one script, joined from the bundles that it names. There is no build step."""

from functools import cache
from pathlib import Path

import rjsmin
from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from sheets.games import GAMES

SCRIPTS = (
    *("namespace", "storage", "drafts", "retries", "focus", "update", "morphing", "get", "taps", "unsaved", "refusal"),
    *("edits", "forms", "toast", "about", "clicks", "enter", "growing", "language", "remembered", "stream"),
    *("lazy-dialogs", "widgets", "log-lines", "last-time", "ordinary", "copying", "keyboard", "notices/waiting"),
)
BUNDLES: dict[str, tuple[str, ...]] = {
    # These block the first paint.
    "head": ("js/theme.js", "js/early.js"),
    "site": (
        *(f"css/{name}.css" for name in ("theme", "page", "controls", "dice", "overlays", "sheet", "log", "scenes")),
        *("css/ordinary.css", "css/copying.css"),
        *(name for game in GAMES.values() for name in game.site_styles),
        *("django_htmx/htmx-2.min.js", "vendor/idiomorph-ext.min.js"),
        *(f"js/{name}.js" for name in SCRIPTS),
    ),
    "accounts": ("css/accounts.css", "js/one-time-link.js"),
    "campaign": ("css/dashboard-pages.css",),
    "dashboard": (
        "css/dashboard.css",
        *(name for game in GAMES.values() for name in game.table_styles),
        "js/campaigns/log.js",
        "js/campaigns/table.js",
    ),
    "home": ("css/home.css",),
    "import": ("js/transfer/drop.js", "js/transfer/progress.js"),
    "integrations": ("css/integrations.css",),
    "notices": ("css/notices.css", "js/notices/subscribing.js"),
    "odds": ("css/odds.css", "js/odds.js"),
    "print": ("css/print.css",),
    "published": ("css/published.css",),
    "rules": ("css/prose.css", "js/reference.js"),
    "ruleset": ("css/ruleset-editor.css", "js/ruleset-draft.js", "js/ruleset-editor.js"),
    "story": ("css/preparing.css", "css/journal.css"),
    "transfer": ("css/transfer.css",),
    **{game.key: (*game.styles, *game.scripts) for game in GAMES.values()},
}
MEDIA_TYPES = {"css": "text/css", "js": "text/javascript"}


def _files(bundle: str, extension: str) -> list[str]:
    return [name for name in BUNDLES[bundle] if name.endswith(f".{extension}")]


def joined_url(bundles: list[str], extension: str) -> str:
    """It leaves out the bundles with no such file, so that more pages share it."""
    return reverse("joined", args=["+".join(each for each in bundles if _files(each, extension)), extension])


@cache
def _text(name: str) -> str:
    text = Path(str(finders.find(name))).read_text(encoding="utf-8")
    # Stylesheets are not minified: rcssmin misreads nested rules, and gzip leaves little to gain.
    if name.endswith((".css", ".min.js")):
        return text
    # Each of our scripts keeps its names to itself.
    return f'(()=>{{"use strict";{rjsmin.jsmin(text)}\n}})();'


@require_safe
def joined(request: HttpRequest, names: str, extension: str) -> HttpResponse:
    bundles = dict.fromkeys(names.split("+"))
    if extension not in MEDIA_TYPES or not bundles.keys() <= BUNDLES.keys():
        raise Http404
    if settings.DEBUG:
        _text.cache_clear()
    text = "\n".join(_text(name) for bundle in bundles for name in _files(bundle, extension))
    headers = {"Cache-Control": f"public, max-age={settings.WHITENOISE_MAX_AGE}"}
    return HttpResponse(text, content_type=f"{MEDIA_TYPES[extension]}; charset=utf-8", headers=headers)
