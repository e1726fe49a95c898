"""Icons, languages and Markdown, for every template."""

from django.conf import settings

from core.icons import icon, icon_symbols
from core.markdown import as_html

GLOBALS = {"icon": icon, "icon_symbols": icon_symbols, "LANGUAGES": settings.LANGUAGES}
FILTERS = {"markdown": as_html}
