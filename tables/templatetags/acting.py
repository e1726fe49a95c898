"""Ties controls to actions, and pages to their table."""

import json
from typing import Any

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from core import refusals
from dice.services import Refusal
from tables.models import Entry, Table
from tables.registry import ACTIONS
from tables.templatetags.pure import OnlyId

register = template.Library()


@register.simple_tag
def act(subject: Any, name: str, /, **values: Any) -> SafeString:
    """Attributes that make a button or a form do an action: `{% act character "cortex/step" by=1 %}`."""
    model = subject.model if isinstance(subject, OnlyId) else type(subject)
    kind = "campaigns" if model is Table else "entries" if model is Entry else "characters"
    if (kind, name) not in ACTIONS:
        raise template.TemplateSyntaxError(f"there is no action {name} on {kind}")
    attributes = f'hx-post="/do/{kind}/{subject.id}/{name}/"'
    if "by" in values:
        # A step is relative, so every quick tap on it counts.
        attributes += " data-repeats"
    return SafeString(f'{attributes} hx-vals="{escape(json.dumps(values))}"' if values else attributes)


@register.simple_tag
def live(page: str, subject: Any) -> SafeString:
    """Attributes for the body of a page that follows its table."""
    table = subject.table
    return format_html(
        'data-page="{} {} {}" data-seen="{}" data-stream="/live/{}/?sheet={}"',
        page,
        subject.id,
        table.id,
        table.sequence,
        table.id,
        "" if subject is table else subject.id,
    )


@register.filter
def worded(refusal: Refusal | None) -> str:
    return refusals.word(refusal) if refusal else ""


@register.simple_tag
def unavailable(refusal: Refusal | None) -> SafeString:
    """Attributes that mark a control as unavailable. A click on it then shows the refusal and sends nothing."""
    if refusal is None:
        return SafeString("")
    return format_html('aria-disabled="true" title="{}" data-rule="{}"', refusals.word(refusal), refusal.rule)
