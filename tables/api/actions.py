"""The REST route of each action, and its part of the schema."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.sessions import user_of
from core.api.etags import IF_MATCH, if_match
from core.errors import PROBLEM
from core.inputs import Input
from tables.api import serializers as log_serializers
from tables.log import entry_document
from tables.registry import TABLES, Action, Kind, routed
from tables.write import Done, perform

# The documents that an answer carries beside its entry (the subject's first), and their serializers by the same names.
Describe = Callable[[Any, User], dict[str, Any]]
Serializers = Mapping[str, type[serializers.Serializer]]

IDEMPOTENCY_KEY = OpenApiParameter("Idempotency-Key", str, "header", description="A repeat returns the first entry.")


def perform_request(request: Request, action: Action, subject_id: str | Callable[[], str], **options: Any) -> Done:
    options.setdefault("data", request.data)
    key = request.headers.get("Idempotency-Key")
    return perform(action, user=user_of(request), subject_id=subject_id, key=key, **options)


def action_routes(
    kind: Kind,
    describe: Describe = lambda subject, user: {},
    subjects: Serializers | None = None,
    refusals: Callable[[Action], Sequence[str]] = lambda action: (),
) -> list[URLPattern]:
    """A route for each of the kind's actions. `refusals` gives the codes that the kind itself adds to an action's."""
    return [
        path(f"{kind.name}/<id:id>/{action.name}/", _view(action, describe, subjects or {}, refusals(action)))
        for action in routed(kind)
    ]


def documented(
    action: Action,
    responses: Mapping[Any, Any],
    *,
    parameters: Sequence[Any] = (),
    refusals: Sequence[str] = (),
    **options: Any,
) -> Callable[[Any], Any]:
    """The schema of a view's method that performs the action. `options` are `extend_schema`'s."""
    codes = (*action.refusals, *refusals)
    description = inspect.getdoc(action.run) or ""
    defaults: dict[str, Any] = {
        "operation_id": f"{action.kind.name}_{action.name}".replace("/", "_").replace("-", "_"),
        "description": f"{description}\n\nFor {action.permission.value}.",
        "request": None if action.input is Input else action.input,
        "extensions": {"x-action": f"{action.kind.name}/{action.name}"},
    }
    return extend_schema(
        parameters=[IDEMPOTENCY_KEY, *parameters],
        responses={**responses, **({(409, PROBLEM): log_serializers.refusing(codes)} if codes else {})},
        **defaults | options,
    )


def answer_of(action: Action, subjects: Serializers) -> type[serializers.Serializer]:
    """The serializer of an action's answer: its entry, with the outcome typed, and the documents beside it."""
    name = f"{action.kind.name} {action.name}".title().translate(str.maketrans("", "", " /-"))
    entry: type[serializers.Serializer] = log_serializers.Entry
    if action.outcome:
        entry = type(f"{name}Entry", (entry,), {"outcome": action.outcome()})
    # A table's answer has no campaign if the caller has just left it, or if the table is private.
    fields = {"entry": entry(), **{key: each(allow_null=action.kind is TABLES) for key, each in subjects.items()}}
    return type(f"{name}Answer", (serializers.Serializer,), fields)


def _view(action: Action, describe: Describe, subjects: Serializers, refusals: Sequence[str]) -> Any:
    game, slash, _rest = action.name.partition("/")

    def document(user: User, subject: Any) -> Any:
        """What a GET of the subject gives."""
        return next(iter(describe(subject, user).values())) if subjects else entry_document(subject)

    class ActionView(APIView):
        @documented(
            action,
            {200: answer_of(action, subjects)},
            parameters=[IF_MATCH],
            refusals=refusals,
            tags=[game] if slash else None,
        )
        def post(self, request: Request, id: str) -> Response:
            user = user_of(request)
            done = perform_request(request, action, id, precondition=if_match(request, partial(document, user)))
            return Response({"entry": entry_document(done.entry), **describe(done.subject, user)})

    return ActionView.as_view()
