import pytest

from core import limits
from tables.models import Entry


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff",
        b'{"name": NaN, "system": "cortex"}',
        b'{"name": "\\ud800", "system": "cortex"}',
        b'{"name": "a\\u0000", "system": "cortex"}',
        b'{"name": "a", "system": "cortex", "\\ud800": 1}',
        b'{"name": "a", "system": "cortex", "plot_points": 1e999}',
        b'{"name": "a", "system": "cortex", "plot_points": ' + b"9" * 5000 + b"}",
        b'{"a":' * 60 + b"1" + b"}" * 60,
        b"[" * 100_000,
        b'{"notes": "' + b"a" * limits.REQUEST_BYTES + b'"}',
    ],
    ids=lambda body: f"{body[:60]!r} of {len(body)}",
)
def test_a_malformed_body_gets_a_problem_document(ann, body):
    response = ann.api.post("/api/v1/characters/", body, content_type="application/json")
    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")
    assert response.json()["code"] == "invalid"
    assert not Entry.objects.exists()


def test_a_wrong_route_or_method_gets_a_problem_document(ann):
    assert ann.get("/nothing/", status=404)["code"] == "not_found"
    assert ann.send("delete", "/me/", status=405)["code"] == "method_not_allowed"


def test_any_site_may_call_with_a_token_but_never_with_cookies(ann, client):
    asking = {"Origin": "https://bot.example", "Access-Control-Request-Method": "PATCH"}
    preflight, answer = client.options("/api/v1/characters/", headers=asking), ann.api.get("/api/v1/me/")
    assert "If-Match" in preflight["Access-Control-Allow-Headers"]
    for response, status in ((preflight, 204), (answer, 200), (client.get("/api/v1/me/"), 401)):
        assert response.status_code == status
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response and not response.cookies
    assert "Access-Control-Allow-Origin" not in ann.browser.get("/tokens/")
