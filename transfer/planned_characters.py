"""Checking one character of a file, whichever program wrote it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.serializers import ValidationError

from core.inputs import refusal_of, validated
from core.refusals import invalid, word
from dice.services import Refusal
from sheets.documents import serializer_for, system_of
from sheets.imports.reading import Unreadable
from sheets.imports.text import line, shortened
from sheets.portraits.embedded import OverBudget, PixelBudget, prepared
from tables.registry import Data
from transfer.plans import PlannedCharacter


@contextmanager
def concerning(name: Any) -> Iterator[None]:
    """Makes any refusal one of the file, which names the part that is at fault."""
    try:
        yield
    except (Refusal, ValidationError) as error:
        reason = word(error if isinstance(error, Refusal) else refusal_of(error.detail))
        facts = {"name": shortened(line(name), 60) or "?", "reason": reason}
        raise invalid(_("“%(name)s” cannot be imported. %(reason)s") % facts) from None


def checked_sheet(document: Data) -> Data:
    with concerning(document.get("name")):
        system = system_of({"system": line(document.get("system")).lower()})
        return validated(serializer_for(system, "export"), document | {"system": system})


def set_portrait(character: PlannedCharacter, content: bytes, pixels: PixelBudget, *, ours: bool = False) -> str:
    """Returns a warning if the picture is of no use."""
    try:
        character.portrait = prepared(content, ours=ours, budget=pixels)
    except OverBudget:
        return _("The file's pictures are too large together, so this portrait was left out.")
    except Unreadable:
        return _("The portrait could not be read and was left out.")
    return ""


def about(character: PlannedCharacter, text: str) -> str:
    return _("%(field)s: %(message)s") % {"field": character.sheet["name"], "message": text}
