"""Ties controls to actions, and pages to their table."""

import html
import json
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

from core import refusals
from dice.services import Refusal
from tables.dice_svg import dice_shapes, die, face
from tables.models import Entry, Table
from tables.registry import ACTIONS


def act(subject: Any, name: str, /, **values: Any) -> SafeString:
    """Attributes that make a button or a form do an action: `{{ act(character, "mark", hidden=true) }}`."""
    kind = "campaigns" if isinstance(subject, Table) else "entries" if isinstance(subject, Entry) else "characters"
    if (kind, name) not in ACTIONS:
        raise LookupError(f"there is no action {name} on {kind}")
    attributes = f'hx-post="/do/{kind}/{subject.id}/{name}/"'
    if "by" in values:
        # A step is relative, so every quick tap on it counts.
        attributes += " data-repeats"
    if values:
        # In single quotes, JSON's own need no escaping.
        text = html.escape(json.dumps(values, separators=(",", ":")), quote=False).replace("'", "&#x27;")
        attributes += f" hx-vals='{text}'"
    return SafeString(attributes)


def live(page: str, subject: Any) -> SafeString:
    """Attributes for the body of a page that follows its table.

    With idiomorph's extension htmx swaps whole elements only, so the log and the toast opt out of it.
    """
    table = subject.table
    return format_html(
        'hx-ext="morph" data-page="{page} {id} {table}" data-seen="{seen}" '
        'data-stream="/live/{table}/?page={page}&amp;subject={id}"',
        page=page,
        id=subject.id,
        table=table.id,
        seen=table.sequence,
    )


def worded(refusal: Refusal | None) -> str:
    return refusals.word(refusal) if refusal else ""


def unavailable(refusal: Refusal | None) -> SafeString:
    """Attributes that mark a control as unavailable. A click on it then shows the refusal and sends nothing."""
    if not refusal:
        return SafeString("")
    return format_html('aria-disabled="true" title="{}" data-rule="{}"', refusals.word(refusal), refusal.rule)


GLOBALS = {"act": act, "live": live, "unavailable": unavailable, "die": die, "face": face, "dice_shapes": dice_shapes}
FILTERS = {"worded": worded}
