"""Icons as inline SVG. Each is defined once, in the page's sprite, and sized and coloured by CSS."""

from functools import cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
ICONS = {
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "up": "M6 15l6-6 6 6",
    "down": "M6 9l6 6 6-6",
    "left": "M15 6l-6 6 6 6",
    "right": "M9 6l6 6-6 6",
    "undo": "M8 4 4 9l5 4M4 9h10a5 5 0 0 1 0 11h-3",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M4 13l5 5L20 6",
    "eye": EYE,
    "eye-off": f"{EYE}M4 21 20 3",
    "moon": "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z",
    "sun": "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
    "globe": f"{RING}q-8 9 0 18 8-9 0-18M3 12h18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "more": "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "download": "M12 4v11m-5-5 5 5 5-5M4 17v3h16v-3",
    "upload": "M12 15V4M7 9l5-5 5 5M4 17v3h16v-3",
    "warning": "M12 3 22 20H2zM12 10v4m0 3v.1",
    "user": "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21q1-6 8-6t8 6",
    "users": "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7zM2 20q1-5 7-5t7 5M16 5c4 1 4 6 0 7m3 3q3 1 3 5",
    "rest": "M2 20h20M4 20 14 3m6 17L10 3M9 20l3-6 3 6",
    "coin": f"{RING}M9 9h6v6H9z",
    "bag": "M9 8 8 3h8l-1 5zq-5 4-5 9 0 4 8 4t8-4q0-5-5-9",
    "chest": "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7m4 0h7M10 10h4v5h-4z",
    "give": "M3 15h3l4 3h5l6-4M3 21h13M12 7h8m-3-3 3 3-3 3",
    "split": "M4 12h16M12 5a1 1 0 1 0 .1 0M12 17a1 1 0 1 0 .1 0",
    "sword": "M8 14 17 4h3v3L10 16M5 12l7 7M8 16l-4 4",
    "signal": "M2 12h4l3-8 5 16 3-8h5",
    "star": "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z",
    "effect": "m12 2 3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2L5.8 21 7 14.2 2 9.3l6.9-1z",
    "book": "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
    "clock": f"{RING}M12 7v5l3 2",
    "dice": "M4 4h16v16H4zM8 8h.1M12 12h.1M16 16h.1",
    "play": "M7 4l13 8-13 8z",
    "power": "M12 3v9M7 6.5a8 8 0 1 0 10 0",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
    "stop": "M6 6h12v12H6z",
    "send": "M4 12 20 4l-5 16-3-7zM12 13l8-9",
    "bell": "M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4",
    "say": "M4 5h16v11h-9l-5 4v-4H4zM8 9h8M8 12h5",
    "settings": "M4 7h16M4 17h16M9 4v6m6 4v6",
}


@cache
def icon(name: str) -> SafeString:
    """A decorative icon; the control that holds it needs a name of its own."""
    if name not in ICONS:
        raise ValueError(f"There is no icon named {name!r}. Choose from: {', '.join(ICONS)}.")
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@cache
def icon_symbols() -> SafeString:
    """What `icon` points to, for the page's sprite."""
    return format_html_join("", '<symbol id="icon-{}" viewBox="0 0 24 24"><path d="{}"/></symbol>', ICONS.items())
