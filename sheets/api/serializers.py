"""A character's document, of whichever game, for the schema."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework import serializers

from sheets.documents import serializer_for
from sheets.games import GAMES


class Character(serializers.Serializer):
    """A character. Its `system` says which fields it has."""


class DetailByGame(OpenApiSerializerExtension):
    target_class: Any = Character
    name, use = "Character", "detail"

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return self.name

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        references = {}
        for system in GAMES:
            component = auto_schema.resolve_serializer(serializer_for(system, self.use), direction)
            component.schema["properties"]["system"] = {"type": "string", "enum": [system]}
            component.schema.pop("description", None)
            references[system] = component.ref["$ref"]
        return {
            "oneOf": [{"$ref": reference} for reference in references.values()],
            "discriminator": {"propertyName": "system", "mapping": references},
        }


class CreateByGame(DetailByGame):
    target_class = "sheets.documents.AnyCreateSerializer"
    name, use = "NewCharacter", "create"
