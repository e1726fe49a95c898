"""A plain name for a browser, enough to tell one person's few devices apart."""

import re

# The first that matches counts: most browsers also claim to be those further down.
BROWSERS = {
    "Telegram": "Telegram",
    "Discord": "Discord",
    "Facebook": "FBAN|FBAV",
    "Instagram": "Instagram",
    "Edge": r"Edg(A|iOS)?/",
    "Opera": r"OP[RT]/",
    "Yandex": "YaBrowser",
    "Samsung Internet": "SamsungBrowser",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Chromebook": "CrOS",
    "Mac": "Macintosh",
    "Linux": "Linux",
}


def browser_name(user_agent: str) -> str:
    found = (
        next((name for name, pattern in known.items() if re.search(pattern, user_agent)), "")
        for known in (BROWSERS, SYSTEMS)
    )
    return " · ".join(filter(None, found))
