from collections.abc import Iterable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


def render_html(template: str, context: dict[str, Any] | None = None) -> SafeString:
    """Markup to put inside other markup. Jinja2's backend returns plain text, which would be escaped again."""
    return SafeString(render_to_string(template, context))


def joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(parts))
