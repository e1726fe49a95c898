"""Schemathesis calls every operation in process. No answer may be a 500 or fall outside the schema.

Each call is rolled back and no sender runs, so a generated webhook is never contacted.
"""

import os

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from sheets.games import GAMES
from tables.api.description import openapi
from tests.api.world import World
from tests.support.refusals import status_for

EXAMPLES = int(os.environ.get("STEPDICE_FUZZ_EXAMPLES", "3"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
JSON = "application/json"


@pytest.fixture
def world(gm, ann, bob):
    return World(gm, ann, bob)


@pytest.fixture
def schema(world):
    # As Django's own client does: closing the connection would end the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


class Trial:
    """One operation's calls."""

    def __init__(self, world, operation):
        self.world, self.operation, self.definition = world, operation, operation.definition.raw
        self.headers = {"Authorization": f"Bearer {world.gm.token}", "Accept-Encoding": "identity"}
        self.content = self.definition.get("requestBody", {}).get("content", {})
        self.media_type = next(iter(self.content), None)
        self.special = next((v for name, v in world.special.items() if operation.path.endswith(f"/{name}/")), {})

    def call(self, case):
        with transaction.atomic():
            response = case.call(headers=self.headers)
            transaction.set_rollback(True)
        case.validate_response(response, checks=CHECKS)
        if response.status_code < 400:
            return True
        assert response.status_code == status_for(response.json()["code"]), response.text
        return False

    def sound_request(self):
        """Real values for whatever the operation requires."""
        wanted = [each["name"] for each in self.definition.get("parameters", ()) if each.get("required")]
        if self.media_type not in (None, JSON):
            return {"body": self.world.files[self.operation.path.split("/")[-2]]}
        if self.media_type is None:
            return {"query": self._real(name for name in wanted if f"{{{name}}}" not in self.operation.path)}
        body = self.content[JSON]["schema"]
        shape = openapi()["components"]["schemas"].get(body.get("$ref", "").rpartition("/")[2], {})
        return {"body": self._real(["name", "system"] if "oneOf" in shape else shape.get("required", ()))}

    def run(self):
        """Returns whether any call was accepted."""
        path, request = self.operation.path, self.sound_request()
        known = {name: value for name, value in self.world.path_values.items() if f"{{{name}}}" in path}
        places = [known | {"id": id} for id in self.world.ids_for(path)] if "{id}" in path else [known]
        accepting = [place for place in places if self.call(self._case(place, **request))]
        place = (accepting or places)[0]
        if self.media_type == JSON or self.operation.query:
            for mode in GenerationMode:
                self._generate(mode, place, request.get("body"))
        elif self.media_type:
            # Any bytes fit a file's schema, so there is no negative case.
            self._generate(GenerationMode.POSITIVE, place, None)
        return bool(accepting)

    def _generate(self, mode, place, sound):
        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(self.operation.as_strategy(mode, path_parameters=place, headers=self.headers))
        def generated(case):
            self.call(case)
            # Random names are refused at the door, so each field also goes into a request that is otherwise sound.
            if isinstance(sound, dict) and isinstance(case.body, dict):
                for name in list(case.body)[:3]:
                    self.call(self._case(place, body=sound | {name: case.body[name]}))

        generated()

    def _real(self, names):
        return {name: self.world.values.get(name, "?") for name in names} | self.special

    def _case(self, place, **request):
        return self.operation.Case(path_parameters=place, media_type=self.media_type, **request)


def game_of(path):
    return next((game for game in GAMES if f"/{game}/" in path), None)


@pytest.mark.parametrize("game", [*GAMES, None])
def test_every_operation_runs_and_answers_within_the_schema(schema, world, game, subtests):
    for operation in (result.ok() for result in schema.get_all_operations()):
        if game_of(operation.path) == game:
            with subtests.test(operation.label):
                assert Trial(world, operation).run(), "never accepted: give it what it needs in world.py"
