"""Template helpers for the Cortex sheet and its creation form."""

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from dice.services import cortex
from sheets.cortex.house_rules import basic_stresses
from sheets.cortex.pages.creation import creation_form
from sheets.cortex.rulesets import ruleset_from, ruleset_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character


def asks(character: Character, dialog: str, **query: str) -> SafeString:
    """Attributes that make a button fetch one of the sheet's dialogs and open it."""
    url = reverse("cortex-dialog", args=[character.id, dialog], query=query)
    return format_html('hx-get="{}" hx-target="#asked" hx-swap="innerHTML" aria-haspopup="dialog"', url)


def typed_dice(kind: str) -> SafeString:
    """Attributes for a field that takes a "pool" or a "difficulty". `as_read` shows how its text is understood."""
    return format_html('data-typed="{}?{}="', reverse("cortex-typed"), kind)


def as_read(field_id: str) -> SafeString:
    return format_html('<div id="{}-read" class="as-read" role="status" data-own></div>', field_id)


def hidden_fields(fields: list[tuple[str, str]]) -> SafeString:
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)


def set_id(key: str) -> str:
    """A set's part of an element's id. A table's own key could be one that the page uses, such as `scene`."""
    return key if key in cortex.TRAIT_SETS else f"own-{key}"


GLOBALS = {
    "asks": asks,
    "typed_dice": typed_dice,
    "as_read": as_read,
    "hidden_fields": hidden_fields,
    "creation_form": creation_form,
    "basic_stresses": basic_stresses,
    "ruleset_from": ruleset_from,
    "ruleset_of": ruleset_of,
    "CORTEX_LADDER": cortex.LADDER,
}
FILTERS = {"stress_title": stress_title, "set_id": set_id}
