"""The shapes that every part of the API shares, for the schema."""

from collections.abc import Iterable

from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers


class Entry(serializers.Serializer):
    """One line of a table's log."""

    id = serializers.CharField()
    sequence = serializers.IntegerField(help_text="Its place in its table's log.")
    created = serializers.DateTimeField()
    action = serializers.CharField()
    actor = serializers.CharField(help_text="Their name at the time.")
    actor_id = serializers.CharField(allow_null=True)
    character = serializers.CharField(allow_null=True, help_text="The id of the character that it is about.")
    character_name = serializers.CharField(allow_null=True)
    physical = serializers.BooleanField(help_text="The faces were entered, not thrown by the server.")
    secret = serializers.BooleanField()
    undone = serializers.BooleanField()
    outcome = serializers.DictField(help_text="Its shape is given with each action.")
    text = serializers.CharField(help_text="The line in words, in the caller's language.")


class FieldError(serializers.Serializer):
    field = serializers.CharField(help_text="A dotted path, such as `abilities.0.die`.")
    detail = serializers.CharField()


class Problem(serializers.Serializer):
    """An RFC 9457 problem document. A request that fails changes nothing."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable: branch on this.")
    detail = serializers.CharField(help_text="For people, in the caller's language.")
    rule = serializers.CharField(required=False, help_text="The number of the rule that refuses.")
    blocked_by = serializers.CharField(required=False, help_text="With `later_changes`: the entry to undo first.")
    errors = FieldError(many=True, required=False)  # type: ignore[assignment]


def refusing(codes: Iterable[str]) -> OpenApiResponse:
    """A 409 with one of these codes."""
    known = sorted(set(codes))
    schema = {"allOf": [{"$ref": "#/components/schemas/Problem"}, {"properties": {"code": {"enum": known}}}]}
    return OpenApiResponse(schema, description="Refused: " + ", ".join(f"`{code}`" for code in known) + ".")
