"""The least that each operation can be sent, for the reference's Try it out.

An app's `api_examples` module adds its own. They name what the game's first ready-made character has.
"""

from typing import Any

from django.utils.module_loading import autodiscover_modules

# A body, or a query, by its operation's id.
EXAMPLES: dict[str, dict[str, Any]] = {}


def add_examples(prefix: str, examples: dict[str, dict[str, Any]]) -> None:
    EXAMPLES.update({f"{prefix}_{name}": example for name, example in examples.items()})


def show_examples(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Without one, Swagger UI fills every optional field with a placeholder."""
    autodiscover_modules("api_examples")
    for operations in result["paths"].values():
        for operation in operations.values():
            example = EXAMPLES.get(operation["operationId"], {})
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                body["example"] = dict(example)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query" and parameter["name"] in example and not body:
                    parameter["example"] = example[parameter["name"]]
    return result
