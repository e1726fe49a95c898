"""What the schema says of every operation, and how it names things."""

from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework.serializers import Serializer

from core.errors import PROBLEM
from core.inputs import Input
from core.refusals import STATUSES
from tables.api import serializers as log_serializers

PROBLEMS = {
    "invalid": "Malformed, too large, or naming something that is not there.",
    "unauthenticated": "No valid token.",
    "forbidden": "Yours to see but not to do, or the token can only read.",
    "not_found": "Absent, or not yours to see.",
    "precondition_failed": "`If-Match` names an older version.",
    "rate_limited": "Wait for as many seconds as `Retry-After` says.",
}

# Generated clients name their types after the components, so those keep the names that they were released with.
RELEASED_NAMES = {
    **{f"{game}CharacterCreate": f"{game}CharacterGiven" for game in ("Cortex", "Frequencies", "Supplies")},
    **{f"{game}CharacterDetail": f"{game}CharacterShown" for game in ("Cortex", "Frequencies", "Supplies")},
    **{
        f"Cortex{name}Detail": f"CortexShown{name}"
        for name in ("Challenge", "SavedPool", "SceneAsset", "Sfx", "Stress", "Trait", "Trauma")
    },
    **{f"Supplies{name}Detail": f"SuppliesShown{name}" for name in ("Companion", "Item", "Supply")},
    "SuppliesItemDetailPage": "SuppliesShownItemPage",
}
# Each component's name, and the serializer that took it.
_named: dict[str, type] = {}


class Operation(AutoSchema):
    def get_operation(self, *arguments: Any, **options: Any) -> Any:
        operation = super().get_operation(*arguments, **options)
        if operation:
            self.resolve_serializer(log_serializers.Problem, "response")
            codes = ["invalid", "unauthenticated", "forbidden", "rate_limited"]
            parameters = operation.get("parameters", ())
            if parameters or self.method != "GET":
                codes.append("not_found")
            if any(parameter["name"] == "If-Match" for parameter in parameters):
                codes.append("precondition_failed")
            shared = {str(STATUSES[code]): {"$ref": f"#/components/responses/{code}"} for code in codes}
            operation["responses"] = dict(sorted((shared | operation["responses"]).items()))
        return operation

    def get_serializer_name(self, serializer: Serializer, direction: Direction) -> str:
        """Games reuse class names, so a game's carry its name; any other clash is settled by the module's."""
        kind = type(serializer)
        package, *modules = kind.__module__.split(".")
        game = modules[0].title() if ".".join([package, *modules[:1]]) in settings.GAMES else ""
        name = game + kind.__name__.removeprefix(game).lstrip("_")
        for module in reversed([package, *modules]):
            if _named.setdefault(name, kind) is kind:
                break
            name = module.title().replace("_", "") + name
        return RELEASED_NAMES.get(name, name)

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)
        if direction == "request" and isinstance(serializer, Input) and not serializer.ignored:
            schema["additionalProperties"] = False
        return schema


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.tokens.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}


def add_problems(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    content = {PROBLEM: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    responses = {code: {"description": f"`{code}`: {text}", "content": content} for code, text in PROBLEMS.items()}
    responses["rate_limited"]["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
    result["components"]["responses"] = responses
    return result
