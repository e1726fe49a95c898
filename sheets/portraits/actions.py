"""Setting, removing and serving a portrait."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.files.processes import Tell, in_child
from core.refusals import Refused, invalid, not_found
from sheets.imports.reading import Unreadable
from sheets.models import Character, Portrait
from sheets.portraits.embedded import MEDIA_TYPE, prepared
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.wording import line

# An address that holds the portrait's id never shows another picture.
FOR_GOOD = "private, max-age=31536000, immutable"


class Prepared(serializers.Serializer):
    """What `portrait_data` made, before the table was locked."""

    def to_internal_value(self, data: Any) -> Any:
        return data


def portrait_data(content: bytes) -> Data:
    """Call it in a turn of the queue."""
    return {"image": in_child(_prepare, content)}


def _prepare(tell: Tell, content: bytes) -> bytes:
    try:
        return prepared(content)
    except Unreadable as error:
        raise invalid(error.message) from None


@action(
    CHARACTERS,
    "set-portrait",
    input=Prepared,
    words=line(gettext_lazy("%(name)s has a new portrait.")),
    reached_by="PUT /characters/{id}/portrait/",
)
def set_portrait(change: Change, character: Character, data: Data) -> None:
    """Gives the character a picture. The body is a JPEG, PNG, WebP, AVIF, GIF or BMP file."""
    _replace(change, character, Portrait.objects.create(table=change.table, image=data["image"]).id)


@action(
    CHARACTERS,
    "remove-portrait",
    words=line(gettext_lazy("%(name)s: the portrait is removed.")),
    refusals=("no_portrait",),
)
def remove_portrait(change: Change, character: Character, data: Data) -> None:
    """Takes the character's picture away."""
    if character.portrait_id is None:
        raise Refused("no_portrait", _("This character has no portrait."))
    _replace(change, character, None)


def _replace(change: Change, character: Character, portrait_id: str | None) -> None:
    # The old picture now lives as long as the log that can bring it back.
    Portrait.objects.filter(id=character.portrait_id).update(table=change.table)
    change.save(character, portrait_id=portrait_id)


def portrait_response(character: Character, portrait_id: str | None, caching: str = FOR_GOOD) -> HttpResponse:
    """For a character that the asker may see."""
    if portrait_id is None or portrait_id != character.portrait_id:
        raise not_found()
    image = bytes(Portrait.objects.get(id=portrait_id).image)
    return HttpResponse(image, content_type=MEDIA_TYPE, headers={"Cache-Control": caching})
