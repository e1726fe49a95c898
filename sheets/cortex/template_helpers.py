"""Template helpers for the Cortex sheet and its creation form."""

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from dice.services import cortex
from sheets.cortex.house_rules import basic_stresses
from sheets.cortex.pages.parts import form_fields
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.words.terms import SETS, dice_title, stress_title
from sheets.models import Character
from tables.registry import Data

# What the creation page itself asks for, or sets.
ASKED = ("name", "system", "campaign", "npc", "hidden")


def asks(character: Character, dialog: str) -> SafeString:
    """Attributes that make a button fetch one of the sheet's dialogs and open it."""
    url = reverse("cortex-dialog", args=[character.id, dialog])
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


def creation_form(document: Data) -> Data:
    """A starting template as a form: traits' names and dice to edit, and all the rest as fields to pass on."""

    def row(prefix: str, trait: Data) -> Data:
        rest = {name: value for name, value in trait.items() if name not in ("name", "die")}
        return trait | {"prefix": prefix, "fields": list(form_fields(rest, prefix))}

    sets = [
        {
            "key": key,
            "title": SETS[key],
            "spread": dice_title(sorted((trait["die"] for trait in document.get(key, ())), reverse=True)),
            "rows": [row(f"{key}.{index}", trait) for index, trait in enumerate(document.get(key, ()))],
            # A new trait starts at the size of the template's last. The page numbers it.
            "blank": row(f"{key}.#", {"name": "", "die": cortex.TEMPLATE[key][-1][1]}),
        }
        for key in cortex.TRAIT_SETS
    ]
    rest = {name: value for name, value in document.items() if name not in (*cortex.TRAIT_SETS, *ASKED)}
    return {"sets": sets, "fields": list(form_fields({"plot_points": 0} | rest)), "ladder": cortex.LADDER}


GLOBALS = {
    "asks": asks,
    "typed_dice": typed_dice,
    "as_read": as_read,
    "hidden_fields": hidden_fields,
    "creation_form": creation_form,
    "basic_stresses": basic_stresses,
    "ruleset_of": ruleset_of,
    "CORTEX_LADDER": cortex.LADDER,
}
FILTERS = {"stress_title": stress_title, "set_id": set_id}
