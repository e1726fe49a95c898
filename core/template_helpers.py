"""Icons and languages, for every template."""

from django.conf import settings

from core.icons import icon, icon_symbols

GLOBALS = {"icon": icon, "icon_symbols": icon_symbols, "LANGUAGES": settings.LANGUAGES}
