"""Settings of the REST API and its schema."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.tokens.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.tokens.TokenAllows"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["core.api.parsing.BoundedJSONParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.api.parsing.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "tables.api.schema.Operation",
    "EXCEPTION_HANDLER": "core.api.problems.handle",
}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Stepdice",
    "VERSION": "1",
    "DESCRIPTION": (
        "Sheets, campaigns and dice. Make a token at `/tokens/` and send it as `Authorization: Bearer TOKEN`.\n\n"
        "A die is its number of sides. A trait, stress, item or Challenge is named by its id or its name. "
        "The server rolls, unless `faces` enters physical dice. Answers may gain fields.\n\n"
        "The examples work on a game's first ready-made character, which `POST /examples/campaigns/` seats at a table."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "tables.api.schema.add_problems",
        "tables.api.examples.show_examples",
    ],
}
